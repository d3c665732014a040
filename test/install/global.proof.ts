import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { call, createProject, type Host, type Workspace } from "@cleardesk/harness";
import { expect, test } from "vitest";
import { cleardeskPlugin, HOST_IDS, startPinnedHost } from "../support/hosts.ts";

const CLI = fileURLToPath(new URL("../../apps/cli/dist/main.js", import.meta.url));
/** The command line of another build, with which to set the project up. */
const OTHER_CLI = process.env.CLEARDESK_OTHER_CLI;
const FILES = { "once.txt": `<!--ephemeral-->\n${"a line of output\n".repeat(40)}` };

/** Returns the paths that it changed. */
function cleardesk(host: Host, cwd: string, args: string[], cli = CLI): string[] {
  const env = { HOME: host.home, USERPROFILE: host.home, PATH: process.env.PATH };
  // The harness gives each workspace of Pi a user folder of its own.
  const folder = readdirSync(host.home).find((name) => name.startsWith("pi-"));
  const all = { ...env, ...(folder && { PI_CODING_AGENT_DIR: join(host.home, folder) }) };
  const argv = [cli, ...args, "--yes", "--json", "--host", host.id];
  const { changes } = JSON.parse(
    execFileSync(process.execPath, argv, { cwd, env: all }).toString(),
  );
  return changes.map(({ path }) => resolve(cwd, path));
}

function replaceIn(files: string[], from: string, to: string): void {
  for (const file of files) writeFileSync(file, readFileSync(file, "utf8").replace(from, to));
}

/** Runs a turn, and says how many times Cleardesk planned each of its requests. */
async function timesLoaded(host: Host, workspace: Workspace): Promise<number> {
  const sessions = join(host.stateDirectory, "cleardesk", "sessions");
  const planned = () =>
    (existsSync(sessions) ? readdirSync(sessions) : [])
      .flatMap((name) => readFileSync(join(sessions, name, "journal.jsonl"), "utf8").split("\n"))
      .filter((line) => line.startsWith('{"type":"request"')).length;
  const before = planned();
  const calls = [call.read("once.txt")];
  const { exitCode, stderr, requests } = await workspace.print(["go"], [{ calls }, { calls }]);
  expect({ exitCode, requests: requests.length }, stderr).toEqual({ exitCode: 0, requests: 3 });
  expect(stderr).not.toMatch(/did not load|conflict/);
  const times = (planned() - before) / requests.length;
  expect(requests[2].text.includes("Output omitted after consumption")).toBe(times > 0);
  expect(requests[0].tools.filter((name) => name === "recall")).toHaveLength(times);
  return times;
}

test.each(HOST_IDS)("%s: a global install, with and without a project's own", async (id) => {
  await using host = await startPinnedHost(id);
  using project = createProject({ ...FILES, ".opencode/.keep": "" });
  using copy = createProject();
  const { directory } = project;
  const plugin = cleardeskPlugin(id).package;
  for (const name of readdirSync(plugin).filter((name) => name !== "node_modules"))
    cpSync(join(plugin, name), join(copy.directory, name), { recursive: true });
  symlinkSync(join(plugin, "node_modules"), join(copy.directory, "node_modules"));
  await using workspace = await host.open({ directory });
  const run = (...args: string[]) => cleardesk(host, directory, args);

  const written = run("init", "--global");
  expect(written.filter((path) => !path.startsWith(host.home))).toEqual([]);
  expect(await timesLoaded(host, workspace), "with no config").toBe(1);

  replaceIn(written, plugin, "/missing/cleardesk");
  const stopped = await workspace.print(["go"]);
  expect(stopped).toMatchObject({ exitCode: 1, requests: [] });
  expect(stopped.stderr).toContain("Cleardesk did not load");
  run("uninstall", "--global");

  replaceIn(cleardesk(host, directory, ["init"], OTHER_CLI), plugin, copy.directory);
  run("init", "--global");
  expect(await timesLoaded(host, workspace), "beside the project's own copy").toBe(1);

  run("uninstall");
  project.write({ ".pi/settings.json": '{ "packages": [] }' });
  expect(await timesLoaded(host, workspace), "in a project with other settings").toBe(1);

  run("uninstall", "--global");
  expect(existsSync(join(directory, "cleardesk.json"))).toBe(true);
  expect(await timesLoaded(host, workspace), "after uninstall").toBe(0);
});
