import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";

const CLI = join(import.meta.dirname, "../../dist/main.js");
const WIPE = "fs.rmSync('gen', { recursive: true }); console.log('wiped');";
const HANG = "setInterval(() => {}, 1000)";
const node = (script) => ["--", process.execPath, "-e", script];

function project() {
  const cwd = mkdtempSync(join(tmpdir(), "cleardesk-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const markers = [{ directory: "gen", guidance: "Ask." }];
  writeFileSync(join(cwd, "cleardesk.json"), JSON.stringify({ markers }));
  return {
    cwd,
    cli: (...args) =>
      spawnSync(process.execPath, [CLI, "markers", ...args], { cwd, encoding: "utf8" }),
    marker: () => readFileSync(join(cwd, "gen/.agent-no-read.md"), "utf8"),
  };
}

it("fails the check until the markers are applied", () => {
  const { cli } = project();
  expect(cli("check")).toMatchObject({ status: 1, stdout: "missing    gen\n" });
  expect(cli("apply")).toMatchObject({ status: 0, stdout: "created    gen\n" });
  const { status, stdout } = cli("check", "--json");
  expect([status, JSON.parse(stdout).ok]).toEqual([0, true]);
});

it.each([
  ["success", node(WIPE), { status: 0, stdout: "wiped\n" }],
  [
    "success, as JSON",
    ["--json", ...node(WIPE)],
    { stdout: '{"ok":true,"faults":[]}\n', stderr: "wiped\n" },
  ],
  [
    "failure",
    node(`${WIPE} process.exit(7)`),
    { status: 1, stderr: expect.stringContaining("code 7") },
  ],
  [
    "a timeout",
    ["--timeout", "1", ...node(WIPE + HANG)],
    { status: 1, stderr: expect.stringContaining("timed out") },
  ],
  ["a missing program", ["--", "./no-such-program"], { status: 1 }],
])("leaves the marker in place after %s", (_, args, result) => {
  const { cli, marker } = project();
  expect(cli("run", ...args)).toMatchObject(result);
  expect(marker()).toBe("Ask.\n");
});

it.skipIf(process.platform === "win32")("restores after a signal", async () => {
  const { cwd, marker } = project();
  const child = spawn(process.execPath, [CLI, "markers", "run", ...node(WIPE + HANG)], { cwd });
  await once(child.stdout, "data");
  child.kill("SIGINT");
  expect(await once(child, "close")).toEqual([1, null]);
  expect(marker()).toBe("Ask.\n");
});

it("exits 2 on misuse", () => {
  const { cli } = project();
  expect(cli("run").status).toBe(2);
  expect(cli("run", "--timeout", "soon", ...node("")).status).toBe(2);
});
