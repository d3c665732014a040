/** Lifetimes are in seconds. */
export const FIVE_MINUTES = 300;
export const ONE_HOUR = 3600;

/** The smallest part of a prompt that a cache keeps or loses. */
export interface Block {
  /** Equal, by `===`, for blocks that are sent alike. Cache marks do not count. */
  readonly identity: unknown;
  readonly tokens: number;
  /** `system` covers tool definitions too. */
  readonly kind: "system" | "user" | "assistant" | "thinking" | "call" | "result";
  /** The lifetime that the block's cache mark asks for, if it has a mark. */
  readonly mark?: number | undefined;
}

/** How one model's provider caches. A position is the index of a prefix's last block. */
export interface Rules {
  /** The fewest tokens of a prefix that is stored. */
  readonly minimum: number;
  /** Hits are rounded down to a multiple of this many tokens. */
  readonly interval?: number;
  /** Whether the thinking of finished turns stays in the prompt, and is billed. */
  readonly keepsThinking: boolean;
  /** Whether storing has a price of its own. */
  readonly billsWrites: boolean;
  /** The positions at which a request stores an entry, in order, each with its lifetime. */
  stores(blocks: readonly Block[]): ReadonlyMap<number, number>;
  /** The positions at which it looks for one. */
  lookups(blocks: readonly Block[]): readonly number[];
  /** The lifetime that costs more to write, if there is one. */
  readonly longLifetime?: number;
}

export const marksIn = (blocks: readonly Block[]): Map<number, number> =>
  new Map(blocks.flatMap(({ mark }, at) => (mark ? [[at, mark] as const] : [])));
