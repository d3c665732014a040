import { toolLookup } from "../../config/globs.ts";
import type { Entry } from "../../history/ledger.ts";
import type { Step } from "../../session/step.ts";
import { instructs } from "../blocks/instructions.ts";
import type { Layout } from "../layout/layout.ts";
import { cachedEntries, type RequestView } from "../layout/request-view.ts";
import { fileAway } from "../recall/file-away.ts";
import { chooseBatch } from "./batch.ts";
import { type Eligible, findEligible } from "./eligibility.ts";
import { pricesOf } from "./prices.ts";

/** Anthropic's default, and the low end of OpenAI's range. */
const USUAL_CACHE_SECONDS = 300;
/** https://platform.claude.com/docs/en/build-with-claude/prompt-caching */
const CLAUDE_LOOKBACK = 20;

export function eligibleIn(view: RequestView, layout: Layout): Eligible[] {
  const { config, own, entries, request } = view;
  const { enabled, after, tools } = config.expiry;
  if (!enabled || !request.canRecall) return [];
  const afterFor = toolLookup(tools);
  const filed = own.filing.items;
  return findEligible(entries, {
    prices: pricesOf(request.model),
    layout,
    after: (tool = "") => afterFor(tool) ?? after,
    hasLeft: ({ handle }) => filed.has(handle) && filed.get(handle)?.keep === undefined,
    instructs: (entry) => instructs(view, entry),
  });
}

/** Files a batch of old tool traffic, if that pays for the cache rewrite. */
export const expire: Step<RequestView> = async (view) => {
  const {
    entries,
    own,
    project,
    request: { model },
  } = view;
  const { last, byKey, cacheOutlived } = own.requests;
  // A retry must send what the first try sent.
  if (byKey.has(entries.at(-1)?.key ?? "")) return [];
  const layout = await view.layout();
  // An edit voids the thinking after it, which a model in the middle of a turn still needs.
  if (layout.frame.bindsThinking && isThinkingMidTurn(entries)) return [];

  const lifetime = Math.max((model.cacheSeconds ?? USUAL_CACHE_SECONDS) * 1000, cacheOutlived);
  const isCold = !last || last.model !== model.id || project.now() - last.at > lifetime;
  const batch = chooseBatch(eligibleIn(view, layout), entries, layout, {
    ...pricesOf(model),
    holds: isCold ? 0 : cachedEntries(view, layout).unchanged,
    reach: /claude/i.test(model.id) ? CLAUDE_LOOKBACK : Number.POSITIVE_INFINITY,
  });
  const leaving = batch.map(({ entry }) => entry);
  return fileAway(view, leaving, isCold ? "cold-cache" : "repaid");
};

function isThinkingMidTurn(entries: readonly Entry[]): boolean {
  const latest = entries.findLast(
    ({ item }) => item.kind === "user" || item.kind === "reply" || item.kind === "result",
  );
  return latest?.item.kind !== "user" && entries.some(({ item }) => item.kind === "thinking");
}
