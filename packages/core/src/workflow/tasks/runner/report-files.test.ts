import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeEach, describe, expect, test } from "vitest";
import { folder } from "../../../../test/folder.ts";
import { MARKER } from "../../../workspace/markers/exclusion.ts";
import { Markers } from "../../../workspace/markers/markers.ts";
import { runTask } from "./run-task.ts";

let root = "";
beforeEach(() => {
  ({ root } = folder({
    [`lib/gen code/${MARKER}`]: "",
    "lib/gen code/model.ts": "",
    "lib/gen code/index.ts": "",
    "index.ts": "",
    "src/app.ts": "",
  }));
});

/** The screen lets everything through, so what is withheld here is withheld by its location. */
function runWriting(text, exitCode = 1) {
  const code = `fs.writeFileSync("out.report", process.argv[1]); process.exitCode = ${exitCode}`;
  return runTask(
    "check",
    { run: [process.execPath, "-e", code, text], reports: ["*.report"] },
    { root, exclusions: new Markers(root).view(), screen: async (same) => same },
  );
}

describe("SARIF", () => {
  const read = (run) =>
    runWriting(JSON.stringify({ runs: [{ tool: { driver: { name: "scan" } }, ...run }] }));
  const at = (artifactLocation) => ({
    physicalLocation: { artifactLocation, region: { startLine: 3, snippet: { text: "CANARY" } } },
  });
  const quoting = (artifact) => ({ message: { text: "Bad\nCANARY" }, locations: [at(artifact)] });
  const url = (path) => pathToFileURL(join(root, path)).href;
  const tables = () => ({
    originalUriBaseIds: {
      ROOT: { uri: url("") },
      LIB: { uri: "lib/", uriBaseId: "ROOT" },
      GEN: { uri: "gen%20code/", uriBaseId: "LIB" },
      LOOP: { uri: "a/", uriBaseId: "LOOP" },
    },
    artifacts: [
      { location: { uri: "model.ts", uriBaseId: "GEN" } },
      { location: { uri: "inner.ts" }, parentIndex: 0 },
    ],
  });
  const MODEL = "lib/gen code/model.ts";

  test.each([
    ["a chain of bases", () => ({ uri: "model.ts", uriBaseId: "GEN" })],
    ["an artifact's index", () => ({ index: 0 })],
    ["a nested artifact", () => ({ uri: "inner.ts", index: 1 })],
    ["file:/", () => ({ uri: url(MODEL).replace("///", "/") })],
    ["FILE://localhost", () => ({ uri: url(MODEL).replace("file://", "FILE://localhost") })],
    ["escapes and dots", () => ({ uri: "src/../lib/%67en%20code/model.ts" })],
    ["a base that is not defined", () => ({ uri: "model.ts", uriBaseId: "%SRCROOT%" })],
  ])("an excluded file is known through %s", async (_, artifact) => {
    const { report } = await read({ ...tables(), results: [quoting(artifact())] });
    expect(report).toContain(`\n${MODEL}:3 warning: Bad\n  [source withheld]`);
    expect(report).not.toContain("CANARY");
  });

  test.each([
    { uri: "model.ts", uriBaseId: "LOOP" },
    { index: 7 },
    { uri: "index.ts", uriBaseId: "UNDEFINED" },
    { uri: "file:///container/model.ts" },
    { uri: "https://example.com/model.ts" },
  ])("%j might be excluded, so it is treated as such", async (artifact) => {
    const { report } = await read({ ...tables(), results: [quoting(artifact)] });
    expect(report).toContain("Bad\n  [source withheld]");
  });

  test("a permitted file keeps its whole message", async () => {
    const { report } = await read({ results: [quoting({ uri: "src/app.ts", uriBaseId: "%X%" })] });
    expect(report).toContain("src/app.ts:3 warning: Bad\n  CANARY");
  });

  test("rules give levels and templates, wherever they are defined", async () => {
    const messageStrings = { m: { text: "{1} shadows {{{0}}}, see [this](1)" } };
    const rules = [{ id: "X1", messageStrings, defaultConfiguration: { level: "error" } }];
    const driver = { rules: [{ id: "D1" }], globalMessageStrings: { g: { text: "Global {0}" } } };
    const message = { id: "m", arguments: ["a", "b"] };
    const relatedLocations = [{ id: 1, ...at({ uri: "src/app.ts" }) }];
    const override = { descriptor: { index: 0 }, configuration: { level: "error" } };
    const { diagnostics } = await read({
      tool: { driver, extensions: [{ rules }] },
      invocations: [{ executionSuccessful: true, ruleConfigurationOverrides: [override] }],
      results: [
        { rule: { index: 0, toolComponent: { index: 0 } }, message, relatedLocations },
        { ruleId: "X1/sub", ruleIndex: 0, message },
        { ruleIndex: 0, message: { id: "g", arguments: ["c"] } },
        { ruleId: "other", message: { text: "Use {{ x }}" } },
      ],
    });
    expect(diagnostics.map((one) => `${one.severity} ${one.code} ${one.message}`)).toEqual([
      "error X1 b shadows {a}, see this (src/app.ts:3)",
      "error X1/sub b shadows {a}, see [this](1)",
      "error D1 Global c",
      "warning other Use {{ x }}",
    ]);
  });

  test.each([
    [{ kind: "pass" }, 0],
    [{ kind: "review", level: "none" }, 1],
    [{ level: "none" }, 0],
    [{ baselineState: "absent" }, 0],
    [{ suppressions: [] }, 1],
    [{ suppressions: [{ kind: "inSource" }] }, 0],
    [{ suppressions: [{ status: "accepted" }, { status: "rejected" }] }, 1],
  ])("a result with %j counts as %i", async (keys, amount) => {
    const { diagnostics } = await read({ results: [{ message: { text: "x" }, ...keys }] });
    expect(diagnostics).toHaveLength(amount);
  });

  test("a tool that failed is not taken for one that found nothing", async () => {
    const failed = (keys) => read({ invocations: [{ executionSuccessful: false, ...keys }] });
    expect((await failed({})).report).toContain("error: scan did not finish");
    expect((await read({ results: null })).report).toContain("error: scan did not finish");
    const toolConfigurationNotifications = [{ level: "error", message: { text: "No such rule" } }];
    expect((await failed({ toolConfigurationNotifications })).report).toContain("No such rule");
  });
});

describe("JUnit XML", () => {
  const suite = (body, attributes = "") => `<testsuite name="s" ${attributes}>${body}</testsuite>`;
  const one = (body, attributes = "") => `<testcase name="t" ${attributes}>${body}</testcase>`;

  test.each([
    one("", 'status="notrun"'),
    one("", 'status="disabled"'),
    one("", 'status="run" result="skipped"'),
    suite("", 'tests="1" disabled="1"'),
  ])("%s did not run", async (body) => {
    const { status, counts } = await runWriting(suite(body), 0);
    expect([status, counts.tests]).toEqual(["no-tests", { passed: 0, failed: 0, skipped: 1 }]);
  });

  test.each([
    [one('<failure message="a"/><rerunFailure message="b"/>'), "FAIL s t: a"],
    [one('<failure message="a"/><error message="b"/>'), "FAIL s t: a\nFAIL s t: b"],
    [one('<skipped/><error message="in teardown"/>'), "FAIL s t: in teardown"],
    [one("<system-out>got 3</system-out>", 'status="fail"'), "FAIL s t: got 3"],
    ['<error message="no database"/>', "FAIL s: no database"],
    [suite("<system-err>no port</system-err>", 'errors="1"'), "FAIL s: no port"],
    [suite(suite(one("<failure/>", 'line="4"')), 'file="app.ts"'), "src/app.ts:4 FAIL s t: failed"],
  ])("%s is one failed test", async (body, shown) => {
    const { report } = await runWriting(suite(body));
    expect(report.split("Tests: 1 failed.\n")[1]).toBe(shown);
  });

  test("a test that passed when run again passes, with a warning", async () => {
    const { report } = await runWriting(suite(one('<flakyFailure message="late"/>')), 0);
    expect(report).toContain("Tests: 1 passed.\nwarning: s t passed only when run again: late");
  });
});
