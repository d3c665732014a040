export interface Totals {
  /** With those that fetch lost text. */
  requests: number;
  /** In tokens. */
  sent: number;
  /** In tokens of plain input. */
  cost: number;
  /** Requests that changed something which was still cached. */
  cacheBreaks: number;
  /** Replies that needed text which had left the request. */
  losses: number;
}

export const noTotals = (): Totals => ({
  requests: 0,
  sent: 0,
  cost: 0,
  cacheBreaks: 0,
  losses: 0,
});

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
    losses: ratio(managed.losses, bare.requests),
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
  return {
    bare,
    managed,
    pooled: compare({ bare, managed }),
    median: {
      sent: median(each.map(({ sent }) => sent)),
      cost: median(each.map(({ cost }) => cost)),
      losses: median(each.map(({ losses }) => losses)),
    },
    worstCost: each.reduce((worst, { cost }) => Math.max(worst, cost), 0),
  };
}
