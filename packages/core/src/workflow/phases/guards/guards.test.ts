import { existsSync, readFileSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { startingPoint } from "../evidence/base.ts";
import { makeProject } from "../gate/fixtures/project.js";

const tasks = { test: { run: [process.execPath, "test/run.cjs"] } };
const guarded = (guard, files, options) =>
  makeProject({ tasks, phases: [{ name: "code", gate: [guard] }] }, files, options);
const findings = async (project, options) => (await project.gate("code", options)).findings;
const CLOSED = { "generated/.agent-no-read.md": "" };

describe("scope", () => {
  test("sees edits, deletions, moves and untracked files, and forbidden wins", async () => {
    const allow = ["src", "lib/*", "app/(shop)/**", "app/[id]/**"];
    const files = { "a.txt": "a", "src/k.ts": "", ".gitignore": "dist", ...CLOSED };
    const project = guarded({ guard: "scope", allow, deny: ["src/k.ts"] }, files);
    project.git("mv", "a.txt", "src/a.txt");
    project.write({ "src/k.ts": "x", "é b": "", "dist/x": "", "generated/Order.ts": "" });
    project.write({ "lib/a": "", "lib/b/c": "", "app/(shop)/a": "", "app/[id]/a": "" });
    expect((await findings(project)).replace(/\. Undo.*/g, "").split("\n")).toEqual([
      "scope: a.txt was deleted outside the scope",
      "scope: a file in the excluded directory generated/ was added outside the scope",
      "scope: lib/b/c was added outside the scope",
      "scope: src/k.ts was edited but must not change",
      "scope: é b was added outside the scope",
    ]);
  });
});

describe("the base", () => {
  const guard = { guard: "scope", allow: ["src"] };

  test("keeps work that was committed midway, even the first commit", async () => {
    for (const commit of [true, false]) {
      const project = guarded(guard, {}, { commit });
      const start = await startingPoint(project.root);
      project.save({ stray: "" });
      expect(await findings(project, { start })).toContain("stray was added");
      project.git("checkout", "--detach");
      expect(await findings(project, { start })).toContain("stray was added");
      project.write({ stray: null });
      expect(await findings(project, { start })).toBe("");
    }
  });

  test("leaves out what a branch merged in from the trunk", async () => {
    const project = guarded(guard);
    const start = await startingPoint(project.root);
    project.git("branch", "work");
    project.save({ theirs: "" });
    project.git("checkout", "work");
    project.save({ ours: "" });
    const only = /^scope: ours was added[^\n]*$/;
    expect(await findings(project, { base: "main" })).toMatch(only);
    project.git("merge", "main", "-m", "Merge");
    for (const options of [{}, { start }]) expect(await findings(project, options)).toMatch(only);
  });

  test("must exist", async () => {
    const project = guarded(guard);
    await expect(findings(project, { base: "--all" })).rejects.toThrow("is not a commit");
    await expect(findings(project, { start: "1".repeat(40) })).rejects.toThrow("full history");
    project.write({ ".git": null });
    await expect(findings(project)).rejects.toThrow("not in a git repository");
  });
});

const token = (letter) => `key = "${"ghp"}_${`${letter}1B2c3`.repeat(6)}"\n`;

test("secrets count in added lines only, and are never shown", async () => {
  const project = guarded(
    { guard: "secrets", ignore: ["samples"] },
    { old: token("a"), ...CLOSED },
  );
  project.write({ old: `more\r\n${token("a").trim()}\r\n`, "samples/key": token("b") });
  expect(await findings(project)).toBe("");
  project.write({ old: token("a") + token("c"), "generated/Keys.ts": token("d") });
  expect((await findings(project)).replace(/\. Remove.*/g, "").split("\n")).toEqual([
    "secrets: a file in the excluded directory generated/ adds a secret",
    "secrets: old:2 adds a secret (github)",
  ]);
});

describe.each(["", "app"])("secrets in the history, with the root at top/%s", (below) => {
  const prose = "a line of text that makes this file recognisable\n".repeat(9);
  async function setUp(files = {}, commit = true) {
    const project = guarded({ guard: "secrets", ignore: ["samples"] }, files, { below, commit });
    const start = await startingPoint(project.root);
    const found = async () =>
      (await findings(project, { start }))
        .replace(/secrets: |\b\w{10}(?=,)|\. .*/g, "")
        .split("\n");
    return { ...project, found };
  }

  test("count once, though renamed, edited or removed since", async () => {
    const { save, write, git, found } = await setUp({ old: prose + token("a"), ...CLOSED });
    save({ old: null, moved: prose + token("a"), "samples/key": token("b"), image: "\0\xff" });
    save({ moved: null, "a b": prose + token("c"), "generated/Keys.ts": token("d") });
    save({ "a b": null, c: `${prose + token("c")}more\n`, "generated/Keys.ts": null });
    save({ c: token("e"), old: prose + token("a") });
    write({ staged: token("f") });
    git("add", "-A");
    write({ staged: "" });
    expect(await found()).toEqual([
      "c:1 adds a secret (github)",
      "In commit , a b:10 adds a secret (github)",
      "In commit , a file in the excluded directory generated/ adds a secret",
      "As staged, staged:1 adds a secret (github)",
    ]);
  });

  test("count on a merged branch and in the merge itself", async () => {
    const { save, git, found } = await setUp({ a: "a\n" });
    git("checkout", "-b", "side");
    save({ side: token("a") });
    save({ side: null, b: "" });
    git("checkout", "main");
    save({ c: "" });
    git("merge", "--no-commit", "side");
    save({ a: token("b") });
    save({ a: "a\n" });
    expect(await found()).toEqual([
      "In commit , side:1 adds a secret (github)",
      "In commit , a:1 adds a secret (github)",
    ]);
  });

  test("count in a repository's first commit", async () => {
    const { save, found } = await setUp({}, false);
    expect(await found()).toEqual([""]);
    save({ a: Buffer.from(`\uFEFF${token("a")}`, "utf16le") });
    save({ a: null });
    expect(await found()).toEqual(["In commit , a:1 adds a secret (github)"]);
  });
});

describe("dependencies", () => {
  const manifest = (dependencies, more) => JSON.stringify({ dependencies, ...more });
  const files = { "package.json": manifest({ a: "1" }), "yarn.lock": "", "Cargo.toml": "[x]\n" };
  test.each([
    [{ "package.json": manifest({ a: "1" }, { scripts: { x: "y" } }) }, /^$/],
    [{ "package.json": manifest({ a: "1", "@s/ok": "1" }), "yarn.lock": "ok" }, /^$/],
    [{ "package.json": manifest({ a: "2", "@s/ok": "1", b: "1" }) }, /changes: a, b\./],
    [{ "package.json": "{" }, /package.json has unplanned/],
    [{ "yarn.lock": "x" }, /yarn.lock was edited with no manifest change/],
    [{ "Cargo.toml": '[x]\r\n# why\r\nserde = "1"\r\n', "Cargo.lock": "x" }, /^$/],
    [{ "Cargo.toml": '[x]\nserde_json = "1"\n' }, /Cargo.toml has unplanned/],
    [{ "api/requirements-dev.txt": "flask==3" }, /requirements-dev.txt has unplanned/],
    [{ "pom.xml": "<project/>" }, /^$/],
  ])("%j", async (change, expected) => {
    const allow = ["@s/ok@1", "serde", "pom.xml"];
    const project = guarded({ guard: "dependencies", allow }, files);
    project.write(change);
    expect(await findings(project)).toMatch(expected);
  });
});

describe("the test probe", () => {
  const probe = { guard: "test-probe", task: "test" };
  const expects = (value, from = "../src/a.cjs") =>
    `require("dep"); require("assert").ok(require("${from}") ${value});`;
  const FILES = {
    ".gitignore": "node_modules\n.env\ngenerated\n",
    "node_modules/dep/index.js": "",
    "src/a.cjs": "module.exports = 1;",
    "src/gone.cjs": "",
    "test/run.cjs": expects("=== 1"),
  };
  const CHANGE = { "src/a.cjs": "module.exports = 2;", "src/gone.cjs": null, "src/new.cjs": "" };

  test.each(["", "apps/shop"])(
    "passes a real test and touches nothing (in '%s')",
    async (below) => {
      const project = guarded(probe, FILES, { below });
      project.write({ ...CHANGE, "test/run.cjs": expects("=== 2") });
      project.git("add", join(below, "test"));
      const status = project.git("status", "--short");
      const index = () => readFileSync(join(project.root, below ? "../.." : "", ".git/index"));
      const before = index();
      utimesSync(join(project.root, ".gitignore"), 1, 1);
      expect(await findings(project)).toBe("");
      expect(index()).toEqual(before);
      expect(project.git("status", "--short")).toBe(status);
      expect(existsSync(join(project.root, "node_modules/dep/index.js"))).toBe(true);
      expect(project.ran.map(({ cwd }) => existsSync(cwd))).toEqual([false, false]);
    },
  );

  test("fails a test that passes either way, one that fails, and no change", async () => {
    const project = guarded(probe, FILES, { below: "app" });
    expect(await findings(project)).toContain("Nothing has changed");
    project.write(CHANGE);
    expect(await findings(project)).toContain("does not pass in a copy");
    project.write({ "test/run.cjs": expects("> 0") });
    expect(await findings(project)).toContain("passes without the source change too");
  });

  test("follows a workspace's links into the copy, with closed and listed files", async () => {
    const project = guarded({ ...probe, copy: [".env"] }, { ...FILES, ...CLOSED, ".env": "" });
    symlinkSync(join(project.root, "src"), join(project.root, "node_modules/own"), "junction");
    const needs = 'require("../generated/b.cjs"); require("fs").statSync(".env");';
    project.write({ ...CHANGE, "generated/b.cjs": "" });
    project.write({ "test/run.cjs": needs + expects("=== 2", "own/a.cjs") });
    expect(await findings(project)).toBe("");
    project.write({ "generated/b.cjs": "throw 1" });
    expect(await findings(project)).toMatch(/^[^\n]*does not pass in a copy[^\n]*$/);
  });

  test("cleans up when the task throws", async () => {
    const project = guarded(probe, FILES);
    project.write(CHANGE);
    const run = (_, cwd) => Promise.reject(cwd);
    const scratch = await findings(project, { run }).catch((cwd) => cwd);
    expect(scratch).toContain("cleardesk-");
    expect(existsSync(scratch)).toBe(false);
  });
});
