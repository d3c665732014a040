import type { Model } from "../../contract/item.ts";

/** The price of a byte, relative to plain input. */
export interface Prices {
  /** In the unchanged prefix. */
  readonly read: number;
  /** After it. */
  readonly write: number;
}

const USUAL: Prices = { read: 0.1, write: 1.25 };

export function pricesOf({ prices }: Model): Prices {
  if (!prices || !(prices.input > 0)) return USUAL;
  // A model with a price for input but none for cached input has no cache.
  if (!(prices.cacheRead > 0)) return { read: 1, write: 1 };
  const read = Math.min(1, prices.cacheRead / prices.input);
  return { read, write: Math.max(1, prices.cacheWrite / prices.input) };
}
