import { fairShare } from "../../base/collections/fair-share.ts";
import { byteLength, clip, formatBytes } from "../../base/text/bytes.ts";
import { oneLine } from "../../base/text/fence.ts";
import { currentExchange, startsExchange } from "../../history/exchanges.ts";
import type { Entry } from "../../history/ledger.ts";
import type { Decision, Step } from "../../session/step.ts";
import type { View } from "../../session/view.ts";
import { dueForRoom, fold } from "../expiry/expire.ts";
import { formIn, type Layout } from "../layout/layout.ts";
import { receiptText } from "../layout/receipt-text.ts";
import { isRetry, type RequestView } from "../layout/request-view.ts";
import { type Window, windowOf } from "../layout/window.ts";
import { type Bulk, bulkOf, LABEL_BYTES, showInPart, storeBulk } from "./bulk.ts";
import { changedOnDisk } from "./changed-files.ts";
import { fileUnderReceipt, isCarried } from "./facts.ts";
import { TAIL, tokensOf } from "./host-history.ts";
import { toGoOn } from "./to-go-on.ts";

/* These steps make a request fit the model's window, the mildest first. */

const LEAST_GAIN = 0.1;
const MOST_OVERFLOWS = 6;
/** About what a receipt's own lists take. */
const LISTS_BYTES = 3000;
const SMALLEST_PART = 1000;
/** A receipt's share of the room for history, and the least in which it can say how to recall. */
const RECEIPT_SHARE = 0.4;
const SMALLEST_RECEIPT = 500;
/** Where the tail is short, a receipt may grow until the two take this share. */
const WITH_TAIL = 0.75;
const RECEIPT_BYTES_PER_TOKEN = 3.5;

const usualBudget = (room: number) => room * RECEIPT_SHARE * RECEIPT_BYTES_PER_TOKEN;

const budgetBeside = (tail: readonly Entry[], room: number) =>
  Math.max(usualBudget(room), (room * WITH_TAIL - tokensOf(tail)) * RECEIPT_BYTES_PER_TOKEN);

const budgetOf = (bytes: number): Decision => ({
  type: "receipt-budget",
  bytes: Math.max(SMALLEST_RECEIPT, Math.floor(bytes)),
});

/** For a compaction that the host starts, when no request is at hand. */
export function budgetFromLastRequest(
  { own }: View,
  tail: readonly Entry[] | undefined,
): Decision[] {
  const room = own.requests.last?.room;
  return room === undefined ? [] : [budgetOf(tail ? budgetBeside(tail, room) : usualBudget(room))];
}

async function measure(view: RequestView) {
  const layout = await view.layout();
  return { layout, window: windowOf(view, layout) };
}

/** No amount of clearing makes room for these, so the history need not pay for them. */
export const cutOversize: Step<RequestView> = async (view) => {
  const { layout, window } = await measure(view);
  if (layout.size <= window.soft) return [];
  const { fixed } = layout;
  const part = Math.max(SMALLEST_PART, Math.floor((window.soft - fixed) / 4));
  const now = view.entries.at(-1)?.step;
  const oversize = bulkOf(view, layout).filter(({ size, entry }) => {
    // What the user has just sent is worth a shorter answer.
    const isNewMessage = entry?.item.kind === "user" && entry.step === now;
    return size > Math.max((isNewMessage ? window.utmost : window.hard) - fixed, part * 2);
  });
  return showInPart(view, oversize, part);
};

/** Only without receipts. With them the host compacts soon after, and both would leave too little. */
export const expireForRoom: Step<RequestView> = async (view) => {
  const { layout, window } = await measure(view);
  if (layout.size <= window.soft || view.config.compaction !== "model") return [];
  const due = dueForRoom(view, layout);
  const gain = due.reduce((sum, { gain }) => sum + gain, 0);
  if (gain < window.soft * LEAST_GAIN && layout.size <= window.hard) return [];
  return fold(view, due, "window");
};

export const compact: Step<RequestView> = async (view) => {
  const { layout, window } = await measure(view);
  const limit = isRetry(view) ? window.hard : window.soft;
  // With `model`, the host summarises instead, once the provider reports the size or rejects it.
  if (layout.size <= limit || view.config.compaction === "model") return [];
  const budget = usualBudget(window.room);
  const cut = chooseCut(view, layout, window, Math.max(budget, SMALLEST_RECEIPT));
  if (!cut) return [];
  const filed = view.entries.slice(layout.cut, cut);
  const more = [...(await changedOnDisk(view)), ...toGoOn(view, filed, layout.receipt)];
  const filing = {
    previous: layout.receipt,
    now: view.entries.at(-1)?.step ?? 0,
    more,
  };
  return [
    budgetOf(budgetBeside(view.entries.slice(cut), window.room)),
    ...fileUnderReceipt(view, filed, filing),
  ];
};

/** The window may have shrunk since the receipt was written, or the exchange in hand may need its room. */
export const shrinkReceipt: Step<RequestView> = async (view) => {
  const { layout, window } = await measure(view);
  if (layout.size <= window.hard || !layout.receipt) return [];
  const size = receiptSize(layout);
  const outputs = bulkOf(view, layout).filter(({ isOutput }) => isOutput);
  // Output can be cut too, so for its sake the receipt keeps its usual share.
  const excess = outputs.reduce(
    (rest, each) => rest - each.size + SMALLEST_PART,
    layout.size - window.soft,
  );
  // But old source and its names give way to new output.
  const sequel = { isAnswered: true, isLive: false, isStored: true };
  const essential = byteLength(receiptText(view, layout.receipt, sequel));
  const forOutput = Math.max(essential, size - (layout.size - window.soft));
  const budget = Math.min(usualBudget(window.room), size - excess, forOutput);
  return budget < Math.min(size, view.own.filing.receiptBudget) ? [budgetOf(budget)] : [];
};

const receiptSize = ({ receiptText: text = "", liveFrom }: Layout) =>
  byteLength(text.slice(0, liveFrom));

export const cutLargestOutputs: Step<RequestView> = async (view) => {
  const { layout, window } = await measure(view);
  if (layout.size <= window.hard || view.config.compaction === "model") return [];
  const outputs = bulkOf(view, layout).filter(({ isOutput }) => isOutput);
  const others = outputs.reduce((rest, { size }) => rest - size, layout.size);
  // Output is not cut for a request that cannot be sent anyway.
  if (others >= window.limit) return [];
  const sizes = outputs.map(({ size }) => size);
  const share = Math.max(SMALLEST_PART, fairShare(sizes, window.soft - others) - LABEL_BYTES);
  const largest = outputs.filter(({ size }) => size > share + LABEL_BYTES);
  return showInPart(view, largest, share);
};

/** A host may try for ever, since a receipt, unlike a model's summary, cannot overflow too. */
export const stopIfAlwaysRejected: Step<RequestView> = ({ own, request: { model } }) => {
  if (own.requests.overflows < MOST_OVERFLOWS) return [];
  const text = `The provider rejected ${MOST_OVERFLOWS} requests in a row as too long, though each had less history. Its window may be smaller than the ${model.context.toLocaleString("en")} tokens that are configured for ${model.id}. Raise the server's context length, or switch to another model. Nothing was dropped.`;
  return [{ type: "stopped", text }];
};

export const stopIfTooLarge: Step<RequestView> = async (view) => {
  const { layout, window } = await measure(view);
  if (layout.size <= window.limit || view.config.compaction === "model") return [];
  const largest = bulkOf(view, layout)
    .sort((a, b) => b.size - a.size)
    .slice(0, 3);
  const text = [
    `What must be kept takes about ${Math.round(window.tokens).toLocaleString("en")} tokens, and ${view.request.model.id} has room for ${view.request.model.context.toLocaleString("en")}. The largest parts:`,
    `- the system prompt, instructions and tools: ${formatBytes(layout.fixed)}`,
    ...largest.map(describe),
    "File one with /context-discard and its handle or a block's name, switch to a model with a larger window, or start a new session. Nothing was dropped.",
  ].join("\n");
  // `/context-discard` takes only handles that can be recalled.
  return [...storeBulk(view, largest), { type: "stopped", text }];
};

const describe = ({ handle, label, text, size }: Bulk): string =>
  `- ${handle}, ${label} "${clip(oneLine(text.slice(0, 200)), 40)}": ${formatBytes(size)}`;

/** The earliest cut that leaves no more than the usual tail, else the latest. None unless it makes real progress. */
function chooseCut(
  view: RequestView,
  layout: Layout,
  window: Window,
  budget: number,
): number | undefined {
  const { entries } = view;
  const last = currentExchange(entries);
  const request = entries.findLast(({ item }) => item.kind === "user");
  const before = receiptSize(layout);
  // A newer message of the user's makes the one that follows the receipt an ordinary part of it.
  const wasLive =
    request && request.index >= layout.cut ? byteLength(layout.receiptText ?? "") - before : 0;
  let [filed, carried] = [wasLive, wasLive + (layout.receipt ? 0 : LISTS_BYTES)];
  const target = layout.fixed + (window.soft - layout.fixed) * TAIL.usual;
  let best: { cut: number; gain: number } | undefined;
  for (let at = layout.cut; at <= last; at++) {
    const gain = filed + before - Math.min(before + carried, budget);
    if (at > layout.cut && startsExchange(entries, at)) best = { cut: at, gain };
    if (best && layout.size - filed - before <= target) break;
    const entry = entries[at] as Entry;
    if (entry.item.kind === "system") continue;
    const { size } = formIn(layout, entry);
    // The live request follows the receipt whole. A record that follows a message is not carried.
    const own = isCarried(view, entry) ? Math.min(size, entry.original.size) : 0;
    filed += entry === request ? size - own : size;
    carried += entry === request ? 0 : own;
  }
  const needed = layout.size > window.hard ? 1 : window.soft * LEAST_GAIN;
  return best && best.gain >= needed ? best.cut : undefined;
}
