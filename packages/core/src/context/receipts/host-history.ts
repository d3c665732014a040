import { currentExchange, startsExchange } from "../../history/exchanges.ts";
import type { Entry } from "../../history/ledger.ts";
import { total } from "../../history/meter.ts";
import { tokensIn } from "../../history/tokens.ts";
import type { Receipt } from "../../journal/format/receipt.ts";
import type { HistoryView } from "../../session/view.ts";
import type { Layout } from "../layout/layout.ts";
import { currentReceipt } from "../layout/receipt-chain.ts";
import type { RequestView } from "../layout/request-view.ts";
import { FULL } from "../layout/window.ts";

/*
 * A host compacts when the provider reports a full window, and with Cleardesk that never happens. Its
 * stored history would outgrow the window, and could not be sent once Cleardesk is switched off. So
 * the host is asked to store a receipt in time, with the latest history, the tail, left as it is.
 */

/** Shares of the room for history. A shorter tail loses more, and a longer breaks the cache sooner. */
export const TAIL = { usual: 0.4, most: 0.8 };
/** Less would be followed by another compaction at once. */
const LEAST_GAIN = 0.2;

const isHistory = ({ item }: Entry) => item.kind !== "system";

/** A receipt that a full window called for, and that only Cleardesk knows of. */
const isUnstored = (receipt: Receipt | undefined) => Boolean(receipt?.through) && !receipt?.handOff;

export const tokensOf = (entries: readonly Entry[]): number =>
  entries.reduce((sum, entry) => sum + (isHistory(entry) ? tokensIn(entry.original) : 0), 0);

/** Hosts set about 16,000 tokens aside, which in windows up to this makes them compact too soon. */
const SMALL_WINDOW = 64_000;

function isTooSoon(view: HistoryView): boolean {
  const { entries, own } = view;
  if (isUnstored(currentReceipt(view, entries).receipt)) return false;
  const { last, tokensPerEstimate = 0 } = own.requests;
  const { window = 0, room = 0, estimate = 0 } = last ?? {};
  const isReportedFull = estimate * tokensPerEstimate > window * FULL;
  return window <= SMALL_WINDOW && !isReportedFull && tokensOf(entries) < room;
}

/** The index of the first entry that a compaction should leave as it is. Nothing if all should stay. */
export function tailStart(view: HistoryView): number | undefined {
  if (view.own.requests.hasOverflowed) return startOfTail(view, 0);
  if (isTooSoon(view)) return undefined;
  const start = startOfTail(view, view.own.requests.last?.room ?? 0);
  return filedBefore(view, start).length > 0 ? start : undefined;
}

const filedBefore = ({ entries }: HistoryView, start: number) =>
  entries.slice(0, start).filter((entry) => isHistory(entry) && entry.item.kind !== "summary");

function startOfTail(view: HistoryView, room: number): number {
  const { entries } = view;
  const { receipt, cut } = currentReceipt(view, entries);
  const unfiled = tokensOf(entries.slice(cut));
  // To store the receipt that is being sent changes no request, and so keeps the provider's cache.
  if (receipt?.through && unfiled <= room * TAIL.most) return cut;

  // The host may find its window full when Cleardesk does not, so half of the history goes at least.
  let left = Math.min(room * TAIL.usual, unfiled * 0.6);
  let start = Math.max(currentExchange(entries), cut);
  for (const entry of entries.slice(cut).reverse()) {
    left -= tokensOf([entry]);
    if (left < 0) break;
    if (entry.index < start && startsExchange(entries, entry.index)) start = entry.index;
  }
  return start;
}

/** Whether the host should compact now. Call once the request has been recorded. */
export function isCompactionDue(view: RequestView, { receipt }: Layout): boolean {
  const { entries, own, config, request } = view;
  const { room, bare } = own.requests.last ?? {};
  // The user never takes a subagent's session elsewhere.
  if (request.aside || view.isSubagent || config.compaction !== "receipt" || !room || !bare)
    return false;
  // No token is shorter than a byte, so most requests need no count.
  const isFull = total(bare) - bare.system >= room && tokensOf(entries) >= room;
  if (!isFull && !isUnstored(receipt)) return false;
  return tokensOf(filedBefore(view, startOfTail(view, room))) >= Math.max(room * LEAST_GAIN, 500);
}
