import type { Provider } from "../../context/providers/table.ts";

/** A message, or the tool schemas: the unit that a provider's cache keeps or loses. */
export interface Piece {
  /** Equal, by `===`, for pieces that are sent alike. */
  readonly identity: unknown;
  readonly size: number;
}

export interface Totals {
  requests: number;
  sent: number;
  /** In units of plain input: the unchanged prefix at the price of a read, the rest of a write. */
  cost: number;
  /** Requests that did not start with the whole of the one before. */
  cacheBreaks: number;
  /** Edits to a file that had been read. */
  edits: number;
  /** Those made when no read of the file was left in the request. */
  blindEdits: number;
}

const noTotals = (): Totals => ({
  requests: 0,
  sent: 0,
  cost: 0,
  cacheBreaks: 0,
  edits: 0,
  blindEdits: 0,
});

/** Adds up the requests of one session. */
export class Bill {
  readonly totals = noTotals();
  readonly #prices: Pick<Provider, "read" | "write">;
  readonly #reads = new Map<string, string[]>();
  #previous: readonly Piece[] = [];

  constructor(prices: Pick<Provider, "read" | "write">) {
    this.#prices = prices;
  }

  /** Returns the request's size, and how much of it the cache had. */
  request(pieces: readonly Piece[], { isCold = false } = {}): { size: number; cached: number } {
    const previous = this.#previous;
    const changed = previous.findIndex(({ identity }, at) => identity !== pieces[at]?.identity);
    const size = sizeOf(pieces);
    const cached = isCold ? 0 : sizeOf(changed < 0 ? previous : previous.slice(0, changed));
    this.totals.requests++;
    this.totals.sent += size;
    this.totals.cost += cached * this.#prices.read + (size - cached) * this.#prices.write;
    if (changed >= 0 && !isCold) this.totals.cacheBreaks++;
    this.#previous = pieces;
    return { size, cached };
  }

  read(path: string, call: string): void {
    const calls = this.#reads.get(path) ?? [];
    calls.push(call);
    this.#reads.set(path, calls);
  }

  /** `isLeft` says whether a read's result was in the request that the edit answered. */
  edit(path: string, isLeft: (call: string) => boolean): void {
    const reads = this.#reads.get(path);
    if (!reads) return;
    this.totals.edits++;
    if (!reads.some(isLeft)) this.totals.blindEdits++;
  }
}

const sizeOf = (pieces: readonly Piece[]) => pieces.reduce((sum, { size }) => sum + size, 0);

/** One session, or several pooled, without and with Cleardesk. */
export interface Pair {
  readonly bare: Totals;
  readonly managed: Totals;
}

const ratio = (part: number, whole: number): number => (whole > 0 ? part / whole : 0);

export function compare({ bare, managed }: Pair) {
  return {
    sent: ratio(managed.sent, bare.sent),
    cost: ratio(managed.cost, bare.cost),
    blindEdits: ratio(managed.blindEdits, managed.edits),
  };
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

function pool(all: readonly Totals[]): Totals {
  const sum = noTotals();
  for (const totals of all)
    for (const key of Object.keys(sum) as (keyof Totals)[]) sum[key] += totals[key];
  return sum;
}

export function summarize(pairs: readonly Pair[]) {
  const bare = pool(pairs.map((pair) => pair.bare));
  const managed = pool(pairs.map((pair) => pair.managed));
  const each = pairs.map(compare);
  const withEdits = pairs.filter((pair) => pair.managed.edits > 0).map(compare);
  return {
    bare,
    managed,
    pooled: compare({ bare, managed }),
    median: {
      sent: median(each.map(({ sent }) => sent)),
      cost: median(each.map(({ cost }) => cost)),
      blindEdits: median(withEdits.map(({ blindEdits }) => blindEdits)),
    },
    worstCost: each.reduce((worst, { cost }) => Math.max(worst, cost), 0),
  };
}
