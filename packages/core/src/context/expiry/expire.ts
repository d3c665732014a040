import { toolLookup } from "../../config/globs.ts";
import type { Model } from "../../contract/item.ts";
import type { Entry } from "../../history/ledger.ts";
import type { Session } from "../../session/session.ts";
import type { Draft } from "../layout/layout.ts";
import { fileAway } from "../recall/file-away.ts";
import { chooseBatch } from "./batch.ts";
import { type Eligible, findEligible } from "./eligibility.ts";
import { pricesOf } from "./prices.ts";

/** Anthropic's default, and the low end of OpenAI's range. */
const USUAL_CACHE_SECONDS = 300;
/** https://platform.claude.com/docs/en/build-with-claude/prompt-caching */
const CLAUDE_LOOKBACK = 20;

export function eligibleIn(
  { config, state }: Session,
  { entries, canRecall }: Draft,
  model: Model,
  size: number,
): Eligible[] {
  const { enabled, after, tools } = config.expiry;
  if (!enabled || !canRecall) return [];
  const afterFor = toolLookup(tools);
  return findEligible(entries, {
    prices: pricesOf(model),
    size,
    after: (tool = "") => afterFor(tool) ?? after,
    hasLeft: ({ handle }) => state.filed.has(handle) && state.filed.get(handle)?.keep === undefined,
  });
}

/**
 * Files a batch if one is due, and says whether it did. `cached` counts the entries in the cache.
 */
export function expire(
  session: Session,
  draft: Draft,
  { model, size, cached }: { model: Model; size: number; cached: number },
): boolean {
  const { entries, boundTo } = draft;
  const { last, requests, cacheOutlived } = session.state;
  // A retry must send what the first try sent.
  if (requests.has(entries.at(-1)?.key ?? "")) return false;
  // An edit voids the thinking after it, which a model in the middle of a turn still needs.
  if (boundTo !== undefined && isThinkingMidTurn(entries)) return false;

  const eligible = eligibleIn(session, draft, model, size);
  const lifetime = Math.max((model.cacheSeconds ?? USUAL_CACHE_SECONDS) * 1000, cacheOutlived);
  const isCold = !last || last.model !== model.id || session.project.now() - last.at > lifetime;
  const batch = chooseBatch(eligible, entries, {
    ...pricesOf(model),
    holds: isCold ? 0 : cached,
    reach: /claude/i.test(model.id) ? CLAUDE_LOOKBACK : Number.POSITIVE_INFINITY,
  });
  fileAway(
    session,
    batch.map(({ entry }) => entry),
    isCold ? "cold-cache" : "repaid",
  );
  return batch.length > 0;
}

function isThinkingMidTurn(entries: readonly Entry[]): boolean {
  const latest = entries.findLast(
    ({ item }) => item.kind === "user" || item.kind === "reply" || item.kind === "result",
  );
  return latest?.item.kind !== "user" && entries.some(({ item }) => item.kind === "thinking");
}
