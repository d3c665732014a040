import { currentStep, type Entry } from "../../history/ledger.ts";
import { isContentBlock, type Layout } from "../layout/layout.ts";
import type { Cache } from "./cache.ts";
import type { Candidate } from "./candidates.ts";

/** The requests that are assumed to follow before the cache goes cold, this one included. */
const HORIZON = 2;

/**
 * Chooses what leaves now. An edit makes the provider write everything after it to the cache again,
 * so a batch is all that is due from some point on. It goes once half of the cache reads that it has
 * already wasted, and those within the horizon, pay for that rewrite. That needs no forecast of the
 * session's length. Half, because the next pause may well make the rewrite free. And it goes only
 * if the session, were it to end soon after, would be hardly dearer than without Cleardesk.
 */
export function chooseBatch(
  due: readonly Candidate[],
  entries: readonly Entry[],
  layout: Layout,
  cache: Cache,
): readonly Candidate[] {
  if (due.length === 0) return due;
  const { read, write } = cache.provider;
  // A young session is likelier to end before a dear rewrite has paid for itself.
  const longest = currentStep(entries) / 4;
  const before = [0];
  const blocksBefore = [0];
  for (const entry of entries) {
    before.push((before.at(-1) ?? 0) + (layout.sizes()[entry.index] ?? 0));
    blocksBefore.push((blocksBefore.at(-1) ?? 0) + Number(isContentBlock(layout, entry)));
  }
  const between = (sums: number[], from: number, until: number) =>
    Math.max(0, (sums[until] ?? 0) - (sums[from] ?? 0));

  let best = { from: due.length, profit: 0 };
  const batch = { gain: 0, blocks: 0, worth: 0 };
  for (let from = due.length - 1; from >= 0; from--) {
    const first = due[from] as Candidate;
    const { gain, blocks, waited } = first;
    batch.gain += gain;
    batch.blocks += blocks;
    batch.worth += gain * (write - read + read * (Math.min(waited / 2, longest) + HORIZON));
    const hit = cache.hitBefore(
      first,
      (at) => between(blocksBefore, at, entries.length) - batch.blocks,
    );
    const rewrite =
      between(before, hit, cache.holds) * (write - read) + (hit === 0 ? cache.restart : 0);
    const cost = rewrite - cache.tierSaving(batch.gain) * HORIZON;
    const profit = batch.worth - cost;
    // What is lost if the next request is the last.
    const risk = cost - batch.gain * (write + read);
    if (profit >= best.profit && risk <= cache.stake) best = { from, profit };
  }
  return due.slice(best.from);
}
