import { mkdirSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { createProject } from "@cleardesk/harness";
import { describe, expect, it } from "vitest";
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
    expect(await names(live)).toEqual(["a/b/c/d"]);
  });

  it("learns from git of a marker past the scan's limit", async () => {
    using project = createProject({ [`a/b/c/d/${MARKER}`]: "" });
    const live = new Markers(project.directory, new MarkerScan(3)).view();
    expect(await names(live)).toEqual(["a/b/c/d"]);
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
