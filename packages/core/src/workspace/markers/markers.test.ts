import { existsSync, mkdirSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { folder } from "../../../test/folder.ts";
import { reachesExclusion } from "../search/search.ts";
import { MARKER } from "./exclusion.ts";
import { MarkerScan } from "./marker-scan.ts";
import { Markers } from "./markers.ts";

const names = async (view) => (await view.all()).map(({ name }) => name);

describe("over", () => {
  const files = {
    [`gen/${MARKER}`]: "\uFEFF Use the docs.\r\nThanks.\r\n",
    [`gen/inner/${MARKER}`]: "Nearer.",
    "gen/sub/a.ts": "",
    "gen/sub/out": { link: "../../src/a.ts" },
    "src/a.ts": "",
    "general/a.ts": "",
    into: { link: "gen/sub" },
    dangling: { link: "gen/new/file.ts" },
    loop: { link: "loop" },
    up: { link: ".." },
    [`../${MARKER}`]: "",
    [`../other/${MARKER}`]: "",
    away: { link: "../other" },
  };

  it.each([
    ["gen", "gen"],
    ["gen/sub/a.ts", "gen"],
    ["gen/sub/a.ts/below/a/file", "gen"],
    ["gen/no/such/file", "gen"],
    ["gen/inner/x", "gen/inner"],
    ["into/a.ts", "gen"],
    ["into/out", "gen"],
    ["into/../b.ts", "gen"],
    ["missing/../into/a.ts", "gen"],
    ["dangling", "gen"],
    ["away/x", "../other"],
    ["up/project/gen/x", "gen"],
    ["src/a.ts", undefined],
    ["gen/../src/a.ts", undefined],
    ["general/a.ts", undefined],
    ["loop/x", undefined],
    ["up/project/src/a.ts", undefined],
    ["../unmarked/x", undefined],
    ["src/nul\0", undefined],
  ])("puts %j under %s", (path, name) => {
    const { root, view } = folder(files);
    expect(view().over(`${root}/${path}`)?.name).toBe(name);
  });

  it("gives the nearest marker's text, tidied", () => {
    const { at, view } = folder(files);
    expect(view().over(at("gen/x"))?.guidance).toBe("Use the docs.\nThanks.");
    expect(view().over(at("gen/inner/x"))?.guidance).toBe("Nearer.");
  });

  it("counts any kind of marker, and reads only a file, in part", () => {
    const { at, view } = folder({
      secret: "secret",
      [`link/${MARKER}`]: { link: "../secret" },
      [`dangling/${MARKER}`]: { link: "nowhere" },
      [`folder/${MARKER}/x`]: "",
      [`huge/${MARKER}`]: "x".repeat(1e6),
    });
    for (const name of ["link", "dangling", "folder"])
      expect(view().over(at(name))?.guidance).toBe("");
    expect(view().over(at("huge"))?.guidance).toHaveLength(8192);
  });

  it("judges an endless path by its start", () => {
    const { at, view } = folder({ [`shut/${MARKER}`]: "" });
    const tail = "a/".repeat(1e5);
    expect([tail, `shut/${tail}`].map((path) => view().over(at(path))?.name)).toEqual([
      undefined,
      "shut",
    ]);
  });
});

describe("a view", () => {
  it("follows markers that come and go, in directories it has long known", async () => {
    const { at, write, remove, view } = folder({ "node_modules/a/b/x": "", "src/x": "" });
    await delay(120);
    const live = view();
    expect(await names(live)).toEqual([]);
    for (const name of ["node_modules/a/b", "src/new/deep", "src/new/deep"]) {
      write({ [`${name}/${MARKER}`]: "" });
      expect([await names(live), live.over(at(name))?.name]).toEqual([[name], name]);
      remove(`${name}/${MARKER}`);
      expect([await names(live), live.over(at(name))]).toEqual([[], undefined]);
    }
  });

  it("is closed whole by a marker at the root", async () => {
    const { at, view } = folder({ [MARKER]: "", [`gen/${MARKER}`]: "" });
    expect([await names(view()), view().over(at("x"))?.name]).toEqual([["."], "."]);
  });

  it("closes configured and held directories that have no marker", async () => {
    const { at, view } = folder({ "real/x": "", alias: { link: "real" } });
    const live = view({
      configured: [{ directory: "alias", guidance: "Ask." }, { directory: "not/yet" }],
      held: [{ directory: at("was"), name: "was", guidance: "Held." }],
    });
    expect(await names(live)).toEqual(["not/yet", "real", "was"]);
    expect(live.over(at("real/x"))?.guidance).toBe("Ask.");
    expect(live.over(at("was/x"))?.guidance).toBe("Held.");
  });

  it("opens one directory for one view, and keeps the markers inside it", async () => {
    const { at, view } = folder({ [`gen/${MARKER}`]: "", [`gen/a/b/${MARKER}`]: "" });
    const open = view({ opened: [at("gen")], configured: [{ directory: "gen" }] });
    expect(open.over(at("gen/a/x"))).toBeUndefined();
    expect(await names(open)).toEqual(["gen/a/b"]);
    expect(await names(view())).toEqual(["gen"]);
  });

  it("still closes a marker that lies past the scan's limit", async () => {
    const { root, at } = folder({ [`a/b/c/d/${MARKER}`]: "" });
    const live = new Markers(root, new MarkerScan(3)).view();
    expect([await names(live), live.partial]).toEqual([[], true]);
    expect(await reachesExclusion(root, live)).toBe(true);
    expect(live.over(at("a/b/c/d/x"))?.name).toBe("a/b/c/d");
  });

  it("misses no marker among 62,000 directories, though ignored and added later", async () => {
    const { at, write, view } = folder({ ".gitignore": "node_modules" });
    for (let index = 0; index < 62_000; index++)
      mkdirSync(at(`node_modules/p${index % 250}/d${index}`), { recursive: true });
    const live = view();
    expect([await names(live), live.partial]).toEqual([[], false]);
    write({ [`node_modules/p249/d61999/deep/${MARKER}`]: "" });
    expect([await names(live), live.partial]).toEqual([["node_modules/p249/d61999/deep"], false]);
  }, 120_000);

  it("knows without a walk what it was told, and nothing that an earlier walk found", async () => {
    const { view } = folder({
      [`gen/${MARKER}`]: "",
      [`../sdk/${MARKER}`]: "",
      l: { link: "../sdk" },
    });
    const held = await view().all();
    expect(view().known()).toEqual([]);
    const known = view({ held, configured: [{ directory: "x" }] }).known();
    expect(known.map(({ name }) => name)).toEqual(["gen", "x", "../sdk"]);
  });

  it("reports names that are almost a marker's, where they leave a directory open", async () => {
    const misses = [
      `${MARKER}.txt`,
      "agent-no-read.md",
      ".agent-no-read",
      ".agent_no_read.md",
      ".agents-noread.md",
      ".agent-no-read (1).md",
      ".Agent-No-Read.MD",
    ].map((name, index) => `d${index}/${name}`);
    const others = [
      `gen/${MARKER}`,
      `gen/${MARKER}~`,
      "gen/a/.agent-no-read",
      "set/.agent-no-read",
      "agent-no-read.ts",
    ];
    const { at, view } = folder(
      Object.fromEntries([...misses, ...others].map((name) => [name, ""])),
    );
    const live = view({ configured: [{ directory: "set" }] });
    await live.all();
    // Where the disk ignores letter case, the last one is a marker.
    expect(live.nearMisses).toEqual(misses.slice(0, existsSync(at("D0")) ? -1 : undefined).map(at));
  });

  it("does not answer from a scan that began before the call", async () => {
    const { at, write, view } = folder();
    for (let index = 0; index < 1500; index++) mkdirSync(at(`d${index}`));
    const early = view().all();
    await new Promise(setImmediate);
    write({ [`new/${MARKER}`]: "" });
    expect(await names(view())).toEqual(["new"]);
    await early;
  });
});

describe("a marker outside the project", () => {
  const SDK = { [`../../libs/sdk/${MARKER}`]: "", "../../libs/sdk/deep/order.ts": "" };
  const beside = (files) => folder({ ...SDK, ...files }, "mono/packages/app");

  it.each(
    Object.entries({
      "a link to it": { generated: { link: "../../libs/sdk" } },
      "a link into it": { "a/b/c": { link: "../../../../libs/sdk/deep" } },
      "a link to a parent": { libs: { link: "../../libs" } },
      "a linked file": { "order.ts": { link: "../../libs/sdk/deep/order.ts" } },
      "a dangling link": { "new.ts": { link: "../../libs/sdk/not/yet.ts" } },
      "a package manager's link": { "node_modules/@x/sdk": { link: "../../../../libs/sdk" } },
      "a chain": { a: { link: "../hop" }, "../hop": { link: "../libs/sdk" } },
      "a link in a linked directory, among loops": {
        a: { link: "../web" },
        self: { link: "self" },
        "../web/back": { link: "../app" },
        "../web/sdk": { link: "../../libs/sdk" },
      },
      "the repository": { "../../.git/HEAD": "" },
      "the repository above a submodule": { ".git": "gitdir: x", "../../.git/HEAD": "" },
      "a pnpm workspace": { "../../pnpm-workspace.yaml": "" },
      "an npm workspace": { "../../package.json": '{ "workspaces": ["*/*"] }' },
      "a Cargo workspace": { "../../Cargo.toml": "[workspace]\r\n" },
      "a Go workspace of clones": { ".git/HEAD": "", "../../go.work": "" },
      "a repository with a marker above the project": {
        "../../.git/HEAD": "",
        [`../${MARKER}`]: "",
      },
    }),
  )("is listed through %s", async (_, files) => {
    expect(await names(beside(files).view())).toEqual(["../../libs/sdk"]);
  });

  it.each(
    Object.entries({
      "a mere neighbour": { "../../package.json": "{}" },
      "a clone inside another repository": { ".git/HEAD": "", "../../.git/HEAD": "" },
      "a link to the whole disk": { disk: { link: "/" } },
    }),
  )("is not listed for %s", async (_, files) => {
    expect(await names(beside(files).view())).toEqual([]);
  });

  it("is not looked for in the home folder, though that is linked and a repository", async () => {
    const { at, view } = beside({ home: { link: "../.." }, "../../.git/HEAD": "" });
    vi.stubEnv("HOME", at("../..")).stubEnv("USERPROFILE", at("../.."));
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(await names(view())).toEqual([]);
  });
});

it("lets a glob close a dependency's file only with its folder, or by naming it", () => {
  const { at } = folder({});
  const isClosed = (glob, path) =>
    new Markers(at(".")).view({ configured: [{ files: [glob] }] }).over(at(path)) !== undefined;
  expect(isClosed("**/*_pb.js", "src/a_pb.js")).toBe(true);
  expect(isClosed("**/*_pb.js", "app/node_modules/lib/a_pb.js")).toBe(false);
  expect(isClosed("**/*_pb2.py", ".venv/lib/python3/site-packages/lib/a_pb2.py")).toBe(false);
  expect(isClosed("app/**", "app/node_modules/lib/a.js")).toBe(true);
  expect(isClosed("node_modules/lib/*.js", "node_modules/lib/a.js")).toBe(true);
});
