// Claude Code's own ways to install a plugin, and the command line's. These need npm's registry.
import { existsSync, globSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { call, createProject, type Host, type Workspace } from "@cleardesk/harness";
import { execa } from "execa";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { ROOT } from "../install/packages.ts";
import { npmVariables, pack, startRegistry } from "../install/sources.ts";
import { pinnedBinary, setupOf, startPinnedHost } from "../support/hosts.ts";

const FILES = {
  "package.json": '{ "private": true }',
  ".gitignore": "node_modules\n",
  "generated/.agent-no-read.md": "Ask assist.\n",
  "generated/api.ts": "export function greet(name: string): string {\n  return 'CANARY';\n}\n",
  "src/use.ts": "greet('you');\n",
};
const GIT_URL = "https://git.example.invalid/cleardesk.git";
const MINUTES = 60_000;

const scratch = createProject();
let host: Host;
let registry: Awaited<ReturnType<typeof startRegistry>>;
let variables: Record<string, string>;

beforeAll(async () => {
  const tarballs = await pack(scratch.directory);
  registry = await startRegistry(scratch.directory, Object.values(tarballs));
  variables = await npmVariables(scratch.directory, registry.url);
  // Git takes this address for our own repository, so that no server is needed.
  const url = {
    GIT_CONFIG_COUNT: "1",
    GIT_CONFIG_KEY_0: `url.file://${ROOT}.insteadOf`,
    GIT_CONFIG_VALUE_0: GIT_URL,
  };
  host = await startPinnedHost("claude-code", { ...variables, ...url });
}, 5 * MINUTES);

afterAll(async () => {
  await host?.close();
  registry?.close();
  scratch.remove();
});

async function open(prepare?: (directory: string) => Promise<unknown>) {
  const project = createProject(FILES);
  await prepare?.(project.directory);
  const workspace = await host.open({ directory: project.directory });
  onTestFinished(() => workspace.close().finally(project.remove));
  return workspace;
}

function run(cwd: string, program: string, args: string[], PATH = process.env.PATH) {
  const home = join(scratch.directory, "home");
  return execa(program, args, {
    cwd,
    env: { ...variables, PATH, HOME: home },
    extendEnv: false,
    stdin: "ignore",
  });
}

async function install(workspace: Workspace, source: string): Promise<void> {
  for (const args of [
    ["marketplace", "add", source],
    ["install", "cleardesk@cleardesk"],
  ]) {
    const { exitCode, stdout, stderr } = await workspace.print(["plugin", ...args]);
    expect(exitCode, stdout + stderr).toBe(0);
  }
}

/** Uses each part that needs more than JavaScript: a parser and ripgrep. */
async function expectLive(workspace: Workspace): Promise<void> {
  const calls = [
    call.read("generated/api.ts"),
    call.tool("assist", { symbol: "greet" }),
    call.grep("greet"),
  ];
  const { requests, error, notices } = await (await workspace.session()).prompt("go", [{ calls }]);
  expect(requests[1]?.results, [error, ...notices].join()).toEqual(
    ["Ask assist.", "greet(name: string): string", "use.ts:1"].map((text) =>
      expect.stringContaining(text),
    ),
  );
}

test("`claude plugin install` from a package", { timeout: 5 * MINUTES }, async () => {
  const workspace = await open((directory) =>
    run(directory, "npm", ["install", "@cleardesk/claude-code"]),
  );
  await install(workspace, "./node_modules/@cleardesk/claude-code");
  await expectLive(workspace);
});

test("`claude plugin install` from a git URL, for two hosts at once", {
  timeout: 8 * MINUTES,
}, async () => {
  const workspace = await open();
  await install(workspace, GIT_URL);
  const [one, other] = await Promise.all([workspace.session(), workspace.session()]);
  const turns = await Promise.all([one.prompt("go"), other.prompt("go")]);
  for (const { error, notices } of turns)
    expect([error, notices[0]]).toEqual([undefined, expect.stringContaining("Building Cleardesk")]);
  await expectLive(workspace);

  // The host takes an administrator's approval from a copy that has changed.
  const found = (pattern: string) => globSync(`claude-*/plugins/${pattern}`, { cwd: host.home });
  const copies = found("cache/cleardesk/cleardesk/*/prepare.js").map((file) => dirname(file));
  expect(copies.map((copy) => existsSync(join(host.home, copy, "dist")))).toEqual([false]);
  expect(found("data/cleardesk-cleardesk/*/package.json")).toHaveLength(1);

  // That is the copy which `doctor` tests.
  const [built = ""] = found("data/cleardesk-cleardesk/*/package.json");
  vi.stubEnv("CLAUDE_CONFIG_DIR", join(host.home, built, "../../../../.."));
  const tested = setupOf("claude-code").installedCopy();
  vi.unstubAllEnvs();
  expect(tested).toBe(join(host.home, dirname(built)));
});

test.for([
  ["a registry", () => registry.cli],
  ["a git URL", () => `git+file://${ROOT}`],
] as const)(
  "`cleardesk init` from %s, then `doctor` and `uninstall`",
  { timeout: 5 * MINUTES },
  async ([, spec]) => {
    // The pinned copy is the only one on this PATH.
    const bin = createProject();
    onTestFinished(bin.remove);
    mkdirSync(join(bin.directory, "bin"));
    symlinkSync(pinnedBinary("claude-code"), join(bin.directory, "bin", "claude"));
    const system = (process.env.PATH ?? "")
      .split(delimiter)
      .filter((folder) => !existsSync(join(folder, "claude")));
    const PATH = [join(bin.directory, "bin"), ...system].join(delimiter);
    const cleardesk = (directory: string, ...args: string[]) =>
      run(
        directory,
        join(directory, "node_modules/.bin/cleardesk"),
        [...args, "--host", "claude-code"],
        PATH,
      );

    const workspace = await open(async (directory) => {
      await run(directory, "npm", ["install", "--save-dev", spec()]);
      await cleardesk(directory, "init", "--yes");
    });
    const { directory } = workspace;
    expect(readFileSync(join(directory, ".claude/settings.json"), "utf8")).toContain(
      '"./node_modules/',
    );
    // At its very first start the host loads the plugin late, and may offer its tools only later.
    const first = await (await workspace.session()).prompt("go", [
      { calls: [call.read("generated/api.ts")] },
    ]);
    expect(first.requests[1]?.results).toEqual([expect.stringContaining("Ask assist.")]);
    await expectLive(workspace);
    const { stdout } = await cleardesk(directory, "doctor").catch((failure) => failure);
    expect(stdout).toMatch(/the host loads Cleardesk[\s\S]*requests stop if Cleardesk fails/);
    expect(stdout).not.toContain("Not live");

    await cleardesk(directory, "uninstall", "--yes");
    const { requests } = await (await workspace.session()).prompt("go");
    expect(requests[0].tools).not.toContain("recall");
  },
);
