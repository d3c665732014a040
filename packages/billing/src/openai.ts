// https://developers.openai.com/api/docs/guides/prompt-caching
import { automaticRules } from "./automatic.ts";
import { type Block, marksIn, type Rules } from "./rules.ts";

const LOOKBACK = 20;
const MOST_WRITES = 4;
const LIFETIMES = { "30m": 30 * 60, "12h": 12 * 3600 };

/** A request's `prompt_cache_options`. */
interface Options {
  readonly ttl?: keyof typeof LIFETIMES;
  readonly mode?: string;
}

const openingEnd = (blocks: readonly Block[]): number[] => {
  const after = blocks.findIndex(({ kind }) => kind !== "system");
  return after > 0 ? [after - 1] : [];
};

/** Where the provider may store by itself: after the opening, a user message or a run of results. */
const eligibleEnds = (blocks: readonly Block[]): number[] => [
  ...openingEnd(blocks),
  ...blocks.flatMap(({ kind }, at) =>
    (kind === "user" || kind === "result") && blocks[at + 1]?.kind !== kind ? at : [],
  ),
];

/** From GPT-5.6 a request stores one entry, at its end, and one at each of its last few marks. */
export function openaiRules(model: string, { ttl = "30m", mode }: Options = {}): Rules {
  const lifetime = LIFETIMES[ttl];
  const version = Number(/gpt-(\d+(?:\.\d+)?)/i.exec(model)?.[1]);
  if (!(version >= 5.6))
    return { ...automaticRules(lifetime), interval: version === 5.5 ? 2048 : 128 };
  const implicit = (blocks: readonly Block[]) => (mode === "explicit" ? [] : eligibleEnds(blocks));
  return {
    minimum: 1024,
    keepsThinking: true,
    billsWrites: true,
    stores(blocks) {
      const positions = new Set([...marksIn(blocks).keys(), ...implicit(blocks).slice(-1)]);
      const latest = [...positions].sort((a, b) => a - b).slice(-MOST_WRITES);
      return new Map(latest.map((at) => [at, lifetime]));
    },
    lookups: (blocks) => [
      ...implicit(blocks).slice(-1 - LOOKBACK),
      ...openingEnd(blocks),
      ...marksIn(blocks).keys(),
    ],
  };
}
