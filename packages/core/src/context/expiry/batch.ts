import type { Entry } from "../../history/ledger.ts";
import { formIn, type Layout } from "../layout/layout.ts";
import type { Eligible } from "./eligibility.ts";
import type { Prices } from "./prices.ts";

/** The requests that a session is assumed to have left, this one included. */
const HORIZON = 4;

export interface Cache extends Prices {
  /** How many leading entries the provider still has. */
  readonly holds: number;
  /** How many blocks from the end it looks for an unchanged prefix. */
  readonly reach: number;
}

/**
 * Chooses what leaves now. An edit makes the provider write everything after it to the cache
 * again, so a batch is always the eligible entries from some point on. It goes once the cache
 * reads that it has already wasted, and will within the horizon, pay for that rewrite. No forecast
 * of the session's length is needed, and no batch costs much more than waiting already has.
 */
export function chooseBatch(
  eligible: readonly Eligible[],
  entries: readonly Entry[],
  layout: Layout,
  cache: Cache,
): readonly Eligible[] {
  const premium = cache.write - cache.read;
  // A young session is likelier to end before a dear rewrite has paid for itself.
  const longest = (entries.at(-1)?.step ?? 0) / 2;
  const reached = earliestReached(entries, layout, cache.reach);
  let best = { from: eligible.length, profit: 0 };
  let profit = 0;
  let priced = cache.holds;
  for (let from = eligible.length - 1; from >= 0; from--) {
    const { entry, gain, waited } = eligible[from] as Eligible;
    const rewriteFrom = entry.index < reached ? 0 : entry.index;
    while (priced > rewriteFrom) {
      const rewritten = entries[--priced] as Entry;
      // The hosts give the system prompt a cache entry of its own.
      if (rewritten.item.kind !== "system") profit -= formIn(layout, rewritten).size * premium;
    }
    profit += gain * (premium + cache.read * (Math.min(waited, longest) + HORIZON));
    if (profit >= best.profit) best = { from, profit };
  }
  return eligible.slice(best.from);
}

/**
 * The first reply before which a cached prefix can still be found. An earlier edit loses it all.
 */
function earliestReached(entries: readonly Entry[], layout: Layout, reach: number): number {
  if (reach > entries.length) return 0;
  let reached = entries.length;
  for (let at = entries.length - 1, blocks = 0; at >= 0 && blocks < reach; at--) {
    const entry = entries[at] as Entry;
    if (entry.item.kind === "reply") reached = at;
    else if (!formIn(layout, entry).dropped) blocks++;
  }
  return reached;
}
