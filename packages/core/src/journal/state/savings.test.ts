import { expect, test } from "vitest";
import type { Event, RequestEvent } from "../format/events.ts";
import { createState } from "../state.ts";

/* Four bytes make a token here, and a million tokens of plain input cost $10. */

const PRICED = { type: "priced", dollars: 10, read: 0.1, write: 1.25, minutes: 5 } as const;
const sizes = (tokens: number) => ({
  ...{ system: 0, user: 0, prose: 0, arguments: 0, reads: 0, receipt: 0 },
  results: tokens * 4,
});

function exchange(
  sent: number,
  bare: number,
  hit: number,
  more: Partial<RequestEvent> = {},
): Event[] {
  const request = { through: `${bare}`, model: "m", generation: 0, rewritten: 0, ...more };
  return [
    { type: "request", ...request, sent: sizes(sent), bare: sizes(bare) },
    { type: "usage", input: 0, output: 0, cacheRead: hit, cacheWrite: sent - hit },
  ];
}

/** A number is a pause, in minutes. */
function savingsOf(...events: (Event | Event[] | number)[]) {
  const state = createState();
  let at = 0;
  for (const event of events.flat())
    if (typeof event === "number") at += event * 60_000;
    else state.apply({ ...event, at });
  return state.own.savings.total;
}

const START = exchange(100_000, 100_000, 0);
const EDIT = exchange(61_000, 101_000, 0, { rewritten: 240_000 });

test("nothing is saved where nothing was changed, whatever the provider's cache does", () => {
  const misses = [exchange(101_000, 101_000, 0), exchange(102_000, 102_000, 70_000)];
  expect(savingsOf(PRICED, START, ...misses)).toMatchObject({ requests: 3, tokens: 0, dollars: 0 });
});

test("an edit costs its rewrite at once, and earns it back as cache reads", () => {
  const atOnce = savingsOf(PRICED, START, EDIT);
  expect(atOnce).toMatchObject({ leftOut: 40_000, rewritten: 60_000, tokens: -20_000 });
  // 61,000 written, in place of 100,000 read and 1,000 written.
  expect(atOnce.dollars).toBeCloseTo(0.1125 - 0.7625);
  const later = savingsOf(PRICED, START, EDIT, exchange(62_000, 102_000, 61_000));
  expect(later.dollars - atOnce.dollars).toBeCloseTo(0.04);
});

test("an edit after the cache has lapsed rewrites nothing", () => {
  const savings = savingsOf(PRICED, START, 6, EDIT);
  expect(savings).toMatchObject({ rewritten: 0, tokens: 40_000 });
  expect(savings.dollars).toBeCloseTo(0.5);
});

test("a recall costs its whole request, and its text is not saved from then on", () => {
  const recall = [{ type: "recalled" } as const, ...exchange(71_000, 111_000, 61_000)];
  expect(savingsOf(START, 6, EDIT, recall, exchange(72_000, 112_000, 71_000))).toMatchObject({
    leftOut: 40_000 + 30_000,
    refetched: 71_000,
    tokens: 70_000 - 71_000,
    pricedRequests: 0,
    dollars: 0,
  });
  const loss =
    savingsOf(PRICED, START, EDIT, recall).dollars - savingsOf(PRICED, START, EDIT).dollars;
  expect(loss).toBeCloseTo(-0.061 - 0.125);
});

test("history that the bare host could not have held is not saved", () => {
  const { leftOut } = savingsOf(START, exchange(50_000, 900_000, 0, { window: 200_000 }));
  expect(leftOut).toBe(0);
});

test("a try without an answer counts once, and a fork does not count its source's requests", () => {
  const opened = (session: string) =>
    ({ type: "opened", version: 1, host: "", root: "", session }) as const;
  expect(savingsOf(opened("a"), START[0], START, opened("a"), EDIT).requests).toBe(2);
  expect(savingsOf(opened("a"), START, opened("b"), EDIT)).toMatchObject({
    requests: 1,
    rewritten: 60_000,
  });
});

test("a compaction costs nothing, since the bare host would have needed one too", () => {
  const withReceipt = (stored: number, hit: number, rewritten: number) => {
    const [request, usage] = exchange(30_000, 30_000, hit, { rewritten });
    const sent = { ...sizes(20_000), receipt: 40_000 };
    const bare = stored ? { ...sizes(20_000), receipt: stored } : sizes(101_000);
    return [{ ...request, sent, bare, window: 110_000 } as Event, usage];
  };
  const savings = savingsOf(
    PRICED,
    START,
    withReceipt(0, 0, 100_000),
    withReceipt(4000, 30_000, 0),
  );
  expect(savings).toMatchObject({ tokens: 0, dollars: 0 });
});
