import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { CHECKOUT, CLI, user } from "../fixtures/user.ts";

const ALL = ["opencode-v2", "opencode-v1", "pi"];

function examine(cli, ...args) {
  const { status, stdout } = cli("doctor", "--json", ...args);
  const { project, hosts } = JSON.parse(stdout);
  const checks = [...project, ...hosts.flatMap((host) => host.checks)];
  const problems = checks.filter(({ status }) => status !== "ok");
  return { status, hosts, checks, problems: problems.map(({ id, status }) => `${status} ${id}`) };
}

it("finds every feature live in all three hosts after init, and touches nothing", () => {
  const { cli, project, home } = user({}, ALL);
  cli("init", "--yes", "--host", ...ALL);
  home.write({ ".pi/agent/trust.json": JSON.stringify({ [project.directory]: true }) });
  for (const { git } of [project, home]) git("add", "--all");

  const { status, hosts, problems } = examine(cli);
  expect([status, problems, hosts.map(({ id }) => id)]).toEqual([0, [], ALL]);
  for (const { checks } of hosts)
    expect(checks.map(({ id }) => id)).toEqual(
      expect.arrayContaining([
        "load",
        "recall",
        "tasks",
        "assist",
        "expiry",
        "compaction",
        "guard",
      ]),
    );
  for (const { git } of [project, home])
    expect(git("status", "--short", "--ignored")).not.toMatch(/^.\S/m);

  const shown = readFileSync(join(CHECKOUT, "apps/docs/pages/walk-through.md"), "utf8");
  const lines = hosts
    .find(({ id }) => id === "pi")
    .checks.map(
      ({ id, message }) => `  ok    ${id === "entry" ? ".+" : RegExp.escape(message)}\\r?\\n`,
    );
  expect(shown, "`npm run docs:examples` renews it").toMatch(
    new RegExp(`/pi\\r?\\n${lines.join("")}\\s`),
  );
});

it("runs a user-level entry with its options, from the host's own copy", () => {
  const { cli, home } = user({ "cleardesk.json": '{ "tasks": { "a": { "run": ["node"] } } }' }, [
    "opencode-v2",
  ]);
  const cached = ".cache/opencode/npm/@cleardesk/opencode@latest/2";
  const entry = { package: "@cleardesk/opencode", options: { shell: "screened", verify: ["a"] } };
  home.write({
    ".config/opencode/opencode.json": JSON.stringify({ plugins: [entry] }),
    [`${cached}/package.json`]: '{ "dependencies": { "@cleardesk/opencode": "1" } }',
    [`${cached}/node_modules/@cleardesk/.keep`]: "",
  });
  const copy = join(home.directory, cached, "node_modules/@cleardesk/opencode");
  symlinkSync(join(CHECKOUT, "packages/opencode"), copy, "junction");
  const { status, checks, problems } = examine(cli);
  expect([status, problems]).toEqual([0, ["warn guard"]]);
  expect(checks.find(({ id }) => id === "shell").message).toContain("screened");
});

it("says why a plugin does not load, and that a guard does not guard", () => {
  const { cli } = user(
    {
      "opencode.json": '{ "plugins": ["./broken"] }',
      "broken/package.json": '{ "name": "@cleardesk/opencode", "exports": { ".": "./index.js" } }',
      "broken/index.js": 'throw new Error("broken on import");',
      ".opencode/plugins/cleardesk-guard.js": "",
    },
    ["opencode-v2"],
  );
  const { status, checks, problems } = examine(cli);
  expect([status, problems]).toEqual([1, ["fail load", "fail guard"]]);
  expect(checks.find(({ id }) => id === "load").message).toMatch(
    /carries on without it.*broken on import/,
  );
});

it("fails each feature of a plugin that loads and does nothing", () => {
  const tool =
    '{ name: "recall", label: "", description: "", parameters: { type: "object" }, execute() {} }';
  const { cli } = user(
    {
      ".pi/settings.json": '{ "packages": ["../idle"] }',
      "idle/package.json": '{ "name": "@cleardesk/pi", "pi": { "extensions": ["index.js"] } }',
      "idle/index.js": `export default (pi) => pi.registerTool(${tool});`,
    },
    ["pi"],
  );
  const { checks } = examine(cli);
  const features = checks.slice(checks.findIndex(({ id }) => id === "load") + 1);
  expect(features.map(({ status }) => status)).toEqual(Array(13).fill("fail"));
});

it("reports a lost marker, a dead entry, other plugins, a bad config and an absent host", () => {
  const { cli, project } = user(
    {
      "cleardesk.json": '{ "markers": [{ "directory": "gen" }] }',
      "opencode.json":
        '{ "plugin": ["./node_modules/cleardesk", "@tarquinen/opencode-dcp", "other"] }',
      ".opencode/plugins/mine.js": 'context.session.hook("context", trim);',
    },
    ["opencode-v2"],
  );
  expect(examine(cli)).toMatchObject({
    status: 1,
    problems: ["warn marker", "fail build", "warn other-plugin", "warn other-plugin", "fail entry"],
  });
  project.write({ "cleardesk.json": '{ "shel": "strict" }' });
  const { status, stdout } = cli("doctor", "--host", "pi");
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/Did you mean "shell".*no working Pi/s),
  ]);
});

it.skipIf(process.platform === "win32")(
  "leaves no scratch directory when interrupted",
  async () => {
    const { cli, project, home, env } = user({}, ["opencode-v2"]);
    cli("init", "--yes");
    const TMPDIR = join(home.directory, "tmp");
    mkdirSync(TMPDIR);
    const child = spawn(process.execPath, [CLI, "doctor"], {
      cwd: project.directory,
      env: { ...env, TMPDIR },
    });
    await vi.waitUntil(() => readdirSync(TMPDIR).join().includes("project"), { timeout: 60_000 });
    child.kill("SIGINT");
    expect([await once(child, "exit"), readdirSync(TMPDIR)]).toEqual([[130, null], []]);
  },
);
