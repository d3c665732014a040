import type { Receipt } from "../compaction/facts.ts";
import { receiptIdIn, receiptText } from "../compaction/receipt.ts";
import type { Session } from "../session/session.ts";
import { byteLength } from "../text/bytes.ts";
import { DROPPED, type Entry } from "./ledger.ts";
import { render } from "./render.ts";
import { dropStaleThinking } from "./thinking.ts";

/** A request being planned. */
export interface Draft {
  readonly entries: readonly Entry[];
  /** Bytes outside the entries. */
  readonly overhead: number;
  /** Names what comes before the entries, on models that bind thinking to it. */
  readonly boundTo?: string | undefined;
  readonly canRecall?: boolean;
}

export interface Layout {
  readonly receipt: Receipt | undefined;
  readonly receiptText: string | undefined;
  /** The receipt stands for the entries before this index, except the system's. */
  readonly cut: number;
  readonly size: number;
  readonly prefix: number | undefined;
}

/** Sets the form of every entry from the journal as it stands. Call it again after each decision. */
export async function layOut(
  session: Session,
  { entries, overhead, boundTo }: Draft,
): Promise<Layout> {
  const { receipt, cut } = currentReceipt(session, entries);
  const now = entries.at(-1)?.step ?? 0;
  for (const entry of entries) {
    const isFiled = entry.index < cut && entry.item.kind !== "system";
    entry.form = isFiled ? DROPPED : render(session, entry, entry.step < now);
  }
  const text = receipt && (await receiptText(session, receipt));
  const prefix =
    boundTo === undefined ? undefined : dropStaleThinking(entries, boundTo + text, session.state);
  let size = overhead + byteLength(text ?? "");
  for (const { form } of entries) size += form.size;
  return { receipt, receiptText: text, cut, size, prefix };
}

/** The receipt that covers most of this history. Others belong to other branches, or merged into it. */
function currentReceipt(
  { state }: Session,
  entries: readonly Entry[],
): Pick<Layout, "receipt" | "cut"> {
  if (state.receipts.size > 0) {
    const byEnd = new Map(
      [...state.receipts.values()].map((receipt) => [receipt.through, receipt]),
    );
    for (let at = entries.length - 1; at >= 0; at--) {
      const { item, key } = entries[at] as Entry;
      const stored =
        item.kind === "summary" ? state.receipts.get(receiptIdIn(item.text) ?? "") : undefined;
      const receipt = byEnd.get(key) ?? stored;
      if (receipt) return { receipt, cut: at + 1 };
    }
  }
  return { receipt: undefined, cut: 0 };
}
