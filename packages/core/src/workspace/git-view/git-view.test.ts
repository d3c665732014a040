import { chmodSync, existsSync, readFileSync, utimesSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createProject } from "@cleardesk/harness";
import { expect, onTestFinished, test, vi } from "vitest";
import { Markers } from "../markers/markers.ts";
import { gitView } from "./git-view.ts";

const FILES = {
  "generated/.agent-no-read.md": "Use the docs.",
  "generated/CANARY.ts": "CANARY one\n",
  "src/app.ts": "first\n",
  "src/still.ts": "unchanged\n",
};

function setUp(files = FILES, below = ".", start = below) {
  const project = createProject(files, { commit: true });
  onTestFinished(project.remove);
  const markers = new Markers(join(project.directory, below));
  const view = (action, more = {}) =>
    gitView(
      { action, ...more },
      { exclusions: markers.view(), directory: join(project.directory, start) },
    );
  const commit = () => {
    project.git("add", "--all");
    project.git("commit", "--message=Change");
  };
  return { ...project, view, commit };
}

function expectPruned(text: string, shown: string) {
  expect(text).toContain(shown);
  expect(text).not.toContain("CANARY");
}

test("each action shows permitted changes alone", async () => {
  const { write, git, view, commit } = setUp();
  write({
    "generated/CANARY.ts": "CANARY two\n",
    "generated/CANARY2": "",
    "src/app.ts": "second\n",
  });
  expectPruned(await view("status"), " M src/app.ts");
  expectPruned(await view("diff"), "-first\n+second");
  expectPruned(await view("blame", { path: "src/app.ts" }), "second");
  git("add", "--all");
  expectPruned(await view("diff", { staged: true }), "+second");
  commit();
  expect(await view("diff")).toMatch(/^No changes/);
  expectPruned(await view("diff", { revision: "HEAD~1...HEAD", path: "src" }), "+second");
  expectPruned(await view("show"), "+second");
  expectPruned(await view("show", { revision: "HEAD~1" }), "+first");
  expect(await view("show", { revision: "HEAD~1:src/app.ts" })).toBe("first");
  expect(await view("show", { revision: "HEAD:" })).toBe("generated\nsrc");
  expect(await view("show", { revision: "HEAD:src" })).toBe("src/app.ts\nsrc/still.ts");
  expect(await view("log")).toMatch(/: Change\n.*: Start$/);
  write({ "generated/CANARY.ts": "CANARY three\n" });
  commit();
  expectPruned(await view("show"), "Change\n\nNo changes outside");
});

test("excluded paths, object ids, options and pathspec magic are not served", async () => {
  const { git, view, directory } = setUp();
  for (const query of [{ path: "generated/CANARY.ts" }, { revision: "HEAD:src/../generated" }])
    for (const action of ["show", "blame", "diff", "log"])
      expectPruned(await view(action, query), "generated/ is excluded");
  for (const object of ["HEAD:generated/CANARY.ts", "HEAD:generated"])
    for (const action of ["show", "diff"])
      await expect(view(action, { revision: git("rev-parse", object) })).rejects.toThrow(
        "not a commit",
      );
  await expect(view("diff", { revision: "--output=made" })).rejects.toThrow("no options");
  await expect(view("show", { revision: "nowhere" })).rejects.toThrow("not a commit");
  await expect(view("diff", { path: ".." })).rejects.toThrow("inside the project");
  await expect(view("push")).rejects.toThrow("action must be");
  for (const path of ["--output=made", ":(glob)**", "gen*", "*/CANARY.ts"])
    for (const action of ["status", "diff", "log", "show", "blame"])
      await expect(view(action, { path })).rejects.toThrow("No file matches");
  expect(existsSync(join(directory, "made"))).toBe(false);
});

test("moves across the boundary, and of the directory itself, reveal nothing", async () => {
  const { git, view, commit } = setUp({
    ...FILES,
    "src/in.ts": "CANARY moved\n",
    "generated/CANARY_out.ts": "now open\n",
  });
  git("mv", "src/in.ts", "generated/CANARY_in.ts");
  git("mv", "generated/CANARY_out.ts", "src/out.ts");
  expectPruned(await view("status"), "src/out.ts");
  commit();
  expectPruned(await view("show"), "+now open");
  expectPruned(await view("blame", { path: "src/out.ts" }), "now open");
  git("mv", "generated", "renamed");
  expectPruned(await view("status"), "## main");
  commit();
  expectPruned(await view("show"), "No changes");
  expectPruned(await view("show", { revision: "HEAD~1:generated/CANARY.ts" }), "is excluded");
});

test("a project below the repository's top sees only itself", async () => {
  const inner = Object.entries(FILES).map(([name, text]) => [`app/${name}`, text]);
  const { write, view } = setUp({ ...Object.fromEntries(inner), "CANARY.md": "CANARY" }, "app");
  write({ "CANARY.md": "CANARY 2", "app/generated/CANARY.ts": "", "app/src/app.ts": "second\n" });
  expectPruned(await view("status"), " M src/app.ts");
  expectPruned(await view("diff"), "+++ b/src/app.ts");
  expectPruned(await view("show"), "+first");
  expect(await view("show", { revision: "HEAD:src/app.ts" })).toBe("first");
  expect(await view("show", { revision: "HEAD:" })).toBe("generated\nsrc");
});

test.each([".", "app/[id]", "src"])(
  "started in %s, printed paths work when given back",
  async (start) => {
    const names = [
      "top.md",
      "app/[id]/a b.ts",
      "app/[id]/é/@c.ts",
      "app/i/d.ts",
      "src/~",
      `src/${"long/".repeat(40)}e.ts`,
    ];
    const texts = (word) => Object.fromEntries(names.map((name) => [name, `${word} ${name}\n`]));
    const { view, write, directory, git } = setUp({ ...FILES, ...texts("old") }, ".", start);
    git("config", "diff.noprefix", "true");
    write(texts("new"));
    const listed = (await view("status"))
      .split("\n")
      .slice(1)
      .map((line) => line.slice(3));
    expect(listed).toHaveLength(names.length);
    const whole = await view("diff");
    for (const path of listed) {
      const text = readFileSync(join(directory, start, path), "utf8");
      for (const line of [`${path} | +1 -1\n`, `diff --git a/${path} b/${path}\n`, `+++ b/${path}`])
        expect(whole).toContain(line);
      expect((await view("diff", { path })).match(/^\+new.*\n?/gm)).toEqual([`+${text.trim()}`]);
      expect(await view("blame", { path })).toContain(text.trim());
      expect(await view("show", { revision: `HEAD:${path}` })).toBe(`old${text.slice(3, -1)}`);
    }
    expect(await view("show", { revision: "HEAD:top.md" })).toBe("old top.md");
    await expect(view("show", { revision: "HEAD:no.md" })).rejects.toThrow("is not in HEAD");
  },
);

test("globs, renames, deleted, staged and untracked files, from a subdirectory", async () => {
  const { view, write, git, commit } = setUp({ ...FILES, "src/gone.ts": "gone\n" }, ".", "src");
  write({ "src/app.ts": "second\n", "src/new/a.md": "" });
  git("rm", "src/gone.ts");
  git("reset");
  for (const path of ["*.ts", "../src/*.ts", "../**/app.ts", "**/a??.ts", "*.{md,ts}", "."])
    expectPruned(await view("diff", { path }), "+++ b/app.ts");
  expect(await view("diff", { path: "gone.ts" })).toContain("deleted file");
  expect(await view("log", { path: "*.ts" })).toContain("Start");
  expect(await view("diff", { path: "still.ts" })).toMatch(/^No changes/);
  expect(await view("diff", { path: "new/" })).toMatch(/untracked.*\n\?\? new\/$/);
  for (const path of ["src/app.ts", "*.py"])
    await expect(view("diff", { path })).rejects.toThrow(`No file matches ${path}`);
  git("mv", "src/still.ts", "moved.ts");
  expect(await view("diff", { path: "../moved.ts" })).toContain("staged: true");
  commit();
  const shown = await view("show");
  expect(shown).toContain("still.ts => ../moved.ts | +0 -0");
  expect(shown).toContain("rename from still.ts\nrename to ../moved.ts");
  expect(await view("show", { revision: "HEAD:." })).toBe("app.ts\nnew");
});

test("a conflict is named like any other change", async () => {
  const inner = { "app/src/a.ts": "one\n" };
  const { view, write, git, commit } = setUp(inner, "app", "app/src");
  for (const name of ["left", "right"]) {
    git("checkout", "-b", name, "main");
    write({ "app/src/a.ts": `${name}\n` });
    commit();
  }
  expect(() => git("merge", "left")).toThrow();
  expect(await view("status")).toContain("UU a.ts");
  expect(await view("diff")).toMatch(/^a.ts \| \+4 -0\n\ndiff --cc a.ts\n.*\n--- a\/a.ts\n/);
});

test("a submodule is one line from outside, and pruned from inside", async () => {
  const library = setUp();
  const { git, view, write, commit } = setUp({ "a.txt": "a\n" });
  git("-c", "protocol.file.allow=always", "submodule", "add", library.directory, "lib");
  git("config", "diff.submodule", "diff");
  commit();
  write({ "lib/generated/CANARY.ts": "CANARY two\n", "lib/src/app.ts": "second\n" });
  expectPruned(await view("show"), "+Subproject commit");
  expectPruned(await view("diff"), "No changes");
  expectPruned(await view("diff", { path: "lib" }), "+++ b/lib/src/app.ts");
  expectPruned(await view("status", { path: "lib" }), " M lib/src/app.ts");
});

test("runs no configured program and leaves the index alone", async () => {
  const { git, view, write, directory } = setUp({
    ...FILES,
    ".gitattributes": "*.ts diff=own filter=own\n",
  });
  const trace = join(directory, ".git", "ran");
  const keys = "diff.external diff.own.textconv filter.own.clean core.fsmonitor core.pager";
  for (const key of keys.split(" ")) git("config", key, "echo >> .git/ran; cat");
  git("config", "filter.own.required", "true");
  write({ "src/app.ts": "other\n" });
  utimesSync(join(directory, "src/still.ts"), 1, 1);
  const index = readFileSync(join(directory, ".git/index"));
  for (const action of ["status", "diff", "log", "show"]) await view(action);
  expect(await view("diff")).not.toContain("still.ts");
  expect(await view("blame", { path: "src/app.ts" })).toContain("other");
  expect(existsSync(trace)).toBe(false);
  expect(readFileSync(join(directory, ".git/index"))).toEqual(index);
  git("-c", "core.fsmonitor=false", "diff", "--no-ext-diff", "--no-textconv");
  expect(existsSync(trace)).toBe(true);
});

test("a file under Git LFS is compared by its pointer", async () => {
  using tools = createProject({ "git-lfs": "#!/bin/sh\ncksum\n" });
  chmodSync(join(tools.directory, "git-lfs"), 0o755);
  vi.stubEnv("PATH", tools.directory + delimiter + process.env.PATH);
  vi.stubEnv("GIT_CONFIG_GLOBAL", join(tools.directory, "none"));
  vi.stubEnv("GIT_CONFIG_NOSYSTEM", "1");
  onTestFinished(() => void vi.unstubAllEnvs());
  const { git, view, write, directory } = setUp({ ...FILES, ".gitattributes": "*.bin filter=lfs" });
  write({ "a.bin": "one", "b.bin": "two" });
  git("config", "filter.lfs.clean", "git-lfs clean -- %f");
  git("add", "a.bin", "b.bin");
  utimesSync(join(directory, "a.bin"), 1, 1);
  write({ "b.bin": "six" });
  expect(await view("status")).toContain("A  a.bin\nAM b.bin");
});

test("long output comes in pages", async () => {
  const long = Array.from({ length: 5000 }, (_, n) => `line ${n}\n`).join("");
  const { view } = setUp({ ...FILES, "long.txt": long });
  const first = await view("show", { revision: "HEAD:long.txt" });
  const offset = Number(/pass offset (\d+)/.exec(first)[1]);
  expect(first).toContain(`line ${offset - 1}\n[`);
  const rest = await view("show", { revision: "HEAD:long.txt", offset });
  expect(rest).toBe(long.slice(long.indexOf(`line ${offset}\n`), -1));
});
