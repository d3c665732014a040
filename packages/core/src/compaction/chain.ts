import type { Entry } from "../request/ledger.ts";
import type { Session } from "../session/session.ts";
import type { Receipt } from "./facts.ts";

export const headingOf = ({ id }: Receipt): string => `[Cleardesk receipt ${id}]`;

const HEADING = /\[Cleardesk receipt (\w+)\]/;

/**
 * The receipt that covers most of a history, and the index of the first entry after it. Others
 * belong to other branches, or have merged into this one.
 */
export function currentReceipt(
  { state }: Session,
  entries: readonly Entry[],
): { receipt: Receipt | undefined; cut: number } {
  if (state.receipts.size > 0) {
    const byEnd = new Map(
      [...state.receipts.values()].map((receipt) => [receipt.through, receipt]),
    );
    for (let at = entries.length - 1; at >= 0; at--) {
      const { item, key } = entries[at] as Entry;
      const stored =
        item.kind === "summary"
          ? state.receipts.get(HEADING.exec(item.text)?.[1] ?? "")
          : undefined;
      const receipt = byEnd.get(key) ?? stored;
      if (receipt) return { receipt, cut: at + 1 };
    }
  }
  return { receipt: undefined, cut: 0 };
}

/** A receipt and those before it, oldest first. */
export function chainOf({ state }: Session, receipt: Receipt | undefined): Receipt[] {
  const chain: Receipt[] = [];
  for (let at = receipt; at; at = state.receipts.get(at.previous ?? "")) chain.push(at);
  return chain.reverse();
}
