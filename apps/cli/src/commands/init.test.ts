import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { CHECKOUT, user } from "../fixtures/user.ts";

const OPENCODE = join(CHECKOUT, "packages/opencode");
const FILES = {
  "gen/api.ts": "// @generated\n",
  "package.json": '{ "scripts": { "test": "vitest" } }',
};

it("writes nothing in a dry run, then that plan, then nothing more", () => {
  const { cli, read, project, home } = user(FILES, ["opencode-v2", "pi"]);
  const plan = JSON.parse(cli("init", "--dry-run", "--json").stdout);
  expect(plan).toMatchObject({ hosts: ["opencode-v2", "pi"], applied: false });
  expect(project.git("status", "--short")).toBe("?? gen/\n?? package.json");
  expect(home.git("status", "--short")).toBe("");

  expect(JSON.parse(cli("init", "--yes", "--json").stdout).changes).toEqual(plan.changes);
  const config = JSON.parse(read("cleardesk.json"));
  expect(config).toMatchObject({
    shell: "strict",
    markers: [{ directory: "gen" }],
    tasks: { test: { run: ["npm", "run", "test"], allowArgs: true } },
    allowCommands: expect.arrayContaining(["git add", "git commit", "npm install"]),
  });
  expect(existsSync(new URL(config.$schema))).toBe(true);
  expect(read("gen/.agent-no-read.md")).toContain("Generated code.");
  expect(JSON.parse(read("opencode.json"))).toEqual({ plugins: [OPENCODE] });
  expect(JSON.parse(cli("init", "--yes", "--json").stdout).changes).toEqual([]);
});

it("has doctor fail a strict project until it can build or test", () => {
  const { cli, project } = user({ "gen/.agent-no-read.md": "" });
  const check = () =>
    JSON.parse(cli("doctor", "--json").stdout).project.find(({ id }) => id === "build").status;
  const init = () => cli("init", "--yes", "--host", "pi").stdout;
  project.write({ "package.json": '{ "scripts": { "format": "node f.js" } }' });
  init();
  expect(check()).toBe("fail");
  project.write({ "package.json": '{ "scripts": { "test": "absent-runner" } }' });
  expect(init()).toContain("until you run `npm install`");
  expect(check()).toBe("fail");
  project.write({ "package.json": '{ "scripts": { "test": "node --test" } }' });
  expect(check()).toBe("ok");
});

it("closes what other agents' lists name, once, and doctor doubts a glob without a folder", () => {
  const { cli, read } = user({ ".cursorignore": "*.snap\ndist/\n", "a/b.big": "" });
  const init = () => cli("init", "--yes", "--host", "pi", "--mark-files", "*.big").stdout;
  expect(init()).toContain("add --mark-files '**/dist'");
  expect(init()).toContain("Nothing to change");
  const { markers } = JSON.parse(read("cleardesk.json"));
  expect(markers).toMatchObject([{ files: ["*.big"] }, { files: ["**/*.snap"] }]);
  expect(cli("doctor").stdout).toContain("For any depth, write **/*.big");
});

it("keeps what the user has decided", () => {
  const config = '{\n  // Ours\n  "shell": "screened",\n  "markers": [],\n  "tasks": {}\n}\n';
  const { cli, read, home, project } = user({ ...FILES, "cleardesk.json": config });
  home.write({ ".config/opencode/opencode.json": '{ "plugins": ["@cleardesk/opencode@1.0.0"] }' });
  expect(cli("init", "--yes", "--host", "opencode-v2").stdout).toContain("Not marked: gen");
  expect(read("cleardesk.json").replace(/,\n.*"\$schema".*/, "")).toBe(config);
  expect(existsSync(join(project.directory, "opencode.json"))).toBe(false);
});

it("saves a UTF-16 file that it edits as UTF-8, and leaves one that it cannot read", () => {
  const settings = '{ "username": "café" }';
  const { cli, read, project } = user({
    ".gitattributes": Buffer.from("\uFEFF# café\r\nout/** linguist-generated\r\n", "utf16le"),
    "out/a.ts": "a",
    "opencode.json": Buffer.from(settings, "latin1"),
  });
  const init = () => cli("init", "--yes", "--host", "opencode-v2");
  expect(init().stderr).toContain("opencode.json seems to be Windows-1252");
  expect(read("opencode.json")).toBe(settings.replace("é", "\uFFFD"));
  project.write({ "opencode.json": Buffer.from(`\uFEFF${settings}`, "utf16le") });
  init();
  expect(JSON.parse(read("opencode.json"))).toEqual({ username: "café", plugins: [OPENCODE] });
  expect(JSON.parse(read("cleardesk.json")).markers).toMatchObject([{ directory: "out" }]);
});

it("marks the directories that it is given, and no file or outer directory", () => {
  const { cli, read } = user({ ...FILES, "tables/a.rs": "x" });
  const mark = (path) => cli("init", "--yes", "--host", "pi", "--mark", path);
  for (const path of [".", "..", "absent", "tables/a.rs"])
    expect(mark(path)).toMatchObject({ status: 2, stderr: expect.stringContaining("Cannot mark") });
  mark("./tables/");
  const { markers } = JSON.parse(read("cleardesk.json"));
  expect(markers.map(({ directory }) => directory)).toEqual(["tables", "gen"]);
});

it.each(["git+https://example.com/a/cleardesk.git#main", "github:a/cleardesk"])(
  "replaces %s, which OpenCode cannot build and doctor fails",
  (spec) => {
    const files = { "opencode.json": JSON.stringify({ plugins: [spec] }) };
    const { cli, read } = user(files, ["opencode-v2"]);
    expect(cli("doctor").stdout).toMatch(/fail .* is a git URL/);
    cli("init", "--yes");
    expect(JSON.parse(read("opencode.json"))).toEqual({ plugins: [OPENCODE] });
  },
);

it("mends a dead entry and moves it to where OpenCode 1.x looks, with its options", () => {
  const entry = {
    package: "/gone/node_modules/@cleardesk/opencode",
    options: { shell: "screened" },
  };
  const { cli, read } = user({ "opencode.jsonc": JSON.stringify({ plugins: ["other", entry] }) });
  cli("init", "--yes", "--host", "opencode-v1");
  expect(JSON.parse(read("opencode.jsonc"))).toEqual({
    plugins: ["other"],
    plugin: [[OPENCODE, entry.options]],
  });
  expect(JSON.parse(read("tui.json"))).toEqual({ plugin: [OPENCODE] });
});

it("converts Context Kit's two files, and keeps a marker's own text", () => {
  const { cli, read } = user({
    "context-markers.json": JSON.stringify({
      version: 1,
      markers: [{ directory: "lib", guidanceFile: "lib.md" }],
      generator: { executable: "make", args: ["lib"], timeoutMs: 5000 },
    }),
    "lib.md": "Use the model.\r\n",
    ".agent-context-kit.json": JSON.stringify({
      readGuard: { workspaceRoot: "app", paths: ["sdk", "own", "../lib.md"], message: "Ask." },
    }),
    "app/own/.agent-no-read.md": "Mine.",
  });
  cli("init", "--yes", "--host", "pi");
  expect(JSON.parse(read("cleardesk.json"))).toMatchObject({
    shell: "screened",
    markers: [
      { directory: "lib", guidance: "Use the model." },
      { directory: "app/sdk", guidance: "Ask." },
      { directory: "app/own" },
      { files: ["lib.md"], guidance: "Ask." },
    ],
    tasks: { generate: { run: ["make", "lib"], timeoutSeconds: 5 } },
  });
  expect(read("app/own/.agent-no-read.md")).toBe("Mine.");
});

it.each(["model-then-generate", "eight-stages"])("applies the preset %s once", (preset) => {
  const { cli, read } = user({ ...FILES, ".agent-context-kit.md": "Mine\n" });
  const args = ["init", "--yes", "--host", "pi", "--preset", preset];
  cli(...args);
  const [{ blocks }] = JSON.parse(read("cleardesk.json")).phases;
  expect(read(".agent-context-kit.md")).toMatch(new RegExp(`^Mine\n.*BLOCK_ID:${blocks[0]}`, "s"));
  expect(cli(...args).stdout).toContain("Nothing to change");
});

it.each([
  ["no terminal", {}, [], "without a terminal"],
  ["no host", {}, ["--yes"], "--host"],
  ["an unknown preset", {}, ["--yes", "--preset", "x"], "eight-stages"],
  [
    "broken JSON",
    { "opencode.json": "{\n  nope" },
    ["--yes", "--host", "opencode-v1"],
    "opencode.json:2:3",
  ],
  [
    "a list that is none",
    { ".pi/settings.json": '{ "packages": 1 }' },
    ["--yes", "--host", "pi"],
    "packages",
  ],
])("exits 2 and writes nothing on %s", (_, files, args, message) => {
  const { cli, project } = user(files);
  const { status, stderr } = cli("init", ...args);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(stderr).not.toMatch(/^\s+at .*:\d+/m);
  expect(existsSync(join(project.directory, "cleardesk.json"))).toBe(false);
});

it("does not write through a link that leaves the project", () => {
  const { cli, project, home } = user();
  symlinkSync(home.directory, join(project.directory, ".opencode"), "junction");
  expect(cli("init", "--yes", "--host", "opencode-v2").stderr).toContain(
    "leads out of the project",
  );
  expect(home.git("status", "--short")).toBe("");
});
