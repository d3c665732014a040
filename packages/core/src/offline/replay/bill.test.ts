import { expect, test } from "vitest";
import { Bill } from "./bill.ts";
import { summarize } from "./totals.ts";

const prompt = (...texts) =>
  texts.map((identity, at) => ({
    identity,
    kind: at % 2 ? "assistant" : "user",
    tokens: 2048,
    mark: at === texts.length - 1 ? 300 : undefined,
  }));

test.each([
  ["claude-opus-5-5", 1, 0.05 + 2 * 1.25],
  ["claude-sonnet-5", 1, 0.1 + 2 * 1.25],
  ["claude-sonnet-5", 10, 3 * 1.25],
  ["gpt-6.1", 10, 0.05 + 2 * 1.25],
  ["gpt-5.5", 10, 0.1 + 2],
  ["deepseek-flash", 600, 0.02 + 2],
])("bills %s by its own rules after %i minutes", (id, minutes, blocks) => {
  const bill = new Bill();
  const model = { id, protocol: "" };
  bill.request(prompt("a"), model, 0);
  const before = bill.totals.cost;
  bill.request(prompt("a", "b", "c"), model, minutes * 60_000);
  expect((bill.totals.cost - before) / 2048).toBeCloseTo(blocks);
});

test("counts a change as a cache break only while the cache lasts", () => {
  const bill = new Bill();
  const model = { id: "claude-sonnet-5", protocol: "" };
  bill.request(prompt("a"), model, 0);
  bill.request(prompt("b"), model, 1000);
  bill.request(prompt("c"), model, 600_000);
  expect(bill.totals.cacheBreaks).toBe(1);
});

test("pools by size, and takes the median by session", () => {
  const totals = (cost) => ({ requests: 1, sent: cost, cost, cacheBreaks: 0, losses: 0 });
  const pair = (managed, bare) => ({ managed: totals(managed), bare: totals(bare) });
  const summary = summarize([pair(10, 80), pair(5, 10), pair(11, 10)]);
  expect(summary).toMatchObject({ pooled: { cost: 0.26 }, median: { cost: 0.5 }, worstCost: 1.1 });
});
