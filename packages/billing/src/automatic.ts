import type { Rules } from "./rules.ts";

/** A cache that needs no marks: any unchanged prefix hits, and storing it is free. */
export const automaticRules = (lifetime: number): Rules => ({
  minimum: 1024,
  keepsThinking: false,
  billsWrites: false,
  stores: (blocks) => new Map(blocks.map((_, at) => [at, lifetime])),
  lookups: (blocks) => [...blocks.keys()],
});
