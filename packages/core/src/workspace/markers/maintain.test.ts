import { existsSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { folder } from "../../../test/folder.ts";
import { MARKER } from "./exclusion.ts";
import { applyMarkers, checkMarkers, keepMarkers } from "./maintain.ts";

const read = (path) => readFileSync(path, "utf8");

it("writes only what differs, and never through a linked marker", async () => {
  const { root, at } = folder({
    [`same/${MARKER}`]: "\uFEFFA\r\nB\r\n",
    [`own/${MARKER}`]: "Mine.",
    [`linked/${MARKER}`]: { link: "../../victim" },
    "../victim": "intact",
  });
  const entries = ["same", "own", "linked", "a/new"].map((directory) => ({
    directory,
    guidance: directory === "own" ? undefined : "A\nB",
  }));
  const states = await applyMarkers(root, entries);
  expect(states.map(({ status }) => status)).toEqual([
    "unchanged",
    "unchanged",
    "outdated",
    "missing",
  ]);
  expect(checkMarkers(root, entries).every(({ status }) => status === "unchanged")).toBe(true);
  expect([`own/${MARKER}`, `a/new/${MARKER}`, "../victim"].map(at).map(read)).toEqual([
    "Mine.",
    "A\nB\n",
    "intact",
  ]);
});

it.each([
  ["away/x", "out of the project"],
  ["file", "not a directory"],
  ["first", "twice"],
])("writes nothing when %s cannot be marked", async (directory, why) => {
  const { root, at } = folder({ away: { link: ".." }, file: "" });
  await expect(applyMarkers(root, [{ directory: "first" }, { directory }])).rejects.toThrow(why);
  expect(existsSync(at("first"))).toBe(false);
});

it("restores every marker after work that fails", async () => {
  const before = {
    [`gen/${MARKER}`]: "Outer.\r\n",
    [`gen/a/${MARKER}`]: "Inner.",
    [`b/${MARKER}`]: "B",
  };
  const { at, write, remove, markers } = folder(before);
  const work = async () => {
    remove("gen");
    write({ [`b/${MARKER}`]: "changed" });
    throw new Error("generator broke");
  };
  await expect(
    keepMarkers(markers, [{ directory: "gen" }, { directory: "c" }], work),
  ).rejects.toThrow("broke");
  for (const [name, body] of Object.entries({ ...before, [`c/${MARKER}`]: "" }))
    expect(read(at(name))).toBe(body);
});

it("reports a marker that it cannot restore, and restores the rest", async () => {
  const { at, write, remove, markers } = folder({ [`a/${MARKER}`]: "", [`b/${MARKER}`]: "" });
  const work = async () => {
    for (const name of ["a", "b"]) remove(name);
    write({ a: { link: ".." } });
  };
  await expect(keepMarkers(markers, [], work)).rejects.toThrow(`a/${MARKER} cannot be written`);
  expect([`../${MARKER}`, `b/${MARKER}`].map(at).map(existsSync)).toEqual([false, true]);
});
