import { groupBy } from "../collections/group-by.ts";
import { leadOf } from "./kinds.ts";
import type { LogLine } from "./lines.ts";

/** From this many on, lines or findings of one kind are counted instead of shown. */
export const MANY = 12;
/** So many of them are shown all the same. What occurs no more often than this is rare. */
export const FEW = 3;
/** How near to an error a line must be to be taken for a part of it. */
const NEAR = 6;
const MOST = 0.7;

export interface Rarity {
  /** Passed tests, and plain lines that are printed all the time, mostly far from any error. */
  readonly routine: ReadonlySet<LogLine>;
  /** Lines whose wording is all but alone in the log, whether or not it is understood. */
  readonly rare: readonly LogLine[];
}

/** A line without its words and numbers: the marks that a tool puts around any name. */
const frameOf = ({ head, indent }: LogLine) =>
  indent + head.replace(/[\p{L}\d_](?:[\p{L}\d_ ./,'-]*)/gu, "w").trim();

const inLargeGroups = (lines: readonly LogLine[], keyOf: (line: LogLine) => string) =>
  [...groupBy(lines, keyOf).values()].filter(({ length }) => length >= MANY);

export function rarityIn(lines: readonly LogLine[]): Rarity {
  const nearError = new Set<number>();
  for (const { index, role } of lines)
    if (role === "error" || role === "failure" || role === "source")
      for (let at = index - NEAR; at <= index + NEAR; at++) nearError.add(at);
  const isFar = (alike: readonly LogLine[]) =>
    alike.filter(({ index }) => nearError.has(index)).length < alike.length * MOST;

  // Lines with no wording, such as a bare value and a timing, are alike only if their marks are.
  const leads = lines.map((line) => leadOf(line.head) || frameOf(line));
  const lead = ({ index }: LogLine) => leads[index] ?? "";
  const plain = lines.filter(({ role }) => role === "plain" || role === "value");
  // Many lines with the same punctuation and different words are a list of names, such as tests.
  // Each is worded uniquely, but none is a rare event.
  const names = inLargeGroups(lines, frameOf).filter(
    (alike) => inLargeGroups(alike, lead).flat().length < alike.length * MOST,
  );
  const marked = names
    .map((alike) => alike.filter(({ role }) => role === "plain"))
    .filter(
      (alike) => alike.length >= MANY && /^\s*[^\s\p{ASCII}\p{L}] /u.test(alike[0]?.head ?? ""),
    );
  const routine = new Set([
    ...[...inLargeGroups(plain, lead), ...marked].filter(isFar).flat(),
    ...lines.filter(({ role }) => role === "success"),
  ]);
  const named = new Set(names.flat());
  const rare = [...groupBy(lines, lead).values()]
    .filter(({ length }) => length <= FEW)
    .flat()
    .filter((line) => !routine.has(line) && !named.has(line));
  return { routine, rare };
}
