import type { Model } from "../../contract/item.ts";

/** How a model's provider caches and bills. Prices are multiples of plain input's. */
export interface Provider {
  /** The price of the unchanged start of a request, and of what follows it. */
  readonly read: number;
  readonly write: number;
  /** How long an idle cache lasts. Where sources differ, the longest: a live cache is never wasted. */
  readonly minutes: number;
  /**
   * A hit needs an entry that an earlier request left, within this many blocks of the end. Infinite
   * where any unchanged start is a hit.
   */
  readonly lookback: number;
  /** The wire format that takes our own cache mark, how long its entry lasts, and its price. */
  readonly mark?: { readonly protocol: RegExp; readonly minutes: number; readonly write: number };
  /** The thinking of finished turns is billed as input, and may be left out. */
  readonly shedsThinking?: boolean;
  /** A thinking block is valid only after the exact bytes that produced it. */
  readonly bindsThinking?: boolean;
}

const ANYWHERE = Number.POSITIVE_INFINITY;

/**
 * https://platform.claude.com/docs/en/build-with-claude/prompt-caching
 * https://platform.claude.com/docs/en/build-with-claude/preserved-thinking/prefix-checks
 */
const CLAUDE = { write: 1.25, minutes: 5, lookback: 20, shedsThinking: true };
const CLAUDE_MARK = { protocol: /anthropic/, minutes: 60, write: 2 };
const NEW_CLAUDE = { ...CLAUDE, mark: CLAUDE_MARK, bindsThinking: true };

/** It looks back over 20 exchanges. https://developers.openai.com/api/docs/guides/prompt-caching */
const GPT_MARK = { protocol: /openai-responses/, minutes: 30, write: 1.25 };
const NEW_GPT = { write: 1.25, minutes: 30, lookback: 50, mark: GPT_MARK };

/** The first row whose name matches, and whose version the model has reached, counts. */
const TABLE: readonly (readonly [name: RegExp, since: number, Provider])[] = [
  [/\b(?:fable|mythos)\b/, 5.1, { ...NEW_CLAUDE, read: 0.025 }],
  [/\bhaiku\b/, 5.5, { ...NEW_CLAUDE, read: 0.1 }],
  [/claude|\b(?:opus|sonnet)\b/, 5.5, { ...NEW_CLAUDE, read: 0.05 }],
  [/claude|\b(?:opus|sonnet|haiku)\b/, 0, { ...CLAUDE, mark: CLAUDE_MARK, read: 0.1 }],
  [/gpt-\d/, 6.1, { ...NEW_GPT, read: 0.05 }],
  [/gpt-\d/, 5.6, { ...NEW_GPT, read: 0.1 }],
  [/gpt-\d/, 0, { read: 0.1, write: 1, minutes: 24 * 60, lookback: ANYWHERE }],
  // No lifetime is stated. https://ai.google.dev/gemini-api/docs/caching
  [/gemini/, 4, { read: 0.05, write: 1, minutes: 24 * 60, lookback: ANYWHERE }],
  [/gemini/, 0, { read: 0.1, write: 1, minutes: 24 * 60, lookback: ANYWHERE }],
  // "Hours to days". https://api-docs.deepseek.com/guides/kv_cache
  [/deepseek/, 0, { read: 0.02, write: 1, minutes: 72 * 60, lookback: ANYWHERE }],
];

/**
 * The dearest case, which is a local server: it keeps its cache for as long as it runs, and reads it
 * a hundred times faster than it rewrites it. https://github.com/ggml-org/llama.cpp/pull/21099
 */
const UNKNOWN: Provider = { read: 0.01, write: 1, minutes: ANYWHERE, lookback: ANYWHERE };

/** A name that a user or a proxy made up may stand for any Claude, so the strictest rules hold. */
const CLAUDE_ALIAS: Provider = { ...CLAUDE, read: 0.025, minutes: 60, bindsThinking: true };

/** Others speak Anthropic's protocol too. Gateways put the vendor first, as in `amazon/nova`. */
const OTHER_VENDOR = /\/|kimi|\bk2|minimax|glm|qwen|mimo|gpt|grok|llama|mistral|gemma|nemotron/;

const VERSION =
  /(?:claude|opus|sonnet|haiku|fable|mythos|gpt|gemini)-(\d{1,2})(?!\d)(?:[.-](\d)(?!\d))?/;

/** A name without a version, such as `claude-opus-latest`, stands for the newest. */
function versionOf(name: string): number {
  const [, major, minor = "0"] = VERSION.exec(name) ?? [];
  return major ? Number(`${major}.${minor}`) : Number.POSITIVE_INFINITY;
}

function listed({ id, protocol }: Model): Provider {
  const name = id.toLowerCase();
  const row = TABLE.find(([pattern, since]) => pattern.test(name) && versionOf(name) >= since);
  const isAlias = /anthropic/i.test(protocol) && !OTHER_VENDOR.test(name);
  return row?.[2] ?? (isAlias ? CLAUDE_ALIAS : UNKNOWN);
}

/** The table's row, with whatever the host knows better. A price of zero is one left unstated. */
export function providerOf(model: Model): Provider {
  const row = listed(model);
  if (model.isUncached) return { ...row, read: 1, write: 1 };
  const { input = 0, cacheRead = 0, cacheWrite = 0 } = model.prices ?? {};
  const share = (price: number) => (input > 0 && price > 0 ? price / input : undefined);
  const minutes = model.cacheSeconds ? model.cacheSeconds / 60 : row.minutes;
  // Hosts give the short lifetime's price even where they ask for the long one.
  const longWrite = row.mark && minutes >= row.mark.minutes ? row.mark.write : 1;
  return {
    ...row,
    read: Math.min(1, share(cacheRead) ?? row.read),
    write: Math.max(longWrite, share(cacheWrite) ?? row.write),
    minutes,
  };
}
