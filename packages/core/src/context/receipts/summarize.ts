import { digest } from "../../base/text/digest.ts";
import type { Compaction } from "../../contract/item.ts";
import type { Receipt } from "../../journal/format/receipt.ts";
import type { Decision } from "../../session/step.ts";
import type { HistoryView } from "../../session/view.ts";
import { currentReceipt } from "../layout/receipt-chain.ts";
import { changedOnDisk } from "./changed-files.ts";
import { receiptFor, recordReceipt } from "./facts.ts";
import { budgetFromLastRequest } from "./fit.ts";
import { toGoOn } from "./to-go-on.ts";

/** The receipt that the host stores in place of a model's summary, and what journals it. */
export async function receiptForHost(
  view: HistoryView,
  { from, until = view.entries.length, hasTail = false, instructions, isAutomatic }: Compaction,
): Promise<{ receipt: Receipt; decisions: Decision[] }> {
  const { entries } = view;
  const current = currentReceipt(view, entries);
  if (from === undefined && current.receipt && current.cut === until && !instructions)
    return { receipt: current.receipt, decisions: [] };
  // A receipt that reaches into the host's tail would repeat it, so that one is built afresh.
  const base = current.cut < until ? current : currentReceipt(view, entries.slice(0, until));
  const filed = from === undefined ? entries.slice(base.cut, until) : entries.slice(from);
  const label = "what the user gave to the compact command";
  const given = instructions
    ? [{ handle: digest(label, instructions), label, text: instructions }]
    : [];
  const changed = from === undefined ? await changedOnDisk(view) : [];
  const receipt = receiptFor(view, filed, {
    more: [
      ...given.map((each) => ({ kind: "kept" as const, ...each })),
      ...changed,
      ...(isAutomatic ? toGoOn(view, filed, base.receipt) : []),
    ],
    // The user can undo a compaction, or go back to a branch, and then the history must be whole.
    through: "",
    ...(from === undefined
      ? { previous: base.receipt, now: (entries.at(-1)?.step ?? 0) + Number(hasTail) }
      : { previous: undefined, now: -1, isBranch: true }),
  });
  const tail = isAutomatic && !hasTail ? entries.slice(until) : undefined;
  const stored = given.map((original) => ({ type: "stored" as const, original }));
  return {
    receipt,
    decisions: [
      ...stored,
      ...budgetFromLastRequest(view, tail),
      ...recordReceipt(view, filed, receipt),
    ],
  };
}
