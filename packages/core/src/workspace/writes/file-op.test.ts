import { existsSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { folder } from "../../../test/folder.ts";
import { MARKER } from "../markers/exclusion.ts";
import { fileOp } from "./file-op.ts";

function setUp(start = ".") {
  const { at, view } = folder({
    [`lib/gen/${MARKER}`]: "",
    "src/a.ts": "a",
    "src/b.ts": "b",
    "src/lib": { link: "../lib" },
    "out/keep.md": "",
    "open/b.ts": "other",
    linked: { link: "open" },
    away: { link: ".." },
  });
  const policy = {
    exclusions: view(),
    rules: [{ deny: ["out/*.ts", "fresh/*.ts"] }],
    hostSettings: [],
    hasPolicy: true,
    lifecycleFile: "docs/life.md",
  };
  return { at, run: (op, path, to?) => fileOp({ op, path, to }, policy, at(start)) };
}

it("makes, moves and deletes, without following links", async () => {
  const { at, run } = setUp();
  expect(await run("mkdir", "x/y")).toEqual({ done: "Made x/y/." });
  expect(await run("move", "src/a.ts", "new/a.ts")).toEqual({
    done: "Moved src/a.ts to new/a.ts.",
  });
  expect(await run("delete", "src")).toEqual({ done: "Deleted src/." });
  const names = ["x/y", "new/a.ts", `lib/gen/${MARKER}`, "src"];
  expect(names.map((name) => existsSync(at(name)))).toEqual([true, true, true, false]);
});

it.each([
  ["delete", "lib"],
  ["delete", "."],
  ["delete", "away/x"],
  ["mkdir", `src/${MARKER}`],
  ["move", "lib", "other"],
  ["move", "lib/gen/x", "x"],
  ["move", "src/a.ts", "lib/gen/a.ts"],
  ["move", "src", "docs"],
  ["move", "src", "fresh"],
  ["move", "src/a.ts", "fresh/"],
  ["move", "src", "out/x.ts"],
  ["move", "src/a.ts", "out"],
  ["move", "src/a.ts", "lib/gen/"],
])("refuses %s %s %s", async (...args) => {
  expect(await setUp().run(...args)).toHaveProperty("refused");
});

it.each([
  ["a.ts", "utils/", "utils/a.ts"],
  ["a.ts", "deep/er/.", "deep/er/a.ts"],
  ["a.ts", "..", "../a.ts"],
  ["a.ts", "../linked", "../open/a.ts"],
  ["../open", ".", "open"],
  ["../open/", "renamed/", "renamed"],
])("from a subdirectory, moving %s to %s makes %s", async (path, to, result) => {
  const { at, run } = setUp("src");
  expect((await run("move", path, to)).done).toContain(` to ${result}.`);
  expect([path, result].map((name) => existsSync(at(`src/${name}`)))).toEqual([false, true]);
});

it("explains bad input and overwrites nothing", async () => {
  const { at, run } = setUp();
  await expect(run("move", "src/a.ts", "src/b.ts")).rejects.toThrow("already exists");
  await expect(run("move", "src/b.ts", "open")).rejects.toThrow("open/b.ts already exists");
  await expect(run("move", "src/a.ts", "src/b.ts/")).rejects.toThrow("not a directory");
  await expect(run("delete", "src/b.ts/")).rejects.toThrow("not a directory");
  await expect(run("mkdir", "src/b.ts/x")).rejects.toThrow("not a directory");
  await expect(run("move", "src", "src/in")).rejects.toThrow("into itself");
  await expect(run("move", "src")).rejects.toThrow("`to`");
  await expect(run("delete", "nothing")).rejects.toThrow("does not exist");
  expect(readFileSync(at("src/b.ts"), "utf8")).toBe("b");
});

it("lets only one of two parallel moves take a name", async () => {
  const { run } = setUp();
  const moves = ["src/a.ts", "src/b.ts"].map((path) => run("move", path, "c.ts"));
  const outcomes = (await Promise.allSettled(moves)).map(({ status }) => status);
  expect(outcomes.sort()).toEqual(["fulfilled", "rejected"]);
});
