import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isWithin } from "../../../base/files/paths.ts";
import { createLocate } from "../diagnostics/locate.ts";
import { judgeRun } from "./judge-run.ts";

const FIXTURES = join(import.meta.dirname, "fixtures");
const fixture = (name) => readFileSync(join(FIXTURES, `${name}.txt`), "utf8");
const root = resolve("/project");

function judge(output, { exitCode = 1, closed = "generated", screen = async (text) => text } = {}) {
  const over = (path) => (isWithin(path, join(root, closed)) ? { name: closed } : undefined);
  const status = exitCode === 0 ? "passed" : "failed";
  const run = { status, exitCode, output, stdout: "", truncated: false };
  return judgeRun(run, {
    name: "check",
    locate: createLocate({ root, over, files: [], hasExclusions: false }),
    screen,
  });
}

/** Errors that the report lists, groups with one that it lists, or counts as not shown. */
function errorsAccountedFor(report) {
  const list = report
    .split("\nOther output:")[0]
    .split(/\n(?! )/)
    .slice(1);
  return list.reduce((sum, entry) => {
    if (entry.startsWith("Not shown")) return sum + Number(/(\d+) errors?/.exec(entry)?.[1] ?? 0);
    if (/^(\S+ )?warning/.test(entry)) return sum;
    return sum + 1 + Number(/(\d+) more like it/.exec(entry)?.[1] ?? 0);
  }, 0);
}

// Errors and warnings in the small and the large log. fixtures/README.md says how they were
// counted.
const FAILING = {
  tsc: [[6, 0], [121, 0], "src/order.ts:4:38 error TS2551: Property 'totl' does not exist"],
  "tsc-pretty": [[6, 0], [41, 0], "  Type 'number' is not assignable to type 'string'."],
  eslint: [[7, 1], [145, 24], "src/order.js:4:36 error no-undef: 'rate' is not defined"],
  biome: [[4, 2], [13, 8], "src/order.js:3:3 error lint/suspicious/noDebugger: This is"],
  vitest: [[4, 0], [25, 0], "test/order.test.js:5:20 FAIL order > adds tax: AssertionError"],
  jest: [[4, 0], [25, 0], "equality\n  Expected: 24\n  Received: 20"],
  "node-spec": [[4, 0], [16, 0], "Cannot find module '/project/test/missing.js'"],
  "node-tap": [[4, 0], [16, 0], "test/order.test.js:7:12 FAIL adds tax: Expected values"],
  pytest: [[3, 0], [30, 0], "generated/cart.py:2 FAIL test_empty_cart: KeyError: 'items'"],
  "pytest-collect": [[1, 0], null, "tests/test_a.py:1 error: ModuleNotFoundError"],
  "cargo-build": [[4, 1], [32, 8], "help: a field with a similar name exists\n  4 | row.total"],
  "cargo-test": [[2, 0], [32, 0], "failed\n  left: 20\n  right: 24"],
  "go-build": [[10, 0], null, "call to rate\n  have ()\n  want (int)\n  1 more like it"],
  "go-vet": [[2, 0], null, "order/order.go:8:2 error: unreachable code"],
  "go-test": [[2, 0], [28, 0], "order/order_test.go:15 FAIL TestEmptyCart: panic"],
  "go-test-verbose": [[2, 0], null, "order_test.go:9 FAIL TestTax/reduced: got 20, want 24"],
  javac: [[3, 0], [60, 0], "Order.java:4 error: cannot find symbol\n  symbol:   class Money"],
  "maven-compile": [[3, 0], [60, 0], "src/main/java/shop/Order.java:5:24 error: incompatible"],
  "maven-test": [[2, 0], [16, 0], "OrderTest.java:8 FAIL shop.OrderTest.addsTax"],
  gcc: [[3, 1], [42, 14], "src/order.c:3:7 warning -Wunused-variable: unused variable"],
  "gcc-templates-large": [[5, 0], null, "main.cpp:7:12 error: no match for ‘operator<’"],
  clang: [[3, 1], [42, 14], "  'rate' declared here (generated/row.h:2:5)"],
  dotnet: [[3, 1], [36, 12], "Order.cs:3:40 error CS0103: The name 'orderTax' does not"],
  "swift-build": [[2, 0], null, "Sources/Shop/Order.swift:4:12 error: cannot find 'rate'"],
  "context-kit": [[1, 1], null, "Tests: 3 passed, 1 failed, 2 skipped.\ntest/order.test.js:6:3"],
};

describe.each(Object.entries(FAILING))("%s", (tool, [small, large, quote]) => {
  const logs = [[tool, small], ...(large ? [[`${tool}-large`, large]] : [])];

  test.each(logs)("%s: every error is shown or counted, within budget", async (name, expected) => {
    const { status, counts, report } = await judge(fixture(name));
    expect([status, counts.errors, counts.warnings]).toEqual(["failed", ...expected]);
    expect(errorsAccountedFor(report)).toBe(counts.errors);
    const raw = Buffer.byteLength(fixture(name));
    expect(Buffer.byteLength(report)).toBeLessThanOrEqual(raw > 10_000 ? raw * 0.15 : 4000);
  });

  test("quotes the tool, whatever the line endings", async () => {
    const { report, diagnostics } = await judge(fixture(tool));
    expect(report).toContain(quote);
    const windows = await judge(`\uFEFF${fixture(tool).replaceAll("\n", "\r\n")}`);
    expect(windows.diagnostics).toEqual(diagnostics);
  });

  test("shows no source when all of it is excluded, and keeps places and messages", async () => {
    const [open, closed] = [
      await judge(fixture(tool)),
      await judge(fixture(tool), { closed: "." }),
    ];
    expect(closed.report + closed.log).not.toContain("SOURCE");
    const gist = ({ diagnostics }) => diagnostics.map(({ place, message }) => [place, message]);
    expect(gist(closed)).toEqual(gist(open));
  });
});

test.each(["vitest", "jest", "pytest"])("%s loses only the excluded frame", async (tool) => {
  const { log } = await judge(fixture(tool));
  expect(log).not.toMatch(/return (cart\.items|len\(cart)/);
  expect(log).toContain("2 * 12");
});

test("one task may run several tools", async () => {
  const tools = Object.keys(FAILING).filter((tool) => !/pretty|verbose|tap/.test(tool));
  const { counts } = await judge(tools.map(fixture).join("\n"));
  expect(counts.errors).toBe(tools.reduce((sum, tool) => sum + FAILING[tool][0][0], 0));
});

test("a missing module comes before the errors printed ahead of it", async () => {
  expect((await judge(fixture("tsc"))).report.split("\n")[1]).toContain("TS2307");
});

test("tests that vitest lists above one error each get it", async () => {
  const log = " FAIL  a.test.ts > one\n FAIL  a.test.ts > two\nError: no database\n";
  const { diagnostics } = await judge(log);
  expect(diagnostics.map(({ test, message }) => `${test} ${message}`)).toEqual([
    "one Error: no database",
    "two Error: no database",
  ]);
});

test("jest's closing summary adds no errors", async () => {
  const log = `${fixture("jest")}Summary of all failing tests\n${fixture("jest")}`;
  expect((await judge(log)).counts.errors).toBe(4);
});

describe("the verdict", () => {
  const empty = readdirSync(FIXTURES).filter((file) => /-(none|skipped)\./.test(file));
  test.each(empty)("%s is no pass", async (file) => {
    expect((await judge(fixture(file.slice(0, -4)), { exitCode: 0 })).status).toBe("no-tests");
  });

  test.each([
    ["a silent build", ""],
    ["cargo with an empty section", fixture("cargo-pass") + fixture("cargo-none")],
    ["go with a package without tests", fixture("go-pass")],
    ["vitest with skipped tests", fixture("vitest-pass")],
    ["errors printed by a command that succeeds", fixture("tsc")],
  ])("%s passes", async (_, log) => {
    expect((await judge(log, { exitCode: 0 })).status).toBe("passed");
  });

  test("a failing exit is `no-tests` only if nothing else went wrong", async () => {
    expect((await judge(fixture("pytest-none"), { exitCode: 5 })).status).toBe("no-tests");
    expect((await judge(`${fixture("maven-none")}\n[ERROR] Packaging`)).status).toBe("failed");
    expect((await judge(fixture("vitest-pass"))).status).toBe("failed");
  });
});

describe("output that is not understood", () => {
  test.each([
    ["linker", "undefined reference to `tax'"],
    ["dotnet-test", /Expected: 24\nActual: +20\n.*OrderTests\.cs:line 9/s],
    ["swift-test", "CartTests.swift:9:5: Expectation failed"],
  ])("%s needs no matcher", async (name, quote) => {
    expect((await judge(fixture(name))).report).toMatch(quote);
  });

  const steps = (amount) => Array.from({ length: amount }, (_, step) => `step ${step}\n`).join("");

  test("keeps its likely cause and its end", async () => {
    const { report } = await judge(`${steps(900)}Permission denied\n${steps(900)}gave up\n`);
    expect(report).toMatch(/Permission denied\n\[… \d+ lines\]\ngave up$/);
  });

  test("is not crowded out by warnings", async () => {
    const warnings = steps(900).replace(/step (\d+)/g, "a.c:1$1:1: warning: unused $1");
    const { report } = await judge(`the disk is full\n${warnings}`);
    expect(report).toContain("the disk is full");
  });

  test("is shown beside errors that are", async () => {
    expect((await judge(`${fixture("tsc")}the disk is full`)).report).toContain("the disk is full");
  });
});

test("messages, hints, other output and the log all pass the screen", async () => {
  const screen = async (text) => text.replaceAll("CANARY", "[withheld]");
  const log = "a.ts(1,1): error TS1: CANARY\n  CANARY too\nb.ts(1,1): error TS2: clean\nCANARY\n";
  const result = await judge(log, { screen });
  expect(JSON.stringify(result)).not.toContain("CANARY");
  expect(result.report).toContain("[withheld]\n  [withheld] too\nb.ts:1:1 error TS2: clean");
});

test("any mixture of real lines gives a report within budget", async () => {
  const lines = Object.keys(FAILING).flatMap((tool) => fixture(tool).split("\n"));
  const line = fc.oneof(fc.constantFrom(...lines), fc.string({ unit: "grapheme" }));
  const logs = fc.array(line, { maxLength: 600, size: "max" }).map((all) => all.join("\n"));
  const fits = async (log) => {
    const raw = Buffer.byteLength(log);
    const { report } = await judge(log);
    expect(Buffer.byteLength(report)).toBeLessThanOrEqual(raw > 10_000 ? raw * 0.14 : 4000);
  };
  await fc.assert(fc.asyncProperty(logs, fits), { seed: 1, numRuns: 60 });
});

describe("output that a workspace runner has prefixed", () => {
  test.each(["turbo", "pnpm-recursive"])("%s: places are those in the project", async (name) => {
    const { diagnostics, log } = await judge(fixture(name));
    expect(diagnostics.map(({ code }) => code)).toEqual(["TS2304", "TS2304"]);
    expect(JSON.stringify(diagnostics)).toMatch(/packages\/a\/src\/i\.ts.*packages\/b\/src\/i\.ts/);
    expect(log).toBe(fixture(name));
  });

  test("interleaved scripts are read apart, and excluded source stays out", async () => {
    const output = [
      "lib build$ gcc a.c",
      "app build$ gcc b.c",
      "lib build: generated/a.c:1:5: error: too few arguments",
      "app build: compiling",
      "lib build:     1 | int CANARY = f();",
    ].join("\n");
    const { report, log } = await judge(output, { closed: "lib/generated" });
    expect(report).toContain("lib/generated/a.c:1:5 error: too few arguments");
    expect(report + log).not.toContain("CANARY");
  });
});

test("a flood of short lines keeps both ends, and says what it left out", async () => {
  const { report, log } = await judge(`first\n${"y\n".repeat(300_000)}a.c:1:2: error: last`);
  expect(log).toMatch(/^first\n[^[]*\[100002 lines of output omitted\]/);
  expect(report).toContain("The middle of the output was dropped");
  expect(report).toMatch(/a\.c:1:2:? error: last/);
});
