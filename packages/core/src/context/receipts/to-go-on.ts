import type { Entry } from "../../history/ledger.ts";
import type { Fact, Receipt } from "../../journal/format/receipt.ts";
import type { HistoryView } from "../../session/view.ts";
import { sourceInHand } from "./in-hand.ts";
import { namesFiled } from "./names.ts";

/** What a model needs from filed output when a compaction interrupts its work. */
export function toGoOn(
  view: HistoryView,
  filed: readonly Entry[],
  previous: Receipt | undefined,
): Fact[] {
  const kept = view.entries.slice((filed.at(-1)?.index ?? 0) + 1);
  // Output that awaits its answer is carried whole anyway.
  const answered = filed.filter(
    ({ step }) => step < (view.entries.at(-1)?.step ?? 0) || kept.length > 0,
  );
  return [...namesFiled(view, answered, kept), ...sourceInHand(view, answered, kept, previous)];
}
