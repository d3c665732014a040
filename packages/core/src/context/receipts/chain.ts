import type { Entry } from "../../history/ledger.ts";
import type { Session } from "../../session/session.ts";
import type { Receipt } from "./facts.ts";

export const headingOf = ({ id }: Receipt): string => `[Cleardesk receipt ${id}]`;

const HEADING = /\[Cleardesk receipt (\w+)\]/;

/**
 * The receipt that covers most of a history, and the index of the first entry after it. Others
 * belong to other branches, or have merged into this one.
 */
export function currentReceipt(
  session: Session,
  entries: readonly Entry[],
): { receipt: Receipt | undefined; cut: number } {
  const { state } = session;
  const storedIn = ({ item }: Entry) =>
    item.kind === "summary" ? state.receipts.get(HEADING.exec(item.text)?.[1] ?? "") : undefined;
  if (state.receipts.size > 0) {
    const byEnd = new Map(
      [...state.receipts.values()].map((receipt) => [receipt.through, receipt]),
    );
    for (let at = entries.length - 1; at >= 0; at--) {
      const entry = entries[at] as Entry;
      const stored = storedIn(entry);
      // The tail that OpenCode 1.x keeps behind a summary can hold an older summary.
      const isMerged =
        stored &&
        entries.slice(0, at).some((other) => chainOf(session, storedIn(other)).includes(stored));
      const receipt = byEnd.get(entry.key) ?? (isMerged ? undefined : stored);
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
