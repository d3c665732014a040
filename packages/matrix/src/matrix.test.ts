import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { runCommand } from "./command.ts";
import { buildMatrix, renderMarkdown } from "./index.ts";

const features = [{ id: "discard", group: "Blocks", title: "Discard a block" }];
const declare = (claims) => ({
  adapter: "plug",
  host: { id: "h", name: "Host", testedVersion: "1.0.0" },
  features: claims,
});
const receiptOf = (outcomes, version = "1.0.0", feature = "discard") => ({
  hosts: { h: version },
  results: outcomes.map((passed, index) => ({ host: "h", feature, scenario: `s${index}`, passed })),
});
const build = (claims, receipt = receiptOf([true])) =>
  buildMatrix({ features, declarations: [declare(claims)], receipts: [receipt] });
const enforced = { discard: { status: "enforced" } };

describe("buildMatrix", () => {
  test.each([
    ["enforced", [true], "enforced", undefined],
    ["partial", [true], "partial", undefined],
    ["unsupported", [false], "unsupported", undefined],
    ["not-applicable", [], "not-applicable", undefined],
    ["enforced", [], "unproven", "no passing scenario"],
    ["partial", [], "unproven", "no passing scenario"],
    ["enforced", [true, false], "unproven", "failed s1"],
    ["unsupported", [false, true], "unsupported", "passed s1"],
    ["not-applicable", [true], "not-applicable", "passed s0"],
  ])("%s with results %j is shown as %s", (status, outcomes, shown, problem) => {
    const matrix = build({ discard: { status, note: "Why." } }, receiptOf(outcomes));
    expect(matrix.features[0].support.h.status).toBe(shown);
    expect(matrix.problems).toEqual(problem ? [expect.stringContaining(problem)] : []);
  });

  test.each([
    [["there is no such hook"], 0],
    [["there is no such hook", "timed out"], 1],
    [[undefined], 1],
    [[], 1],
  ])("holds an unsupported feature to its stated failure, given %j", (errors, problems) => {
    const receipt = receiptOf(errors.map(() => false));
    for (const [at, error] of errors.entries()) receipt.results[at].error = error;
    const matrix = build({ discard: { status: "unsupported", failure: "no such hook" } }, receipt);
    expect(matrix.problems).toHaveLength(problems);
  });

  test("takes no evidence from another version", () => {
    const matrix = build(enforced, receiptOf([true], "2.0.0"));
    expect(matrix.problems[0]).toContain("run on 2.0.0");
    expect(matrix.features[0].support.h.status).toBe("unproven");
  });

  test("holds declarations and results to the catalogue", () => {
    const { problems } = build(
      { typo: { status: "unsupported" } },
      receiptOf([true], "1.0.0", "other"),
    );
    expect(problems.join("\n")).toMatch(
      /"typo" is not in.*\n.*"other" is not in.*\n.*"discard" is not declared/,
    );
  });

  test("refuses partial support without a note, and a host declared twice", () => {
    expect(() => build({ discard: { status: "partial" } })).toThrow("needs a note");
    const declarations = [declare(enforced), declare(enforced)];
    expect(() => buildMatrix({ features, declarations, receipts: [] })).toThrow("twice");
  });
});

test("Markdown has a table for each group, and notes stay text", () => {
  const support = { status: "partial", note: "Not <b>\n[x](y), but `<i>`.", setting: "`shell`" };
  const matrix = build({ discard: support });
  matrix.features[0].title = "a | b";
  expect(renderMarkdown(matrix)).toContain(
    [
      "## Blocks\n",
      "| Feature | Id | Host |",
      "| --- | --- | --- |",
      "| a \\| b | `discard` | **◐ partial** (1) |\n",
      "1. Not \\<b\\> \\[x\\](y), but `<i>`. Needs: `shell`",
    ].join("\n"),
  );
});

test("Markdown opens with each host's counts, and names the hosts with no adapter once", () => {
  const other = { id: "c", name: "Codex", testedVersion: "2" };
  const declarations = [
    declare(enforced),
    { ...declare({ discard: { status: "unsupported" } }), host: other },
  ];
  const page = renderMarkdown(
    buildMatrix({ features, declarations, receipts: [receiptOf([true])] }),
  );
  expect(page).toContain("| Host | 1.0.0 | plug | 1 | 0 |\n| Codex | 2 | plug | 0 | 1 |");
  expect(page.match(/.*Cursor.*/g)).toEqual([expect.not.stringContaining("Codex")]);
});

describe("the command", () => {
  function setUp(outcomes = [true]) {
    const directory = mkdtempSync(join(tmpdir(), "cleardesk-matrix-"));
    onTestFinished(() => rmSync(directory, { recursive: true }));
    const path = (name) => join(directory, name);
    writeFileSync(path("features.json"), `\uFEFF${JSON.stringify(features)}`);
    writeFileSync(path("run.json"), JSON.stringify(receiptOf(outcomes)));
    writeFileSync(path("support.mjs"), `export const host = ${JSON.stringify(declare(enforced))};`);
    async function run(...args) {
      const lines = [];
      const print = (line) => lines.push(line);
      const inputs = [
        "--features",
        path("features.json"),
        "--receipt",
        path("run.json"),
        path("support.mjs"),
      ];
      const code = await runCommand([...inputs, ...args], { log: print, error: print });
      return { code, text: lines.join("\n") };
    }
    return { path, run };
  }

  test("prints JSON", async () => {
    const { code, text } = await setUp().run("--json");
    expect(code).toBe(0);
    expect(JSON.parse(text).features[0].support.h).toEqual({
      status: "enforced",
      scenarios: ["s0"],
    });
  });

  test.each(["matrix.md", "matrix.json"])("finds a missing or stale %s", async (name) => {
    const { path, run } = setUp();
    const page = path(name);
    expect((await run("--check", page)).code).toBe(1);
    await run("--write", page);
    const written = readFileSync(page, "utf8");
    writeFileSync(page, written.replaceAll("\n", "\r\n"));
    expect(await run("--check", page)).toEqual({ code: 0, text: "" });
    writeFileSync(page, written.replace("1.0.0", "0.9.0"));
    expect(await run("--check", page)).toEqual({ code: 1, text: expect.stringContaining("stale") });
  });

  test("fails on an unproven claim", async () => {
    expect(await setUp([false]).run()).toEqual({
      code: 1,
      text: expect.stringContaining("failed s0"),
    });
  });

  test.each([["--nope"], ["absent.json"], ["absent-package/support"]])(
    "names bad input: %s",
    async (arg) => {
      expect(await setUp().run(arg)).toEqual({ code: 2, text: expect.stringContaining(arg) });
    },
  );

  test("names the file of an invalid declaration", async () => {
    const { path, run } = setUp();
    const { code, text } = await run(path("run.json"));
    expect([code, text]).toEqual([
      2,
      expect.stringContaining("run.json is not a valid declaration"),
    ]);
  });
});
