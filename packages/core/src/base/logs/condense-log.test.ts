import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { condenseLog } from "./condense-log.ts";
import { tidyOutput } from "./tidy-output.ts";

const times = (amount, line) => Array.from({ length: amount }, (_, at) => line(at)).join("\n");
/** A word of letters alone, so that nothing but its place tells that it is a name. */
const word = (number) =>
  number
    .toString(26)
    .replace(/\d/g, (digit) => "qrstuvwxyz"[digit])
    .padEnd(4, "a");

describe("tidyOutput", () => {
  test.each([
    ["\x1b[1;31merror\x1b[0m\x1b(B: no\x07", "error: no"],
    ["\x1b]0;title\x07\x1b[?25ldone\x1b[?25h", "done"],
    ["\x1b]8;;https://example.com/r\x1b\\rule\x1b]8;;\x1b\\", "rule (https://example.com/r)"],
    ["got 10%\rgot 55%\r\x1b[Kgot all\r\nnext", "got all\r\nnext"],
    ["wait 3\x1b[1Gwait 2\x1b[1Gwait 1\n", "wait 1\n"],
    ["at 10\b\b20", "at 20"],
    ["error at 10%\rgot 20%\rdone", "error at 10%\rdone"],
  ])("%j becomes %j", (text, tidy) => expect(tidyOutput(text)).toBe(tidy));

  test.each(["", "a  \r\n\r\n\tb\n", "\uFEFFid,1/2/2020\rid,1/3/2020\r", "first\rsecond\n"])(
    "%j has nothing to strip",
    (text) => expect(tidyOutput(text)).toBe(text),
  );
});

describe("condenseLog", () => {
  test("only tidies what fits", () => {
    expect(condenseLog("a\n\n\x1b[1ma\x1b[0m\n", 100)).toBe("a\n\na\n");
  });

  test("keeps the error with its context and the summary, and marks the gaps", () => {
    const passes = times(300, (at) => `  ✓ reports error ${word(at)}`);
    const failure = "Error: totals differ\nexpected: 24\n  at total (src/cart.js:5:9)";
    expect(condenseLog(`${passes}\n${failure}\n${passes}\n600 passed, 1 failed\n`, 1000)).toBe(
      `[… 300 lines]\n${failure}\n[… 300 lines]\n600 passed, 1 failed`,
    );
  });

  test("keeps a rare finding among repeats, which it counts", () => {
    const log = times(200, (at) =>
      at === 90
        ? "b.py:7:1: Undefined variable rate"
        : `a.py:${at + 1}:1: Unused variable ${word(at)}`,
    );
    const short = condenseLog(log, 600);
    expect(short).toContain("b.py:7:1: Undefined variable rate");
    const counted = Number(/\[(\d+) more like this\]/.exec(short)[1]);
    expect(counted + short.match(/Unused/g).length).toBe(199);
  });

  test("keeps a rare line that has no alarming word, and collapses a counter", () => {
    const steps = times(5000, (at) => `copied block ${at}`);
    const short = condenseLog(`${steps}\nthe disk is full\n${steps}`, 16_000);
    expect(short).toContain("the disk is full");
    expect(short).toMatch(/\[99\d\d more like this\]/);
    expect(short.length).toBeLessThan(400);
  });

  test("keeps a rare message that has no position, among names that all differ", () => {
    const log = times(200, (at) =>
      at === 90
        ? "  ^ An attribute is given twice [id]"
        : `  ◌ ${word(at)} ${word(at * 7)}\n  ^ Use double quotes [class]`,
    );
    expect(condenseLog(log, 800)).toContain("given twice");
  });

  test("keeps a value that stands under its label", () => {
    const failure = (at) =>
      `Error: no\n  at a.js:${at + 1}:1\nActual:\n${2093 + at}\nExpected:\n2417`;
    const log = times(40, (at) => `${failure(at)}\n${times(20, (step) => step)}`);
    expect(condenseLog(log, 400)).toContain("Actual:\n2093\nExpected:\n2417");
  });

  test.each([", ", ",\n"])("shows where two large values part, joined by %j", (joint) => {
    const value = (odd) =>
      times(200, (at) => (at === 120 ? odd : word(at))).replaceAll("\n", joint);
    const log = `Error: no\n  at a.js:1:1\nActual: [${value(2093)}]\nExpected: [${value(2417)}]`;
    expect(condenseLog(log, 700)).toMatch(/2093.*2417/s);
  });

  test("fills the budget with both ends of a listing", () => {
    const short = condenseLog(
      times(5000, (at) => `src/${word(at)}.ts`),
      4000,
    );
    expect(short.length).toBeGreaterThan(3600);
    expect(short).toMatch(/^src\/qaaa\.ts\n.*\[… \d+ lines\]\n.*\.ts$/s);
  });

  test("finds the error in one huge line", () => {
    const filler = "x".repeat(1e5);
    expect(condenseLog(`${filler} error: no quota ${filler}`, 1000)).toContain("error: no quota");
  });

  test("never passes its budget", () => {
    const known = [
      "",
      "error: é",
      "a.c:1: warning: x",
      "  at f (b.js:2:3)",
      "ok 1",
      "😀".repeat(300),
    ];
    const line = fc.oneof(fc.constantFrom(...known), fc.string({ unit: "grapheme" }));
    const fits = (lines, budget) => {
      const short = condenseLog(lines.join("\n"), budget);
      expect(Buffer.byteLength(short)).toBeLessThanOrEqual(budget);
      expect(short.isWellFormed()).toBe(true);
    };
    const lines = fc.array(line, { maxLength: 200, size: "max" });
    fc.assert(fc.property(lines, fc.oneof(fc.nat(60), fc.nat(3000)), fits), {
      seed: 1,
      numRuns: 100,
    });
  });
});
