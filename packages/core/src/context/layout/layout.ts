import { crc32 } from "node:zlib";
import { byteLength } from "../../base/text/bytes.ts";
import { repliesIn } from "../../history/exchanges.ts";
import { DROPPED, type Form } from "../../history/form.ts";
import { currentStep, type Entry } from "../../history/ledger.ts";
import { tokensPerByte } from "../../history/meter.ts";
import type { Receipt } from "../../journal/format/receipt.ts";
import type { View } from "../../session/view.ts";
import { formsOf } from "./forms.ts";
import { notesAfter } from "./notes.ts";
import { currentReceipt } from "./receipt-chain.ts";
import { type Of, untrimmed } from "./receipt-sections.ts";
import { liveWords, receiptText } from "./receipt-text.ts";
import type { Records } from "./records.ts";

/** What a request holds besides its history. */
export interface Frame {
  /** Text for the end of the system prompt. */
  readonly standing: string;
  readonly idleTools: readonly string[];
  /** In bytes, with the standing text. */
  readonly size: number;
  /** Changes whenever the bytes before the history do. */
  readonly identity: string;
  /** The provider accepts a thinking block only after the exact bytes that produced it. */
  readonly bindsThinking: boolean;
}

/** What a request sends. */
export interface Layout extends Records {
  readonly frame: Frame;
  /** By the entry's index. */
  readonly forms: readonly Form[];
  /** By the entry's index: the bytes that the provider bills, which for thinking it does not show. */
  sizes(): readonly number[];
  /** By the entry's index: names all the bytes up to and with that entry. */
  readonly fingerprints: readonly number[];
  readonly receipt: Receipt | undefined;
  /** With the user's live message, if the receipt has filed that. */
  readonly receiptText: string | undefined;
  /** The parts of that message, and where they start in the text. */
  readonly live: readonly Of<"words">[];
  readonly liveFrom: number | undefined;
  /** The receipt stands for the entries before this index, except the system's. */
  readonly cut: number;
  /** Whether a complete reply has followed the receipt. */
  readonly isAnswered: boolean;
  readonly size: number;
  /** The part of `size` that no filing can remove: the system prompt and the tools. */
  readonly fixed: number;
}

export const formIn = ({ forms }: Layout, { index }: Entry): Form => forms[index] ?? DROPPED;

/** Whether an entry is sent as one of the content blocks by which providers limit a cache's reach. */
export const isContentBlock = (layout: Layout, entry: Entry): boolean =>
  entry.item.kind !== "reply" && !formIn(layout, entry).dropped;

const isModels = ({ item: { kind } }: Entry) =>
  kind === "reply" || kind === "thinking" || kind === "prose" || kind === "call";

/** One round of a 32-bit hash. A checksum call for each entry would double the cost of a layout. */
function mix(fingerprint: number, checksum: number): number {
  const mixed = Math.imul(fingerprint ^ checksum, 0x9e3779b1);
  return (mixed ^ (mixed >>> 15)) | 0;
}

/** A pure function of the history and the journal, so the same history gives the same bytes. */
export function layOut(view: View, entries: readonly Entry[], frame: Frame): Layout {
  const { receipt, cut } = currentReceipt(view, entries);
  const now = currentStep(entries);
  const isAnswered = (entries[cut - 1]?.step ?? 0) < now;
  const next =
    receipt &&
    entries.slice(cut).find(({ item }) => ["user", "media", "reply"].includes(item.kind));
  const isLive = !next || next.item.kind === "reply";
  const live = receipt && isLive ? liveWords(view, receipt) : [];
  const liveText = live.map((words) => untrimmed(view, words)).join("\n\n");
  const record =
    receipt && receiptText(view, receipt, { isAnswered, isLive }) + notesAfter(view, receipt.id);
  const text = liveText ? `${record}\n\n${liveText}` : record;
  const { byKey } = view.own.requests;
  const { forms, records } = formsOf(view, entries, cut);

  const fingerprints: number[] = [];
  let fingerprint = crc32(frame.identity + text) | 0;
  let size = frame.size + byteLength(text ?? "");
  let fixed = frame.size;
  /** Whether all so far is as the request that the next reply answered had it. */
  let isAsSent = false;
  for (const entry of entries) {
    const isVoid = entry.item.kind === "thinking" && frame.bindsThinking && !isAsSent;
    if (isVoid) forms[entry.index] = DROPPED;
    const form = forms[entry.index] as Form;
    if (!form.dropped) fingerprint = mix(fingerprint, form.checksum);
    if (frame.bindsThinking && !isModels(entry))
      isAsSent = byKey.get(entry.key)?.fingerprint === fingerprint;
    fingerprints.push(fingerprint);
    size += form.size;
    if (entry.item.kind === "system") fixed += form.size;
  }
  let sizes: number[] | undefined;
  return {
    ...{ frame, forms, fingerprints, receipt, receiptText: text, cut, isAnswered, size, fixed },
    ...records,
    live,
    liveFrom: liveText ? `${record}\n\n`.length : undefined,
    sizes() {
      sizes ??= billedSizes(view, entries, forms);
      return sizes;
    },
  };
}

/** Thinking is shown as a summary at most. Its size is what the reply's tokens leave unexplained. */
function billedSizes({ own }: View, entries: readonly Entry[], forms: readonly Form[]): number[] {
  const sizes = forms.map(({ size }) => size);
  for (const { reply, parts } of repliesIn(entries)) {
    const thinking = parts.find(({ item }) => item.kind === "thinking");
    const tokens = own.requests.byKey.get(entries[reply.index - 1]?.key ?? "")?.output;
    if (!thinking || !tokens || forms[thinking.index]?.dropped) continue;
    const shown = parts.reduce((sum, { original }) => sum + original.size, 0);
    sizes[thinking.index] = thinking.original.size + Math.max(0, tokens / tokensPerByte() - shown);
  }
  return sizes;
}
