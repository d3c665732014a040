import { existsSync, lstatSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { call, createProject, type Host, type HostId, type Project } from "@cleardesk/harness";
import { execa } from "execa";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { HOST_IDS, pinnedBinary, startPinnedHost } from "../support/hosts.ts";
import {
  installOldestNode,
  npmVariables,
  pack,
  serveRepository,
  startRegistry,
} from "./sources.ts";

const LARGEST_PLUGIN_MB = 40;
const LARGEST_GIT_INSTALL_MB = 45;

const FILES = {
  "package.json": '{ "private": true }',
  ".gitignore": "node_modules\n",
  "cleardesk.json": JSON.stringify({ tasks: { hello: { run: ["node", "--version"] } } }),
  "src/use.ts": "greet('you');\n",
  "generated/.agent-no-read.md": "Ask assist.\n",
  "generated/api.ts": "export function greet(name: string): string {\n  return 'CANARY';\n}\n",
  "generated/Api.swift": "public func wave(at name: String) {}\n",
};

const scratch = createProject();
const hosts = new Map<HostId, Host>();
let tarballs: Record<string, string>;
let registry: Awaited<ReturnType<typeof startRegistry>>;
let repository: Awaited<ReturnType<typeof serveRepository>>;
let variables: Record<string, string>;
let oldestNode: string;

beforeAll(async () => {
  tarballs = await pack(scratch.directory);
  registry = await startRegistry(scratch.directory, Object.values(tarballs));
  repository = await serveRepository(scratch.directory);
  variables = await npmVariables(scratch.directory, registry.url);
  oldestNode = await installOldestNode(scratch.directory);
  for (const id of HOST_IDS) hosts.set(id, await startPinnedHost(id, variables));
});

afterAll(async () => {
  for (const host of hosts.values()) await host.close();
  registry?.close();
  repository?.close();
  scratch.remove();
});

function newProject(): Project {
  const project = createProject(FILES);
  onTestFinished(project.remove);
  return project;
}

/** Runs a command as a user with an empty home and the oldest supported Node would. */
function run({ directory }: Project, program: string, ...args: string[]) {
  const home = join(scratch.directory, "home");
  // Pi needs a newer Node than Cleardesk does.
  const isPi = HOST_IDS.includes("pi") && program === pinnedBinary("pi");
  const PATH = isPi ? process.env.PATH : oldestNode + delimiter + process.env.PATH;
  const env = { ...variables, PATH, HOME: home, USERPROFILE: home };
  return execa(program, args, { cwd: directory, env, extendEnv: false, stdin: "ignore" });
}

/** Uses each part that needs more than JavaScript: a parser, ripgrep, and a child process. */
async function expectLive(id: HostId, { directory }: Project, spec?: string): Promise<void> {
  const host = hosts.get(id) as Host;
  await using workspace = await host.open({
    directory,
    plugin: spec ? { package: spec } : undefined,
  });
  const calls = [
    call.read("generated/api.ts"),
    call.tool("assist", { symbol: "greet" }),
    call.grep("greet"),
    call.tool("run_task", { name: "hello" }),
    call.tool("assist", { symbol: "wave" }),
  ];
  const { requests, error } = await (await workspace.session()).prompt("go", [{ calls }]);
  expect(error, id).toBeUndefined();
  const [read, assist, grep, task, swift] = requests[1].results;
  expect(read, `${id}\n${host.log().slice(-2000)}`).toContain("Ask assist.");
  expect(assist, id).toContain("greet(name: string): string");
  expect(swift, id).toContain("func wave(at name: String)");
  expect(grep, id).toContain("use.ts");
  expect(task, id).toContain("passed");
  expect(requests[1].text, id).not.toContain("CANARY");
}

/** Counts whole blocks of 4 kB, as a disk does: many small files weigh more than their bytes. */
function expectSmaller(folder: string, limit: number): void {
  const megabytes = readdirSync(folder, { recursive: true, withFileTypes: true })
    .map(({ parentPath, name }) => lstatSync(join(parentPath, name)))
    .reduce((sum, { size }) => sum + (Math.ceil(size / 4096) * 4096) / 1e6, 0);
  console.log(`${megabytes.toFixed(1)} MB installed`);
  expect(megabytes).toBeLessThan(limit);
}

const adapterOf = (id: HostId) => (id === "pi" ? "@cleardesk/pi" : "@cleardesk/opencode");

describe.each(HOST_IDS)("the plugin alone, in %s", (id) => {
  test("loads by name from a registry", async () => {
    const project = newProject();
    if (id !== "pi") return expectLive(id, project, adapterOf(id));
    await run(project, pinnedBinary(id), "install", "--local", "--approve", "npm:@cleardesk/pi");
    await expectLive(id, project);
  });

  test("loads from tarballs, and is small", async () => {
    const project = newProject();
    const names = [adapterOf(id), "@cleardesk/core", "@cleardesk/assist"];
    await run(project, "npm", "install", ...names.map((name) => tarballs[name]));
    const modules = join(project.directory, "node_modules");
    await expectLive(id, project, join(modules, adapterOf(id)));
    expectSmaller(modules, LARGEST_PLUGIN_MB);
  });
});

test.runIf(HOST_IDS.includes("pi"))(
  "`pi install git:` builds and loads the root package",
  async () => {
    const project = newProject();
    const source = `git:${repository.served}`;
    await run(project, pinnedBinary("pi"), "install", "--local", "--approve", source);
    await expectLive("pi", project);
    expectSmaller(join(project.directory, ".pi", "git"), LARGEST_GIT_INSTALL_MB);
  },
);

describe("the entry that `cleardesk init --yes` writes loads in every host", () => {
  const init = ["init", "--yes", "--host", ...HOST_IDS];

  async function expectSetUp(project: Project): Promise<void> {
    const { $schema } = JSON.parse(readFileSync(join(project.directory, "cleardesk.json"), "utf8"));
    expect(existsSync(resolve(project.directory, $schema))).toBe(true);
    for (const id of HOST_IDS) await expectLive(id, project);
  }

  test.each([
    ["a registry", () => [registry.cli]],
    ["tarballs", () => Object.values(tarballs)],
    ["a git URL", () => [repository.file]],
  ])("installed from %s", async (_source, specs) => {
    const project = newProject();
    await run(project, "npm", "install", "--save-dev", ...specs());
    expectSmaller(join(project.directory, "node_modules"), LARGEST_GIT_INSTALL_MB);
    const cli = join(project.directory, "node_modules", ".bin", "cleardesk");
    await run(project, cli, ...init);
    await expectSetUp(project);
    expect((await run(project, cli, "assist", "wave")).stdout).toContain("func wave");
    // A preset and the report's page are read from files that the package must carry.
    const { stdout } = await run(project, cli, ...init, "--dry-run", "--preset", "eight-stages");
    expect(stdout).toContain(".agent-context-kit.md");
    const [host] = hosts.values();
    await execa(cli, ["report", "--html", "report.html"], {
      cwd: project.directory,
      env: { XDG_STATE_HOME: host.stateDirectory, PATH: oldestNode + delimiter + process.env.PATH },
    });
    expect(readFileSync(join(project.directory, "report.html"), "utf8")).toContain("uplot");
  });

  test("run by npx from a git URL", async () => {
    const project = newProject();
    await run(project, "npx", "--yes", repository.file, ...init);
    await expectSetUp(project);
  });
});
