import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { CLI, user } from "../fixtures/user.ts";

const MARKER = "gen/.agent-no-read.md";

const node = (script) => ({ run: [process.execPath, "-e", script] });

function open(config, files = {}) {
  const { project, cli, env } = user();
  const { directory: root, write, git } = project;
  const save = (more) => {
    write(more);
    git("add", "--all");
    git("commit", "--message=Work");
  };
  save({ "cleardesk.json": JSON.stringify(config), ...files });
  const has = (path) => existsSync(join(root, path));
  return { root, write, save, has, env, cli: (...args) => cli("gate", ...args) };
}

test("runs every gate in order, or the one named, and restores markers", () => {
  const tasks = {
    generate: node("fs.rmSync('gen', { recursive: true })"),
    check: node("console.log('no key'); process.exit(3)"),
  };
  const phases = [{ name: "a", gate: ["generate"] }, { name: "b", gate: ["check"] }, { name: "c" }];
  const { cli, root } = open({ tasks, phases }, { [MARKER]: "Ask." });
  expect(cli("a")).toMatchObject({ status: 0, stdout: "a: passed\n" });
  expect(readFileSync(join(root, MARKER), "utf8")).toBe("Ask.");
  const { status, stdout } = cli("--json");
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toEqual({
    passed: false,
    gates: [
      { phase: "a", passed: true, findings: "" },
      { phase: "b", passed: false, findings: expect.stringContaining("no key") },
    ],
  });
});

test("a task inherits no host's secrets", () => {
  const tasks = {
    show: node(
      "console.log(Object.values(process.env).filter((v) => /^is-/.test(v)).join()); process.exit(1)",
    ),
  };
  const { cli, env } = open({ tasks, phases: [{ name: "a", gate: ["show"] }] });
  Object.assign(env, { OPENCODE_PASSWORD: "is-hidden", PI_API_KEY: "is-hidden", MINE: "is-kept" });
  const { stdout } = cli();
  expect(stdout).toContain("is-kept");
  expect(stdout).not.toContain("is-hidden");
});

test("writes approvals only when told, and fails on a record edited since", () => {
  const phases = [{ name: "plan", record: { file: "plan.md" } }, { name: "code" }];
  const { cli, write, has } = open({ phases }, { "plan.md": "One" });
  expect([cli().stdout, cli("code").status]).toEqual(["plan: passed\n", 1]);
  expect(has("cleardesk.lock")).toBe(false);
  cli("--approve");
  expect(cli()).toMatchObject({ status: 0, stdout: "code: passed\n" });
  write({ "plan.md": "Two" });
  const edited = { status: 1, stdout: expect.stringContaining("plan.md was edited after") };
  expect([cli(), cli("code")]).toMatchObject([edited, edited]);
  expect([cli("--approve").status, cli("code").status]).toEqual([0, 0]);
});

test("probes committed work against --base with a real test runner", () => {
  const tasks = { test: { run: [process.execPath, "--test"] } };
  const phases = [{ name: "prove", gate: [{ guard: "test-probe", task: "test" }] }];
  const { cli, save } = open({ tasks, phases }, { "a.cjs": "" });
  const testing = (claim) => `require("node:test")("a", () => require("assert").ok(${claim}))`;
  save({ "a.cjs": "exports.a = 1", "a.test.cjs": testing("true") });
  expect(cli("--base", "HEAD~1").stdout).toContain("passes without the source change");
  save({ "a.test.cjs": testing("require('./a.cjs').a") });
  expect(cli("--base", "HEAD~2")).toMatchObject({ status: 0, stdout: "prove: passed\n" });
});

test.skipIf(process.platform === "win32")("restores markers when interrupted", async () => {
  const tasks = { hang: node("fs.rmSync('gen', { recursive: true }); setInterval(() => {}, 99)") };
  const { root, has } = open({ tasks, phases: [{ name: "a", gate: ["hang"] }] }, { [MARKER]: "" });
  const child = spawn(process.execPath, [CLI, "gate"], { cwd: root });
  await vi.waitUntil(() => !has(MARKER), 60_000);
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([1, null]);
  expect(has(MARKER)).toBe(true);
});

test.each([
  [[], [], "defines no phases"],
  [[{ name: "a" }], ["b"], 'has no phase "b". Name one of: a.'],
  [[{ name: "a" }], ["--base", "nowhere"], '"nowhere" is not a commit'],
  [[{ name: "a" }], ["--approve"], "Leave out --approve"],
])("misuse exits with 2: %j %j", (phases, args, message) => {
  const refused = { status: 2, stdout: "", stderr: expect.stringContaining(message) };
  expect(open({ phases }).cli(...args)).toMatchObject(refused);
});
