import { tokensPerByte } from "../../history/meter.ts";
import type { Layout } from "../layout/layout.ts";
import { cachedEntries, type RequestView } from "../layout/request-view.ts";
import { type Provider, providerOf } from "../providers/table.ts";

export interface Edit {
  /** The index of the first entry that would leave. */
  readonly at: number;
  /** A record would be added to the text of the entry before it. */
  readonly addsRecord: boolean;
}

/** What the provider's cache is thought to hold. Places are indexes of entries. */
export interface Cache {
  readonly provider: Provider;
  /** The model has changed, or the session has paused for longer than the cache lasts. */
  readonly isCold: boolean;
  /** How many leading entries would be a hit, were nothing edited. */
  readonly holds: number;
  /** The entries before this are cached under our own mark. Zero without one. */
  readonly marked: number;
  /**
   * How many leading entries stay a hit after an edit. `blocksAfter` counts the blocks that would
   * then follow a place.
   */
  hitBefore(edit: Edit, blocksAfter: (at: number) => number): number;
  /** What it costs to write the tools again, and to put them and the system prompt under our mark. */
  readonly restart: number;
  /** What a rewrite may lose if the session ends soon: the saving so far, and a little of the bill. */
  readonly stake: number;
  /** What a request saves by being so many bytes shorter, where long prompts cost more a token. */
  tierSaving(bytes: number): number;
  readonly isInDearTier: boolean;
}

const SHARE_AT_STAKE = 0.03;

export function cacheOf(view: RequestView, layout: Layout): Cache {
  const { entries, own, request, project } = view;
  const provider = providerOf(request.model);
  const { last, byKey, cacheOutlived, totals } = own.requests;
  const idle = project.now() - Math.max(last?.at ?? 0, request.warmedAt ?? 0);
  const lifetime = Math.max(provider.minutes * 60_000, cacheOutlived);
  const isSameModel = last?.model === request.model.id;
  const isCold = !isSameModel || idle > lifetime;
  const { unchanged } = cachedEntries(view, layout);

  const markLasts = request.marksCache ? (provider.mark?.minutes ?? 0) * 60_000 : 0;
  const marked = isSameModel && idle < markLasts ? Math.min(layout.settled, unchanged) : 0;

  const markPremium = markLasts ? (provider.mark?.write ?? 0) - provider.write : 0;
  const restart = layout.frame.size * (provider.write - provider.read) + layout.fixed * markPremium;

  const bill = totals.bare * provider.read + layout.size * provider.write;
  const saved = Math.max(0, totals.bare - totals.sent) * provider.read;

  const { tier } = request.model;
  const tierBytes = (tier?.above ?? 0) / tokensPerByte(own.requests.tokensPerByte);
  const isInDearTier = tier !== undefined && tier.factor > 1 && layout.size > tierBytes;
  return {
    provider,
    isCold,
    holds: isCold ? marked : unchanged,
    marked,
    restart: isCold ? 0 : restart,
    stake: saved + bill * SHARE_AT_STAKE,
    isInDearTier,
    hitBefore({ at, addsRecord }, blocksAfter) {
      if (provider.lookback === Number.POSITIVE_INFINITY) return at;
      // Only the end of an earlier request has an entry, and that holds whole blocks. So a record
      // spoils the entry of the request that it follows.
      let end = at - Number(addsRecord);
      while (end > marked && !byKey.has(entries[end - 1]?.key ?? "")) end--;
      const earlier = byKey.get(entries[end - 1]?.key ?? "");
      // Later hits do not renew an entry.
      const isLive = earlier !== undefined && project.now() - earlier.at < lifetime;
      const isSame = earlier?.fingerprint === layout.fingerprints[end - 1];
      if (isLive && isSame && blocksAfter(end) < provider.lookback) return end;
      // The system prompt has an entry too, but that lapses in the same way.
      return marked <= at ? marked : 0;
    },
    tierSaving(bytes) {
      const left = layout.size - bytes;
      return isInDearTier && left <= tierBytes ? left * provider.read * (1 - 1 / tier.factor) : 0;
    },
  };
}
