import type { Request } from "../../contract/item.ts";
import { takeIn } from "../../planner/plan.ts";
import type { Session } from "../../session/session.ts";
import { layOut } from "../layout/layout.ts";
import { fileUnderReceipt } from "./facts.ts";
import { receiptText } from "./receipt.ts";

/** A compaction that the host has started. */
export interface Compaction extends Pick<Request, "items"> {
  /** The items to replace. The host keeps those from `until` on, and a branch starts at `from`. */
  readonly from?: number;
  readonly until?: number;
  /** The host keeps later history that is not among the items, so all of these were answered. */
  readonly hasTail?: boolean;
}

/** The text that the host stores in place of a model's summary. */
export async function summarize(session: Session, compaction: Compaction): Promise<string> {
  const entries = await takeIn(session, compaction);
  const { receipt, cut } = await layOut(session, { entries, overhead: 0 });
  const { from, until = entries.length } = compaction;
  const now = (entries.at(-1)?.step ?? 0) + Number(compaction.hasTail ?? false);
  if (from !== undefined) {
    // The branch is still whole if the user goes back to it, so this receipt ends at no entry.
    const branch = fileUnderReceipt(session, entries.slice(from), {
      previous: undefined,
      now: -1,
      through: "",
      isBranch: true,
    });
    return receiptText(session, branch);
  }
  if (receipt && cut === until) return receiptText(session, receipt);
  // A receipt that reaches into the host's tail would repeat it, so that one is built afresh.
  const base =
    cut < until
      ? { receipt, cut }
      : await layOut(session, { entries: entries.slice(0, until), overhead: 0 });
  const filed = fileUnderReceipt(session, entries.slice(base.cut, until), {
    previous: base.receipt,
    now,
    // The user can undo a compaction, and another plugin can cancel it.
    through: "",
  });
  return receiptText(session, filed);
}
