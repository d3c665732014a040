import type { Charge } from "./charge.ts";
import type { Block, Rules } from "./rules.ts";

/** A node in the tree of all prompts seen. It is a cache entry only until `expires`. */
class Prefix {
  lifetime = 0;
  expires = Number.NEGATIVE_INFINITY;
  readonly #longer = new Map<unknown, Prefix>();
  readonly tokens: number;

  constructor(tokens: number) {
    this.tokens = tokens;
  }

  followedBy({ identity, tokens }: Block): Prefix {
    const prefix = this.#longer.get(identity) ?? new Prefix(this.tokens + tokens);
    this.#longer.set(identity, prefix);
    return prefix;
  }

  keep(now: number, lifetime = this.lifetime): void {
    this.lifetime = lifetime;
    this.expires = now + lifetime * 1000;
  }
}

/** One model's cache at a provider. */
export class PromptCache {
  readonly #empty = new Prefix(0);
  readonly #rules: Rules;

  constructor(rules: Rules) {
    this.#rules = rules;
  }

  /** Bills a request that starts at `now`, in milliseconds, and stores what it caches. */
  charge(sent: readonly Block[], now: number): Charge {
    const { minimum, interval, billsWrites, longLifetime, keepsThinking } = this.#rules;
    const turn = keepsThinking ? 0 : sent.findLastIndex(({ kind }) => kind === "user");
    const blocks = sent.filter(({ kind }, at) => kind !== "thinking" || at > turn);
    let whole = this.#empty;
    const prefixes = blocks.map((block) => {
      whole = whole.followedBy(block);
      return whole;
    });
    const stores = [...this.#rules.stores(blocks)]
      .map(([at, lifetime]) => ({ prefix: prefixes[at] as Prefix, lifetime }))
      .filter(({ prefix }) => prefix.tokens >= minimum);
    const live = this.#rules
      .lookups(blocks)
      .map((at) => prefixes[at] as Prefix)
      .filter(({ expires }) => expires > now);

    // Anthropic does not say that a one-hour entry can be built on a five-minute one. The dearer
    // reading is taken: a new one is written from the last one-hour entry on.
    const longEnd =
      stores.findLast(({ lifetime }) => lifetime === longLifetime)?.prefix.tokens ?? 0;
    const longHit = this.#longest(live.filter(({ lifetime }) => lifetime === longLifetime));
    const hit = longEnd > longHit.tokens ? longHit : this.#longest(live);
    longHit.keep(now);
    hit.keep(now);
    for (const { prefix, lifetime } of stores)
      if (!billsWrites || prefix.tokens > hit.tokens) prefix.keep(now, lifetime);

    const read = hit.tokens - (interval ? hit.tokens % interval : 0);
    const writtenForHour = Math.max(0, longEnd - read);
    const end = billsWrites ? (stores.at(-1)?.prefix.tokens ?? 0) : 0;
    const written = Math.max(0, end - read - writtenForHour);
    return { plain: whole.tokens - read - written - writtenForHour, read, written, writtenForHour };
  }

  #longest(prefixes: readonly Prefix[]): Prefix {
    return prefixes.reduce((best, next) => (next.tokens > best.tokens ? next : best), this.#empty);
  }
}
