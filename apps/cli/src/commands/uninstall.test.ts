import { spawnSync } from "node:child_process";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { join } from "node:path";
import { createProject } from "@cleardesk/harness";
import { expect, it } from "vitest";
import { CLI, user } from "../fixtures/user.ts";

const HOSTS = ["--host", "opencode-v1", "opencode-v2", "pi"];
const USER_GUARD = ".pi/agent/extensions/cleardesk-guard.js";

/** Each file's text, and each folder. */
const treeOf = ({ directory }: { directory: string }) =>
  Object.fromEntries(
    readdirSync(directory, { recursive: true, encoding: "utf8" })
      .filter((name) => !/^\.git\b/.test(name))
      .map((name) => [name, join(directory, name)])
      .map(([name, path]) => [name, statSync(path).isFile() && readFileSync(path, "utf8")]),
  );

it("undoes init to the byte, and keeps the config and markers unless asked", () => {
  const { cli, project, home } = user({
    "gen/api.ts": "// @generated\n",
    "opencode.jsonc":
      '\uFEFF{\r\n\t// Mine\r\n\t"plugin": [\r\n\t\t"other" // kept\r\n\t]\r\n}\r\n',
    ".opencode/commands/a.md": "",
    ".pi/settings.json": "{ }",
    "package.json": '{ "scripts": { "format": "prettier -w ." } }',
  });
  const before = treeOf(project);
  cli("init", "--yes", ...HOSTS);
  const installed = treeOf(project);
  expect(installed[".prettierignore"]).toContain("/gen");
  expect(cli("uninstall")).toMatchObject({ status: 2, stderr: expect.stringContaining("--yes") });
  const plan = JSON.parse(cli("uninstall", "--dry-run", "--json").stdout);
  expect(treeOf(project)).toEqual(installed);

  expect(JSON.parse(cli("uninstall", "--yes", "--json").stdout).changes).toEqual(plan.changes);
  const kept = ["cleardesk.json", join("gen", ".agent-no-read.md")].map((name) => [
    name,
    installed[name],
  ]);
  expect(treeOf(project)).toEqual({ ...before, ...Object.fromEntries(kept) });
  expect(treeOf(home)).toEqual({});
  expect(cli("uninstall", "--yes").stdout).toContain("Nothing to remove");

  const journal = (root: string) => `${JSON.stringify({ type: "opened", session: "s", root })}\n`;
  const sessions = ".local/state/cleardesk/sessions";
  home.write({
    [`${sessions}/a/journal.jsonl`]: journal(project.directory),
    [`${sessions}/b/journal.jsonl`]: journal("/other"),
  });
  cli("uninstall", "--yes", "--purge");
  expect(treeOf(project)).toEqual(before);
  expect(readdirSync(join(home.directory, sessions))).toEqual(["b"]);
});

it("keeps the guard that projects share until the last of them has gone", () => {
  const { cli, home, env } = user();
  using other = createProject();
  const inOther = (...args: string[]) =>
    spawnSync(process.execPath, [CLI, ...args], { cwd: other.directory, env });
  cli("init", "--yes", "--host", "pi");
  inOther("init", "--yes", "--host", "pi");
  expect(cli("uninstall", "--yes").stdout).toContain(`stays, only for ${other.directory}`);
  expect(existsSync(join(home.directory, USER_GUARD))).toBe(true);
  inOther("uninstall", "--yes");
  expect(treeOf(home)).toEqual({});
});

it("sets up and undoes a global install, which leaves nothing in a project to stop the host", () => {
  const { cli, project, home } = user();
  home.write({
    "dotfiles/pi.json": "{}\n",
    ".config/opencode/opencode.jsonc": '{ "model": "m" } // mine\n',
  });
  mkdirSync(join(home.directory, ".pi/agent"), { recursive: true });
  const link = join(home.directory, ".pi/agent/settings.json");
  symlinkSync(join(home.directory, "dotfiles/pi.json"), link);
  const before = treeOf(home);

  expect(cli("init", "--global", "--yes", "--mark", "gen").status).toBe(2);
  expect(cli("init", "--global", "--yes", ...HOSTS).stdout).toContain("Done");
  expect(treeOf(project)).toEqual({});
  expect(cli("init", "--global", "--yes", ...HOSTS).stdout).toContain("Nothing to change");
  cli("init", "--yes", ...HOSTS);
  expect(Object.keys(treeOf(project))).toEqual(["cleardesk.json"]);
  expect(cli("uninstall", "--yes").stdout).toContain("uninstall --global");

  cli("uninstall", "--global", "--yes");
  expect(treeOf(home)).toEqual(before);
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
});

it("removes the copy that init kept of npx's cache, once no host lists it", () => {
  const { cli, project } = user({
    ".cleardesk/.gitignore": "*\n",
    ".cleardesk/node_modules/cleardesk/package.json": '{ "name": "cleardesk" }',
    ".pi/settings.json": '{ "packages": ["../.cleardesk/node_modules/cleardesk"] }',
    "opencode.json": '{ "plugins": ["./.cleardesk/node_modules/cleardesk"] }',
  });
  cli("uninstall", "--yes", "--host", "pi");
  expect(readdirSync(project.directory).sort()).toEqual([".cleardesk", ".git", "opencode.json"]);
  cli("uninstall", "--yes");
  expect(treeOf(project)).toEqual({});
});

it("changes nothing if some settings cannot be read, and names them", () => {
  const { cli, project } = user();
  cli("init", "--yes", ...HOSTS);
  project.write({ ".pi/settings.json": '{ "packages": [' });
  const before = treeOf(project);
  expect(cli("uninstall", "--yes")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("settings.json"),
  });
  expect(treeOf(project)).toEqual(before);
});
