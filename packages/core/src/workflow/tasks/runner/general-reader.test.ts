import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { condenseLog } from "../../../base/logs/condense-log.ts";
import { createLocate } from "../diagnostics/locate.ts";
import { judgeRun } from "./judge-run.ts";

const read = (file) => readFileSync(join(import.meta.dirname, "fixtures/general", file), "utf8");
const runs = Object.entries(JSON.parse(read("expected.json")));

function judge(output, { exitCode = 1, files = [], root = resolve("/project") } = {}) {
  const run = {
    status: exitCode ? "failed" : "passed",
    exitCode,
    output,
    stdout: "",
    truncated: false,
  };
  const locate = createLocate({ root, over: () => undefined, files, hasExclusions: false });
  return judgeRun(run, { name: "check", locate, screen: async (text) => text });
}

describe.each(runs.filter(([, { place }]) => place))("%s", (name, expected) => {
  const log = read(`${name}.txt`);

  test("the report has the cause, with its values and its place from the root", async () => {
    const { status, report } = await judge(log, expected);
    expect(status).toBe("failed");
    expect(report).toMatch(new RegExp(`(?<![\\w./])${expected.place}\\b`));
    for (const value of expected.values) expect(report).toContain(value);
    expect(Buffer.byteLength(report)).toBeLessThanOrEqual(4000);
    const windows = await judge(`\uFEFF${log.replaceAll("\n", "\r\n")}`, expected);
    for (const value of expected.values) expect(windows.report).toContain(value);
  });

  test("1 kB of the log has the values too", () => {
    for (const value of expected.values) expect(condenseLog(log, 1000)).toContain(value);
  });
});

test.each(runs.filter(([, { place }]) => !place))("%s has its status", async (name, expected) => {
  const { status, counts } = await judge(read(`${name}.txt`), expected);
  expect([status, counts.errors]).toEqual([expected.status, 0]);
});

test.each([
  ["no-tests", "3 examples, 0 failures, 3 pending"],
  ["no-tests", "Ran 3 tests in 0.001s\n\nOK (skipped=3)"],
  ["no-tests", " 0 pass\n 3 skip\n 0 fail\nRan 3 tests across 1 file."],
  ["no-tests", "1..1\nok 1 adds # skip"],
  ["no-tests", "100%: Checks: 0, Failures: 0, Errors: 0"],
  ["no-tests", "OK: 0 assertions (2ms)"],
  ["passed", "0 passing\na\nb\nc\nd\n12 examples, 0 failures"],
  ["passed", "  ✓ says that no tests were found\n\n  1 passing"],
  ["passed", "total 0\nFound 0 errors in 3 files, 0 skipped"],
])("a command that succeeds is %s with %j", async (status, log) => {
  expect((await judge(log, { exitCode: 0 })).status).toBe(status);
});

test.each([
  ["in src/a.ts(22,38)", "in src/a.ts:22:38"],
  ["(F) line: 22 src/a.ts", "(F) src/a.ts:22"],
  ["FAILED: a.ts<22--23>", "FAILED: src/a.ts:22"],
  ['(file "a.ts" line 22)', "(file src/a.ts:22)"],
  ["error in 'a.ts', line 22", "error in src/a.ts:22"],
  [
    "called in a.ts:3 and defined in ./a.ts on line 22",
    "called in src/a.ts:3 and defined in src/a.ts:22",
  ],
  ["  call(a.ts(22, 38))", "  call(a.ts(22, 38))"],
])("%j is shown as %j", async (line, shown) => {
  expect((await judge(line, { files: ["src/a.ts"] })).report.split("\n").at(-1)).toBe(shown);
});

test.each(["<1171> expected but was", "Wanted <1171>, which differs from"])(
  "a bare value under %j is not lost among timings",
  async (label) => {
    const timings = Array.from({ length: 200 }, (_, at) => `  test_${at}:\t.: (0.00${at})`);
    const failure = ["Failure: test_net", "src/a.ts:6:in 'net'", label, "<1234>"];
    const log = [...timings, ...failure, ...timings].join("\n");
    expect((await judge(log, { files: ["src/a.ts"] })).report).toContain(`${label}\n<1234>`);
  },
);

test("a place in two fields is joined, and bulleted passes are left out", async () => {
  const passes = Array.from({ length: 50 }, (_, at) => `* PASS: case ${at}\n`).join("");
  const log = `${passes}* FAIL: net\nsource-file: a.ts\nsource-line: 66\n${passes}`;
  const { report } = await judge(log, { files: ["src/a.ts"] });
  expect(report).toContain("* FAIL: net\nsource-file: src/a.ts:66");
  expect(report).not.toContain("case 20");
});

test("a place is given from the root even if the root has a blank in it", async () => {
  const root = resolve("/my project");
  const { report } = await judge(`Error: no\n  at f (${join(root, "a.js")}:3:1)`, {
    root,
    files: ["a.js"],
  });
  expect(report).toContain("at f (a.js:3:1)");
});
