import { readdirSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { call, createProject } from "@cleardesk/harness";
import { expect, test } from "vitest";
import {
  cleardeskPlugin,
  HOST_IDS,
  pinnedBinary,
  startPinnedHost,
} from "../../../../test/support/hosts.ts";
import { bulk, runCli } from "./fixtures/sessions.js";

const OFFLINE = {
  OPENCODE_DISABLE_MODELS_FETCH: "1",
  OPENCODE_DISABLE_AUTOUPDATE: "1",
  OPENCODE_DISABLE_FREE_MODELS: "1",
  OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
  npm_config_offline: "true",
};

test.for(HOST_IDS)("reports and replays a session that %s really ran", async (id) => {
  using project = createProject(
    { "build.sh": "cat log.txt", "log.txt": bulk("log", 450), "a.txt": "one\n" },
    { commit: true },
  );
  await using host = await startPinnedHost(id);
  await using workspace = await host.open({
    directory: project.directory,
    plugin: cleardeskPlugin(id),
    // Where the cache saves nothing, finished work leaves at once.
    model: { cost: { input: 1, output: 1, cacheRead: 1, cacheWrite: 1 } },
  });
  const session = await workspace.session();
  const steps = [
    call.shell("sh build.sh"),
    call.read("a.txt"),
    call.read("missing.txt"),
    call.edit("a.txt", "one", "two"),
  ];
  await session.prompt(
    "Work",
    steps.map((step) => ({ calls: [step] })),
  );
  for (const step of [1, 2, 3, 4, 5])
    await session.prompt("More", [{ calls: [call.shell(`echo ${step}`)] }]);
  await session.compact();
  await session.prompt("Go on");
  const requests = workspace.requests.filter(({ kind }) => kind === "agent");
  const sent = requests.length;
  const tokens = requests.reduce((sum, { raw }) => sum + Math.ceil(raw.length / 4), 0);
  await workspace.close();

  const piDirectory = readdirSync(host.home).find((name) => name.startsWith("pi-")) ?? "none";
  const env = {
    ...OFFLINE,
    HOME: host.home,
    XDG_STATE_HOME: host.stateDirectory,
    PI_CODING_AGENT_DIR: join(host.home, piDirectory),
    PATH: id === "pi" ? "" : [dirname(pinnedBinary(id)), process.env.PATH].join(delimiter),
  };
  const cli = (...args) => runCli(project.directory, env, ...args, "--json").json();

  const report = cli("report");
  expect(report.session).toBe(session.id);
  expect(report.requests).toHaveLength(sent);
  expect(report.reported).toMatchObject({ replies: sent, input: tokens });
  expect(report.left[0].what).toContain("sh build.sh");
  expect(report.folded).toBeGreaterThan(0);
  expect(report.marks.filter(({ kind }) => kind === "compaction")).toMatchObject([
    { request: sent },
  ]);

  const { sessions, problems } = cli("replay", "--cache-read", "1");
  expect(problems).toEqual([]);
  const bare = { requests: sent, cacheBreaks: 1 };
  expect(sessions).toMatchObject([{ host: id, bare }]);
  expect(sessions[0].sent).toBeCloseTo(report.estimated.sent / report.estimated.bare, 1);
  expect(sessions[0].sent).toBeLessThan(0.95);
});
