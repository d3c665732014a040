import { expect, test } from "vitest";
import { Bill, summarize } from "./bill.ts";

const pieces = (...texts) => texts.map((identity) => ({ identity, size: identity.length }));

test("prices the unchanged prefix of whole messages as read, and the rest as written", () => {
  const bill = new Bill({ read: 0.5, write: 2 });
  expect(bill.request(pieces("aaaa", "bb"))).toEqual({ size: 6, cached: 0 });
  expect(bill.request(pieces("aaaa", "bb", "c"))).toEqual({ size: 7, cached: 6 });
  expect(bill.request(pieces("aaaa", "bx", "c"))).toEqual({ size: 7, cached: 4 });
  expect(bill.request(pieces("aaaa"), { isCold: true })).toEqual({ size: 4, cached: 0 });
  expect(bill.totals).toMatchObject({
    requests: 4,
    sent: 24,
    cost: 12 + 5 + 8 + 8,
    cacheBreaks: 1,
  });
});

test("counts only edits to files that were read, as blind when no read is left", () => {
  const bill = new Bill({ read: 1, write: 1 });
  bill.edit("a", () => false);
  bill.read("a", "first");
  bill.read("a", "second");
  bill.edit("a", (read) => read === "first");
  bill.edit("a", () => false);
  expect(bill.totals).toMatchObject({ edits: 2, blindEdits: 1 });
});

test("pools by size, and takes the median by session", () => {
  const totals = (cost) => ({
    requests: 1,
    sent: cost,
    cost,
    cacheBreaks: 0,
    edits: 0,
    blindEdits: 0,
  });
  const pair = (managed, bare) => ({ managed: totals(managed), bare: totals(bare) });
  const summary = summarize([pair(10, 80), pair(5, 10), pair(11, 10)]);
  expect(summary).toMatchObject({ pooled: { cost: 0.26 }, median: { cost: 0.5 }, worstCost: 1.1 });
});
