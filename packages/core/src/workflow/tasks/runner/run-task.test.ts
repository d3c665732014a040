import { symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeEach, describe, expect, test } from "vitest";
import { folder } from "../../../../test/folder.ts";
import { applySpans } from "../../../base/text/spans.ts";
import { MARKER } from "../../../workspace/markers/exclusion.ts";
import { Markers } from "../../../workspace/markers/markers.ts";
import { Screen } from "../../../workspace/screen/screen.ts";
import { commandWithArgs } from "../../../workspace/shell/check-args.ts";
import { runTask } from "./run-task.ts";

let root = "";
beforeEach(() => {
  ({ root } = folder({
    [`generated/${MARKER}`]: "",
    "src/shop/OrderTest.java": "",
    "node_modules/plugin/index.js": "",
    "tool.js": "",
  }));
});

const run = (task, options = {}) =>
  runTask("check", task, {
    root,
    exclusions: new Markers(root).view(),
    screen: async (text) => text,
    ...options,
  });
const script = (code, keys = {}) => ({ run: [process.execPath, "-e", code], ...keys });
const IDLE = "setInterval(() => {}, 1e3)";

describe("a real node:test run", () => {
  const tests = { run: [process.execPath, "--test"], allowArgs: true };

  test("fails with the test's name and place, or passes", async () => {
    const head = "import test from 'node:test';\n";
    writeFileSync(join(root, "good.test.mjs"), `${head}test('works', () => {})`);
    writeFileSync(join(root, "bad.test.mjs"), `${head}test('breaks', () => { throw Error('no') })`);
    expect((await run(tests)).report).toMatch(/^bad\.test\.mjs:2:\d+ FAIL breaks: .*no$/m);
    const { report } = await run(tests, { args: ["good.test.mjs"] });
    expect(report).toBe("Task check passed. Tests: 1 passed.");
  });

  test.each(["spec", "tap", "junit"])("does not count a failing to-do (%s)", async (reporter) => {
    const body = "() => { throw Error('no') }";
    const source = `import test from 'node:test'; test('a', ${body}); test('b', { todo: true }, ${body})`;
    writeFileSync(join(root, "a.test.mjs"), source);
    const target = reporter === "junit" ? "a.xml" : "stdout";
    const options = [`--test-reporter=${reporter}`, `--test-reporter-destination=${target}`];
    const { counts } = await run({ run: [...tests.run, ...options], reports: ["a.xml"] });
    expect(counts).toMatchObject({ errors: 1, tests: { failed: 1 } });
  });

  test("with no tests passes only if the task allows it", async () => {
    expect(await run(tests)).toMatchObject({ status: "no-tests", exitCode: 0 });
    expect((await run({ ...tests, allowNoTests: true })).status).toBe("passed");
  });
});

test("says why a task has no exit code", async () => {
  const { report } = await run(script(IDLE, { timeoutSeconds: 0.05 }));
  expect(report).toBe("Task check did not finish (timed out after 0.05 s).");
  expect((await run({ run: ["cleardesk-no-such-program"] })).report).toMatch(
    /could not start.*ENOENT/,
  );
});

test("progress is screened, and a cancelled task keeps its output", async () => {
  const stop = new AbortController();
  const seen = [];
  const result = await run(script(`console.log("first\\nsaw CANARY"); ${IDLE}`), {
    signal: stop.signal,
    screen: async (text) => text.replace("CANARY", "nothing"),
    onProgress: (line) => seen.push(line) && stop.abort(),
  });
  expect(seen).toEqual(["saw nothing"]);
  expect(result).toMatchObject({ status: "cancelled", log: "first\nsaw nothing\n" });
});

test("with the real screen, an excluded file gives its place and message but no source", async () => {
  const source = "export const priceOfShipment = computeTariff(weight, zone) * CANARY_RATE;";
  writeFileSync(join(root, "generated", "model.ts"), `${source}\n`);
  const output = `generated/model.ts:1:32 - error TS2304: Cannot find name 'computeTariff'.

1 ${source}

Found 1 error.
${source}`;
  const closed = [{ directory: join(root, "generated"), name: "generated", guidance: "" }];
  const find = await new Screen(root).prepare(closed);
  const screen = async (text) => applySpans(text, find(text));
  const result = await run(script(`console.log(${JSON.stringify(output)}); process.exitCode = 2`), {
    screen,
  });
  expect(result.report).toContain("generated/model.ts:1:32 error TS2304: Cannot find name");
  expect(JSON.stringify(result)).not.toContain("CANARY");
});

test.each([
  ["above its position", "7 | SOURCE\n    ^\nerror: bad\n  at f (generated/model.ts:7:1)"],
  ["below its position", "E101 bad\n --> generated/model.ts:7:1\n  |\n7 | SOURCE\n  | ^"],
  [
    "in a traceback",
    'Traceback (most recent call last):\n  File "generated/model.ts", line 7\n    SOURCE\nKeyError: bad',
  ],
  ["over a caret", "generated/model.ts:7:1: W: it is bad\nSOURCE\n^^^"],
  ["over a message", "In generated/model.ts line 7:\nSOURCE\n^----^ SC1000 (warning): bad"],
  ["behind its number", "bad\n\n  generated/model.ts:7\n\n   6: a\n   7: SOURCE"],
])("an unknown tool's quotation of an excluded file is withheld %s", async (_, output) => {
  const print = (text) => run(script(`console.log(${JSON.stringify(text)}); process.exitCode = 1`));
  writeFileSync(join(root, "generated", "model.ts"), "");
  const { report, log } = await print(output);
  expect(report + log).not.toContain("SOURCE");
  expect(report).toMatch(/generated\/model\.ts:7/);
  expect(report).toContain("bad");
  expect((await print(output.replace("generated/model.ts", "tool.js"))).report).toContain("SOURCE");
});

describe("arguments", () => {
  const echo = script("console.log(process.argv.slice(1).join('|'))", { allowArgs: true });

  test("need the task's consent", async () => {
    await expect(run(script(""), { args: ["a"] })).rejects.toThrow("takes no arguments");
  });

  test("are limited in length and number", async () => {
    await expect(run(echo, { args: ["x".repeat(501)] })).rejects.toThrow("over 500");
    await expect(run(echo, { args: Array(33).fill("x") })).rejects.toThrow("at most 32");
  });

  test("reach the program unchanged", async () => {
    const args = ["test/a.py::test_b[1]", "./...", "adds tax; $(id)", "GET /orders", "generated-x"];
    expect((await run(echo, { args })).log).toBe(`${args.join("|")}\n`);
  });

  const check = (args, command = ["runner"]) =>
    commandWithArgs(args, {
      name: "test",
      task: { run: command, allowArgs: true },
      exclusions: new Markers(root).view(),
    });

  test.each([
    ["-t", "adds 1 + 1 = 2"],
    ["-t", "total === 3", "src"],
    ["-t", "/orders returns 200"],
    ["-k", "adds and not src"],
    ["--grep=a=b"],
    ["-run", "^TestTax$/reduced", "./..."],
    ["--filter", "Name=Adds|Category!=Slow"],
    ["--filter", "/adds tax/"],
    ["-Dtest=OrderTest#addsTax"],
    ["test/a.py::test_b[a=b,/c]"],
    ["adds", "--", "--exact"],
  ])("may name tests: %s %s", (...args) => {
    expect(check(args)).toEqual(["runner", ...args]);
  });

  test("a name may follow an option at the end of the command", () => {
    expect(check(["sum = 2"], ["runner", "-t"])).toEqual(["runner", "-t", "sum = 2"]);
  });

  test("npm is given `--` once, so that options reach the script", () => {
    for (const [args, command] of [
      [
        ["-t", "a"],
        ["npm", "test"],
      ],
      [
        ["--", "-t", "a"],
        ["npm", "test"],
      ],
      [
        ["--", "-t", "a"],
        ["npm", "test", "--"],
      ],
    ])
      expect(check(args, command)).toEqual(["npm", "test", "--", "-t", "a"]);
  });

  test.each([
    [["-t"], "empty"],
    [["-t", "--config"], "option"],
    [["-t", "a", "--require=./tool.js"], "option"],
    [["--grep-invert", "a"], "option"],
    [["-e", "code"], "option"],
    [["--", "--config"], "option"],
    [["-k", "@options.txt"], "file of options"],
    [["-k", "cc = other"], "setting"],
    [["-t", "SHELL = other"], "setting"],
    [["--", "--filter", "Adapters=src"], "setting"],
    [["a::=$(shell other)"], "setting"],
    [["a != other"], "setting"],
    [["-k", "generated/a.py"], "excluded"],
    [["--filter=generated"], "excluded"],
    [["--grep", tmpdir()], "leaves"],
    [["-t", "tool.js"], "could load"],
    [["-g", "src"], "could load"],
    [["--filter", "./tool"], "could load"],
    [["--filter=<rootDir>/tool"], "could load"],
    [["--filter", "plugin"], "could load"],
  ])("%j is refused", (args, cause) => {
    expect(() => check(args)).toThrow(cause);
  });

  test.each([
    ["--config", "option"],
    [" -x", "option"],
    ["+nightly", "option"],
    ["@options.txt", "file of options"],
    ["CC=other", "setting"],
    ["", "empty"],
    ["a\nb", "control"],
    ["generated", "excluded directory generated"],
    ["./generated/a.py::test", "excluded"],
    ["{src,generated}/a.ts", "excluded"],
    ["inward/a.ts", "excluded"],
    ["outward/a.ts", "leaves"],
    ["../sibling", "leave"],
    ["/elsewhere", "leaves"],
    ["~/a", "leaves"],
    ["file:///elsewhere", "leaves"],
  ])("%j is refused", async (arg, cause) => {
    symlinkSync(join(root, "generated"), join(root, "inward"), "junction");
    symlinkSync(tmpdir(), join(root, "outward"), "junction");
    await expect(run(echo, { args: [arg] })).rejects.toThrow(cause);
  });
});

describe("report files", () => {
  const reports = ["*.report"];
  const writes = (text, exit = 1) =>
    script(`fs.writeFileSync("a.report", ${text}); process.exitCode = ${exit}`, { reports });
  const fixture = (name) =>
    `fs.readFileSync(${JSON.stringify(join(import.meta.dirname, "fixtures", name))})`;

  test.each([
    [
      "surefire.xml",
      2,
      "src/shop/OrderTest.java:8 FAIL shop.OrderTest addsTax: expected: <24> but was: <20>",
    ],
    ["vitest.xml", 4, "test/order.test.js:5:20 FAIL test/order.test.js order > adds tax: expected"],
    ["biome.sarif", 3, "order.js:3:3 error lint/suspicious/noDebugger: This is an unexpected"],
  ])("%s is read each time it is written", async (name, errors, quote) => {
    await run(writes(fixture(name)));
    const { counts, report } = await run(writes(fixture(name)));
    expect(counts.errors).toBe(errors);
    expect(report).toContain(quote);
  });

  test.each([
    ["latin1", '<?xml version="1.0" encoding="ISO-8859-1"?>', "no café"],
    ["utf8", '<?xml version="1.0" encoding="utf-16"?>', "no café"],
    ["utf16le", "\uFEFF", "no café"],
    ["utf16le", "", "a.report was not read: it seems to be UTF-16 without a byte order mark"],
  ])("one in %s that starts with %j", async (encoding, head, quote) => {
    const xml = `${head}<testsuite><testcase name="a"><failure message="no café"/></testcase></testsuite>`;
    const { report } = await run(writes(`Buffer.from(${JSON.stringify(xml)}, "${encoding}")`));
    expect(report).toContain(quote);
  });

  test("one left by an earlier run is not", async () => {
    await run(writes(fixture("surefire.xml")));
    const { report } = await run(script("", { reports }));
    expect(report).toBe("Task check passed.\nThis run wrote no report matching *.report.");
  });

  test("a failure that is also printed counts once", async () => {
    const both = `(fs.writeSync(1, ${fixture("vitest.txt")}), ${fixture("vitest.xml")})`;
    expect((await run(writes(both))).counts.errors).toBe(4);
  });

  test("an empty suite is no pass", async () => {
    expect((await run(writes("'<testsuites/>'", 0))).status).toBe("no-tests");
  });

  test("many escaped characters and line breaks are decoded", async () => {
    const failure = `'<testcase name="t"><failure message="a &lt; b&#10;why"/></testcase>'`;
    const { diagnostics } = await run(
      writes(`'<testsuite>' + ${failure}.repeat(3e3) + '</testsuite>'`),
    );
    expect(diagnostics[2999]).toMatchObject({ test: "t", message: "a < b", hints: ["why"] });
  });

  test.each([
    "'<testsuite><testcase'",
    "'<html/>'",
    "'{}'",
    "''",
    "'<testsuite>'.repeat(1e4) + '</testsuite>'.repeat(1e4)",
  ])("%s is named as unreadable", async (text) => {
    expect((await run(writes(text))).report).toContain("The report a.report was not read");
  });
});
