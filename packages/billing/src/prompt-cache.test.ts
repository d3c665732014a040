import { describe, expect, test } from "vitest";
import { anthropicRules, costOf, openaiRules, PromptCache } from "./index.ts";

const KINDS = { s: "system", u: "user", a: "assistant", c: "call", r: "result" };
const MARKS = { "*": 300, "!": 3600 };
const MINUTE = 60_000;

/** A word is a block of 1,000 tokens. Its first letter is its kind, and `*` or `!` marks it. */
function cacheWith(rules) {
  const cache = new PromptCache(rules);
  return (prompt, minute = 0) => {
    const blocks = prompt.split(" ").map((word) => ({
      identity: word.replace(/[*!]/, ""),
      tokens: 1000,
      kind: KINDS[word[0]],
      mark: MARKS[word.at(-1)],
    }));
    return cache.charge(blocks, minute * MINUTE);
  };
}
const times = (count, words) => Array(count).fill(words).join(" ");

describe("Anthropic", () => {
  const open = (model = "claude-opus-5-5") => cacheWith(anthropicRules(model));

  test("writes up to the last mark, and hits only where an earlier request had one", () => {
    const send = open();
    expect(send("s* u a u* u2")).toEqual({
      plain: 1000,
      read: 0,
      written: 4000,
      writtenForHour: 0,
    });
    expect(send("s* u a u a u*").read).toBe(4000);
    expect(send("s* u a u3*").read).toBe(1000);
  });

  test.each([
    [times(18, "a"), 2000],
    [times(19, "a"), 0],
    [`${times(30, "c")} ${times(30, "r")}`, 2000],
  ])("looks back 20 positions, case %#", (between, read) => {
    const send = open();
    send("s u*");
    expect(send(`s u ${between} u*`).read).toBe(read);
  });

  test("an entry lives five minutes from its last use", () => {
    const send = open();
    expect([0, 4, 8, 14].map((minute) => send("s u*", minute).read)).toEqual([0, 2000, 2000, 0]);
  });

  test("a one-hour entry costs 2, and outlives a pause", () => {
    const send = open();
    expect(costOf(send("s u! a u*"), { read: 0.1, write: 1.25 })).toBe(4000 + 2500);
    expect(send("s u! a u*", 1).read).toBe(4000);
    expect(send("s u! a u*", 60.5)).toMatchObject({ read: 2000, written: 2000 });
    expect(send("s u a u! a u*", 61)).toMatchObject({ read: 2000, writtenForHour: 2000 });
  });

  test.each([
    ["claude-opus-5-5", 1],
    ["claude-sonnet-4-5-20250929", 2],
    ["claude-opus-4-7", 3],
    ["claude-opus-4-6", 5],
  ])("%s stores no prefix shorter than %i blocks", (model, least) => {
    const written = (size) => open(model)(`${times(size, "u")}*`).written;
    expect([1, 2, 3, 4, 5].find(written)).toBe(least);
  });
});

describe("OpenAI", () => {
  test("stores at a request's end, so an edit falls back to an earlier request or mark", () => {
    const send = cacheWith(openaiRules("gpt-5.6"));
    expect(send("s u c r c r").written).toBe(6000);
    expect(send("s u* c r c r2").read).toBe(0);
    expect(send("s u c r3", 29).read).toBe(2000);
    expect(send("s u c r3", 60).read).toBe(0);
  });

  test.each([
    [20, 2000],
    [21, 0],
  ])("looks back over %i steps: %i tokens", (steps, read) => {
    const send = cacheWith(openaiRules("gpt-6.1"));
    send("s u");
    expect(send(`s u ${times(steps, "c r")}`).read).toBe(read);
  });

  test("in explicit mode, text after the last mark is plain", () => {
    const send = cacheWith(openaiRules("gpt-6", { mode: "explicit", ttl: "12h" }));
    expect(send("s u* c r")).toMatchObject({ written: 2000, plain: 2000 });
    expect(send("s u* c r", 600).read).toBe(2000);
  });

  test("earlier models store at intervals, for nothing", () => {
    const send = cacheWith(openaiRules("gpt-5.5"));
    expect(send("s u c r c r")).toMatchObject({ plain: 6000, written: 0 });
    expect(send("s u c r c r2")).toMatchObject({ read: 4096, plain: 1904 });
  });
});
