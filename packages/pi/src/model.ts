import { type Model, type Request, takesCacheMark } from "@cleardesk/core";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";

export function modelOf({ model }: ExtensionContext): Model {
  if (!model) return { id: "", protocol: "", context: 0, output: 0 };
  const { id, api, contextWindow, maxTokens, cost, promptCache } = model;
  const [tier] = cost.tiers ?? [];
  return {
    id,
    protocol: api,
    context: contextWindow,
    output: maxTokens,
    prices: cost,
    tier: tier && { above: tier.inputTokensAbove, factor: tier.input / cost.input },
    cacheSeconds: promptCache?.[process.env.PI_CACHE_RETENTION === "long" ? "long" : "short"],
  };
}

/** Whether the model's endpoint takes our mark. A gateway in front of OpenAI may reject it. */
export function acceptsMark(context: ExtensionContext): boolean {
  const { model } = context;
  if (!model || !takesCacheMark(modelOf(context))) return false;
  const compat = Object(model.compat);
  return model.api === "anthropic-messages"
    ? compat.supportsLongCacheRetention !== false
    : compat.supportsExplicitPromptCacheMode === true;
}

export function cacheFactsOf(context: ExtensionContext): Pick<Request, "marksCache" | "warmedAt"> {
  const { model, modelRegistry } = context;
  // With a subscription's login, Pi 1.11.0 uses all four marks itself.
  const isFull = model?.provider === "anthropic" && modelRegistry.isUsingOAuth(model);
  return { marksCache: acceptsMark(context) && !isFull, warmedAt: lastWarming(context) };
}

/** Pi keeps an idle cache alive by replaying the last request, and notes each replay. */
function lastWarming({ sessionManager }: ExtensionContext): number | undefined {
  let entry = sessionManager.getLeafEntry();
  while (entry && !(entry.type === "message" && entry.message.role === "assistant")) {
    if (entry.type === "usage" && entry.kind === "cache_warm") return Date.parse(entry.timestamp);
    entry = entry.parentId ? sessionManager.getEntry(entry.parentId) : undefined;
  }
  return undefined;
}
