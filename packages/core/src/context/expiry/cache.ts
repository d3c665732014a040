import { tokensPerByte } from "../../history/meter.ts";
import type { Layout } from "../layout/layout.ts";
import { cachedEntries, type RequestView } from "../layout/request-view.ts";
import { type Provider, providerOf } from "../providers/table.ts";

/** What the provider's cache is thought to hold. Places are indexes of entries. */
export interface Cache {
  readonly provider: Provider;
  /** The model has changed, or the session has paused for longer than the cache lasts. */
  readonly isCold: boolean;
  /** How many leading entries would be a hit, were nothing edited. */
  readonly holds: number;
  /** The entries before this are cached under our own mark. Zero without one. */
  readonly marked: number;
  /** How many leading entries stay a hit after an edit at `at` that has so many blocks after it. */
  hitBefore(at: number, blocks: number): number;
  /** What it costs to write the tools again, and to put them and the system prompt under our mark. */
  readonly restart: number;
  /** What a request saves by being so many bytes shorter, where long prompts cost more a token. */
  tierSaving(bytes: number): number;
  readonly isInDearTier: boolean;
}

export function cacheOf(view: RequestView, layout: Layout): Cache {
  const { entries, own, request, project } = view;
  const provider = providerOf(request.model);
  const { last, byKey, cacheOutlived } = own.requests;
  const idle = project.now() - Math.max(last?.at ?? 0, request.warmedAt ?? 0);
  const lifetime = Math.max(provider.minutes * 60_000, cacheOutlived);
  const isSameModel = last?.model === request.model.id;
  const isCold = !isSameModel || idle > lifetime;
  const { unchanged } = cachedEntries(view, layout);

  const markLasts = request.marksCache ? (provider.mark?.minutes ?? 0) * 60_000 : 0;
  const marked = isSameModel && idle < markLasts ? Math.min(layout.settled, unchanged) : 0;

  const markPremium = markLasts ? (provider.mark?.write ?? 0) - provider.write : 0;
  const restart = layout.frame.size * (provider.write - provider.read) + layout.fixed * markPremium;

  const { tier } = request.model;
  const tierBytes = (tier?.above ?? 0) / tokensPerByte(own.requests.tokensPerByte);
  const isInDearTier = tier !== undefined && tier.factor > 1 && layout.size > tierBytes;
  return {
    provider,
    isCold,
    holds: isCold ? marked : unchanged,
    marked,
    restart: isCold ? 0 : restart,
    isInDearTier,
    hitBefore(at, blocks) {
      if (provider.lookback === Number.POSITIVE_INFINITY) return at;
      // Only the end of an earlier request has an entry, and later hits do not renew it.
      const earlier = byKey.get(entries[at - 1]?.key ?? "");
      const isLive = earlier !== undefined && project.now() - earlier.at < lifetime;
      const isSame = earlier?.fingerprint === layout.fingerprints[at - 1];
      if (isLive && isSame && blocks < provider.lookback) return at;
      // The system prompt has an entry too, but that lapses in the same way.
      return marked <= at ? marked : 0;
    },
    tierSaving(bytes) {
      const left = layout.size - bytes;
      return isInDearTier && left <= tierBytes ? left * provider.read * (1 - 1 / tier.factor) : 0;
    },
  };
}
