import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { parse } from "jsonc-parser";
import { expect, it } from "vitest";
import { CHECKOUT, user } from "../fixtures/user.ts";

const TOY = join(import.meta.dirname, "../fixtures/toy-adapter");
const SETTINGS = ".toy/settings.json";

function toyUser(files = {}) {
  const someone = user(files);
  const { home, env } = someone;
  home.write({ "bin/toy": "#!/bin/sh\necho toy 3.1.4\n", "bin/toy.cmd": "@echo toy 3.1.4\n" });
  chmodSync(join(home.directory, "bin/toy"), 0o755);
  env.PATH = [join(home.directory, "bin"), env.PATH].join(delimiter);
  return { ...someone, wasLoaded: () => existsSync(join(home.directory, "toy-was-loaded")) };
}

/** A project with the adapter in its `node_modules`, beside a package that is none. */
function withInstalledToy() {
  const someone = toyUser({
    "package.json": '{ "devDependencies": { "toy-adapter": "1", "other": "1", "absent": "1" } }',
    "node_modules/other/package.json": '{ "exports": { "./setup": "./setup.js" } }',
    "node_modules/other/setup.js": 'throw new Error("not an adapter");',
  });
  cpSync(TOY, join(someone.project.directory, "node_modules/toy-adapter"), { recursive: true });
  return someone;
}

it("detects, lists itself in, guards and examines a host that only an adapter knows", () => {
  const { cli, read, project } = toyUser({
    [SETTINGS]: '{\n  // Mine\n  "hooks": { "prompt": [{ "run": "mine" }] }\n}\n',
  });
  const run = (...args) => JSON.parse(cli(...args, "--json", "--adapter", TOY).stdout);
  const findings = () => run("doctor").hosts[0].checks.map(({ status, id }) => `${status} ${id}`);
  expect(findings()).toEqual(["ok version", "fail entry"]);

  expect(run("init", "--yes", "--no-guard").hosts).toEqual(["toy"]);
  expect(findings()).toEqual(["ok version", "ok entry", "warn guard", "warn run"]);

  // Both changes to the one file must survive.
  project.write({ [SETTINGS]: read(SETTINGS).replace(TOY, "/gone/toy-adapter") });
  run("init", "--yes");
  expect(read(SETTINGS)).toContain("// Mine");
  expect(parse(read(SETTINGS))).toEqual({
    hooks: { prompt: [{ run: "mine" }, { require: "cleardesk" }] },
    addons: { enabled: { cleardesk: { from: TOY } } },
  });
  expect(run("init", "--yes").changes).toEqual([]);
  expect(findings()).toEqual(["ok version", "ok entry", "warn run"]);
  expect(cli("doctor", "--adapter", TOY).stdout).toContain("Cleardesk is set up.");

  project.write({
    [SETTINGS]: read(SETTINGS).replace("{", '{ "safeMode": true,'),
    ".toy/addons/trim.js": "onHistory(trim);",
  });
  expect(findings()).toEqual(expect.arrayContaining(["warn other-plugin", "fail safe-mode"]));
  project.write({ [SETTINGS]: '{ "addons": { "enabled": { "x": {} } } }' });
  expect(run("doctor").hosts[0].checks[0].message).toMatch(/settings\.json has.*x needs "from"/s);
});

it("runs no adapter of a cloned project until the user names it", () => {
  const { cli, wasLoaded, read, project } = withInstalledToy();
  symlinkSync(
    join(CHECKOUT, "apps/cli"),
    join(project.directory, "node_modules/cleardesk"),
    "junction",
  );
  for (const command of ["lint", "replay"]) cli(command);
  const hint = "add --adapter toy-adapter";
  expect(cli("init", "--dry-run").stderr).toContain(hint);
  expect(cli("doctor").stdout).toContain(hint);
  expect(wasLoaded()).toBe(false);

  expect(cli("init", "--yes", "--adapter", "toy-adapter").stdout).not.toContain(hint);
  expect(read(SETTINGS)).toContain('"../node_modules/toy-adapter"');
});

it("takes the project's adapters when it is itself installed in the project", () => {
  const { project, env } = withInstalledToy();
  const [from, to] = [
    join(CHECKOUT, "apps/cli"),
    join(project.directory, "node_modules/cleardesk"),
  ];
  for (const name of ["package.json", "dist"])
    cpSync(join(from, name), join(to, name), { recursive: true });
  symlinkSync(join(from, "node_modules"), join(to, "node_modules"), "junction");
  const args = [join(to, "dist/main.js"), "init", "--dry-run", "--json"];
  const { stdout } = spawnSync(process.execPath, args, { cwd: project.directory, env });
  expect(JSON.parse(stdout.toString()).hosts).toEqual(["toy"]);
});

const adapterWith = (setup) => ({
  "a/package.json": '{ "type": "module", "exports": { "./setup": "./setup.js" } }',
  "a/setup.js": setup,
});

it.each([
  [{}, "Found no package ./a"],
  [{ "a/package.json": "{}" }, 'exports no "./setup"'],
  [adapterWith('throw new Error("broken");'), "setup.js cannot be used: broken"],
  [adapterWith("export default {};"), "not a list of hosts"],
  [adapterWith('export default [{ id: "a" }];'), "a host lacks name, adapter"],
  [
    adapterWith("export default [];"),
    'no host "a". Choose from claude-code, opencode-v2, opencode-v1, pi',
  ],
])("exits 2 on an adapter that it cannot use: %#", (files, message) => {
  const { status, stderr } = user(files).cli("init", "--yes", "--adapter", "./a", "--host", "a");
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

it("names no host that has an adapter in its own source", () => {
  const source = join(import.meta.dirname, "..");
  const naming = readdirSync(source, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts") && !/\.test\.ts$|fixtures/.test(name))
    .filter((name) =>
      /opencode|\bpi\b(?<!Math\.PI)/i.test(readFileSync(join(source, name), "utf8")),
    );
  expect(naming).toEqual([]);
});
