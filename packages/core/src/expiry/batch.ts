import type { Entry } from "../request/ledger.ts";
import type { Eligible } from "./eligibility.ts";
import type { Prices } from "./prices.ts";

/** The requests that a session is assumed to have left, this one included. */
const HORIZON = 3;

/**
 * Chooses what leaves now. An edit makes the provider write everything after it to the cache
 * again, so a batch is always the eligible entries from some point on. It goes once the cache
 * reads that it has already wasted, and will within the horizon, pay for that rewrite. No forecast
 * of the session's length is needed, and no batch costs much more than waiting already has.
 *
 * `cached` is how many leading entries the provider still has.
 */
export function chooseBatch(
  eligible: readonly Eligible[],
  entries: readonly Entry[],
  cached: number,
  prices: Prices,
): readonly Eligible[] {
  const premium = prices.write - prices.read;
  let best = { from: eligible.length, profit: 0 };
  let profit = 0;
  let priced = cached;
  for (let from = eligible.length - 1; from >= 0; from--) {
    const { entry, gain, waited } = eligible[from] as Eligible;
    while (priced > entry.index) profit -= (entries[--priced] as Entry).form.size * premium;
    profit += gain * (premium + prices.read * (waited + HORIZON));
    if (profit >= best.profit) best = { from, profit };
  }
  return eligible.slice(best.from);
}
