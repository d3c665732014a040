import { promptTokens, total } from "../../history/meter.ts";
import type { Of, Pricing } from "../format/events.ts";

/**
 * Requests as they were, beside an estimate of what the host would have sent by itself. Every figure is a
 * sum over requests, so savings can be added up in any grouping.
 */
export interface Savings {
  requests: number;
  /** The provider's count of tokens where it gave one, else an estimate. */
  sent: number;
  /** Tokens that were left out, less those that Cleardesk added. */
  leftOut: number;
  /** Tokens that an edit put out of the provider's cache. */
  rewritten: number;
  /** The tokens of requests that only fetched back what had left. */
  refetched: number;
  /** `leftOut` less `rewritten` and `refetched`. It may be negative. */
  tokens: number;
  /** The dollars cover only these requests, for which the host gave a price. */
  pricedRequests: number;
  spentDollars: number;
  /** Saved, with the same deductions. It may be negative. */
  dollars: number;
}

export const noSavings = (): Savings => ({
  ...{ requests: 0, sent: 0, leftOut: 0, rewritten: 0, refetched: 0, tokens: 0 },
  ...{ pricedRequests: 0, spentDollars: 0, dollars: 0 },
});

export function addSavings<Sum extends Savings>(sum: Sum, more: Sum): Sum {
  for (const key of Object.keys(sum) as (keyof Savings)[]) sum[key] += more[key];
  return sum;
}

/** One request, with all that its price depends on. */
export interface Billed {
  readonly request: Of<"request">;
  readonly pricing: Pricing;
  /** It only carries the answer to a recall, or to a second read of a file whose text had left. */
  readonly isRefetch: boolean;
  /** Bytes of its history that the bare host would not have had. */
  readonly notInBare: number;
  /** The latest measure of the model's tokenizer. */
  ratio: number;
  /** False once the provider has reported usage, for as long as it has reported no cache. */
  caches: boolean | undefined;
  usage?: Of<"usage">;
}

/** The share of the window at which hosts compact by themselves. */
const HOST_COMPACTS_AT = 0.85;

/** The size up to our cache mark is an estimate. */
const MARK_MARGIN = 1.1;

/** The host stores a short form of a receipt. Its own summary and tail would be no shorter than ours. */
function bytesLeftOut({ request: { bare, sent }, notInBare }: Billed): number {
  const summary = bare.receipt > 0 ? Math.max(0, sent.receipt - bare.receipt) : 0;
  return total(bare) + summary - notInBare - total(sent);
}

/** In tokens: the request, and the bare host's in its place. */
export function sizesOf(billed: Billed): { sent: number; bare: number } {
  const { request, usage, ratio } = billed;
  const sent = usage ? promptTokens(usage) : total(request.sent) * ratio;
  return { sent, bare: sent + bytesLeftOut(billed) * ratio };
}

/**
 * The transcript holds more than the bare host would have sent: text that was fetched a second time,
 * and history that would have overflowed the window.
 */
export function bytesNotInBare(request: Of<"request">, last: Billed, hasFetched: boolean): number {
  const [now, before] = [request.bare, last.request.bare];
  // The host has compacted, or the user has gone back.
  if (total(now) < total(before)) return 0;
  const fetched = hasFetched ? now.reads + now.results - before.reads - before.results : 0;
  const bytes = last.notInBare + Math.max(0, fetched);
  const isOver =
    (total(now) - bytes) * last.ratio > (request.window || Infinity) * HOST_COMPACTS_AT;
  // The bare host's summary is taken to be free, and to leave as much as we send.
  return isOver ? Math.max(bytes, total(now) - total(request.sent)) : bytes;
}

/** In tokens: how much of the request was a cache hit, would have been, and was lost to an edit. */
function hitsOf(billed: Billed, previous: Billed | undefined) {
  const { request, usage, ratio, pricing, caches } = billed;
  const reported = usage?.cacheRead ?? 0;
  const growth = total(request.bare) - total(previous?.request.bare ?? request.bare);
  // A full window would have cost the bare host its cache too.
  const isCompacted = growth < 0 || request.sent.receipt !== previous?.request.sent.receipt;
  if (!previous || previous.request.model !== request.model || isCompacted || caches === false)
    return { hit: reported, bareHit: reported, rewritten: 0 };

  const { sent, bare } = sizesOf(billed);
  const before = sizesOf(previous);
  const isInTime = request.at - previous.request.at <= (pricing.minutes ?? Infinity) * 60_000;
  const old = Math.min(before.sent, sent - growth * ratio);
  const hit = usage ? reported : Number(isInTime) * Math.max(0, old - request.rewritten * ratio);
  const isEdited = request.rewritten > 0 || bytesLeftOut(billed) > bytesLeftOut(previous);
  // Our own mark outlasts the host's, so a hit that ends there shows nothing of the host's cache.
  const isByOurMark = !isInTime && hit <= (request.marked ?? 0) * ratio * MARK_MARGIN;
  if (isByOurMark) return { hit, bareHit: 0, rewritten: 0 };
  // Where nothing was edited, a miss is the provider's, and the bare host would have had it too.
  if (hit <= before.sent / 2 && !(isInTime && isEdited)) return { hit, bareHit: hit, rewritten: 0 };
  const bareHit = isEdited ? before.bare : hit + before.bare - before.sent;
  return {
    hit,
    bareHit: Math.min(bare, bareHit),
    rewritten: isEdited ? Math.max(0, old - hit) : 0,
  };
}

/** In tokens of plain input, with the reply. */
function costOf({ pricing, usage, caches }: Billed, tokens: number, hit: number): number {
  const { read, write, tier } = pricing;
  const output = (usage?.output ?? 0) * (pricing.output ?? 0);
  const missed = usage ? usage.input + usage.cacheWrite : 0;
  // What misses the cache is written to it, in the share that the provider reported.
  const written = usage && missed > 0 ? usage.cacheWrite / missed : Number(caches !== false);
  const cost = output + hit * read + Math.max(0, tokens - hit) * (1 + (write - 1) * written);
  return tier && tokens > tier.above ? cost * tier.factor : cost;
}

export function savingsOfRequest(billed: Billed, previous: Billed | undefined): Savings {
  const { request, pricing, ratio, isRefetch } = billed;
  const { sent, bare } = sizesOf(billed);
  const { hit, bareHit, rewritten } = hitsOf(billed, previous);
  const underMark = Math.max(0, (request.marked ?? 0) * ratio - hit);
  const markPremium = Math.max(0, (pricing.markWrite ?? 0) - pricing.write);
  const cost = costOf(billed, sent, hit) + underMark * markPremium;
  const bareCost = isRefetch ? 0 : costOf(billed, bare, bareHit);
  const parts = isRefetch
    ? { leftOut: 0, rewritten: 0, refetched: sent }
    : { leftOut: bare - sent, rewritten, refetched: 0 };
  const price = (pricing.dollars ?? 0) / 1e6;
  return {
    requests: 1,
    sent,
    ...parts,
    tokens: parts.leftOut - parts.rewritten - parts.refetched,
    pricedRequests: Number(price > 0),
    spentDollars: cost * price,
    dollars: (bareCost - cost) * price,
  };
}
