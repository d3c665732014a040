import type { Entry } from "../../history/ledger.ts";
import type { Receipt } from "../../journal/format/receipt.ts";
import type { View } from "../../session/view.ts";

export const headingOf = ({ id }: Receipt): string => `[Cleardesk receipt ${id}]`;

/** The id of the receipt that the host has stored as a summary, if an entry is one. */
export const receiptIdIn = ({ item }: Entry): string | undefined =>
  item.kind === "summary" ? /\[Cleardesk receipt (\w+)\]/.exec(item.text)?.[1] : undefined;

/**
 * The receipt that covers most of a history, and the index of the first entry after it. Others
 * belong to other branches, or have merged into this one.
 */
export function currentReceipt(
  view: View,
  entries: readonly Entry[],
): { receipt: Receipt | undefined; cut: number } {
  const { own } = view;
  const storedIn = (entry: Entry) => own.filing.receipts.get(receiptIdIn(entry) ?? "");
  if (own.filing.receipts.size > 0) {
    const byEnd = new Map(
      [...own.filing.receipts.values()].map((receipt) => [receipt.through, receipt]),
    );
    for (let at = entries.length - 1; at >= 0; at--) {
      const entry = entries[at] as Entry;
      const receipt = byEnd.get(entry.key) ?? storedIn(entry);
      if (receipt) return { receipt, cut: at + 1 };
    }
  }
  return { receipt: undefined, cut: 0 };
}

/** A receipt and those before it, oldest first. */
export function chainOf({ own }: View, receipt: Receipt | undefined): Receipt[] {
  const chain: Receipt[] = [];
  for (let at = receipt; at; at = own.filing.receipts.get(at.previous ?? "")) chain.push(at);
  return chain.reverse();
}
