import { recordLine } from "../../history/placeholder.ts";
import type { Fact } from "../../journal/format/receipt.ts";

type Names = Fact & { kind: "names" };

/** A name in the latest call counts twice as much as one that many calls back. */
const HALF_LIFE = 5;

/**
 * Lines that list names by the latest call that held them, in about so many bytes. Names that many
 * recent calls held come first.
 */
export function indexOfNames(facts: readonly Names[], bytes: number): string[] {
  const scores = new Map<string, { score: number; source: Names }>();
  for (const [at, source] of facts.entries())
    for (const name of source.names) {
      const score = (scores.get(name)?.score ?? 0) + 1 / (facts.length - at + HALF_LIFE);
      scores.set(name, { score, source });
    }

  const chosen = new Map<Names, string[]>();
  const lineOf = (source: Names, names: readonly string[]) =>
    recordLine(source.label, names.join(" "), [source.handle]);
  let room = bytes;
  for (const [name, { source }] of [...scores].sort((a, b) => b[1].score - a[1].score)) {
    const cost = name.length + 1 + (chosen.has(source) ? 0 : lineOf(source, []).length);
    if (cost > room) continue;
    room -= cost;
    chosen.set(source, [...(chosen.get(source) ?? []), name]);
  }
  return facts.flatMap((source) => {
    const names = chosen.get(source);
    return names ? lineOf(source, names) : [];
  });
}
