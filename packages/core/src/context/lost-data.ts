import { entriesWhere } from "../history/tally.ts";
import { type Step, tellOnce } from "../session/step.ts";
import type { HistoryView } from "../session/view.ts";
import { receiptIdIn } from "./layout/receipt-chain.ts";

const summaries = entriesWhere(({ item }) => item.kind === "summary");

/** A session can outlive its journal, if the user cleans that away or moves to another machine. */
export const announceLostData: Step<HistoryView> = (view) => {
  const { wasCleaned, receipts } = view.own.filing;
  const isUnknown = (id: string | undefined) => id !== undefined && !receipts.has(id);
  if (!wasCleaned && !summaries(view.entries).some((entry) => isUnknown(receiptIdIn(entry))))
    return [];
  return tellOnce(
    view,
    "Cleardesk's earlier data for this session is gone. Its pins, discards and opened directories no longer hold, and what was compacted cannot be recalled. Set again what you still need.",
  );
};
