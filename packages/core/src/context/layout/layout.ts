import { byteLength } from "../../base/text/bytes.ts";
import { DROPPED, type Entry, type Form } from "../../history/ledger.ts";
import type { Session } from "../../session/session.ts";
import { currentReceipt } from "../receipts/chain.ts";
import type { Receipt } from "../receipts/facts.ts";
import { receiptText } from "../receipts/receipt.ts";
import { frameNotes, liveNotes } from "./notes.ts";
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
  /** Whether a complete reply has followed the receipt. */
  readonly isAnswered: boolean;
  readonly size: number;
  readonly prefix: number | undefined;
}

/**
 * Sets the form of every entry from the journal as it stands. Call it again after each decision.
 */
export async function layOut(
  session: Session,
  { entries, overhead, boundTo }: Draft,
): Promise<Layout> {
  const { receipt, cut } = currentReceipt(session, entries);
  const now = entries.at(-1)?.step ?? 0;
  for (const entry of entries) {
    const isFiled = entry.index < cut && entry.item.kind !== "system";
    entry.form = isFiled ? DROPPED : steadyForm(session, entry, entry.step < now);
  }
  const isAnswered = (entries[cut - 1]?.step ?? 0) < now;
  const text =
    receipt &&
    (await receiptText(session, receipt, isAnswered)) +
      frameNotes(session, liveNotes(session, receipt.id));
  const prefix =
    boundTo === undefined ? undefined : dropStaleThinking(entries, boundTo + text, session.state);
  let size = overhead + byteLength(text ?? "");
  for (const { form } of entries) size += form.size;
  return { receipt, receiptText: text, cut, isAnswered, size, prefix };
}

/** Most of a long history depends on the journal alone, and few requests add to what it reads. */
function steadyForm(session: Session, entry: Entry, answered: boolean): Form {
  const { state } = session;
  const { memo } = entry;
  if (answered && memo.steady && memo.steadyAt === state.revision) return memo.steady;
  const form = render(session, entry, answered);
  const isLive = memo.showsSource || entry.passages.length > 0 || state.notes.has(entry.key);
  memo.steady = answered && !isLive ? form : undefined;
  memo.steadyAt = state.revision;
  return form;
}
