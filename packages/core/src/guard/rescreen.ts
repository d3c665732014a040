import type { Fact } from "../journal/format/receipt.ts";
import type { Step } from "../session/step.ts";
import { lazyScreen } from "./screen.ts";

/** Notes and receipts quote files too, so a newer marker must reach into them. */
export const rescreenOwnText: Step = async (view) => {
  const { own, shared } = view;
  const { generation } = shared.markers;
  const { receipts } = own.filing;
  const isDone = (own.screening.rescreened?.generation ?? 0) === generation;
  if (isDone || receipts.size + own.notes.ids.size === 0) return [];

  const { exclusions } = view;
  const isExcluded = (path: string | undefined) => Boolean(path && exclusions.over(path));
  const screen = lazyScreen(view).apply;
  async function screened(fact: Fact): Promise<Fact> {
    if (fact.kind === "words" || fact.kind === "reminder" || fact.kind === "instructions")
      return fact;
    if ("text" in fact) return { ...fact, text: await screen(fact.text) };
    if (fact.kind !== "command") return fact;
    const excerpt = fact.excerpt && (await screen(fact.excerpt));
    return { ...fact, command: await screen(fact.command), excerpt };
  }

  const changed: Record<string, readonly Fact[]> = {};
  for (const receipt of receipts.values()) {
    const facts: Fact[] = [];
    const isCurrent = receipt.generation === generation;
    for (const fact of receipt.facts) {
      // The screen knows lines, and could not tell which single names came from excluded ones.
      if (fact.kind === "names" ? !isCurrent : "path" in fact && isExcluded(fact.path)) continue;
      facts.push(isCurrent ? fact : await screened(fact));
    }
    if (JSON.stringify(facts) !== JSON.stringify(receipt.facts)) changed[receipt.id] = facts;
  }
  const quoted = [...own.notes.byPlace.values()].flat().flatMap(({ path }) => path ?? []);
  const paths = [...new Set(quoted)].filter(isExcluded);
  return [{ type: "rescreened", generation, paths, receipts: changed }];
};
