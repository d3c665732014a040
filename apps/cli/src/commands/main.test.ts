import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, it } from "vitest";
import { CLI, user } from "../fixtures/user.ts";

it("gives examples in the help of every command", () => {
  const { cli } = user();
  const { stdout } = cli("--help");
  const names = [...stdout.matchAll(/^ {2}(?!cleardesk|help)([a-z]+) /gm)].map(([, name]) => name);
  expect(names).toContain("doctor");
  for (const help of [stdout, ...names.map((name) => cli(name, "--help").stdout)])
    expect(help).toMatch(/Examples:\n +cleardesk/);
});

it("prints its version, and exits 2 on an unknown command", () => {
  const { cli } = user();
  expect(cli("--version").stdout).toMatch(/^\d+\.\d+\.\d+/);
  expect(cli("docter")).toMatchObject({ status: 2, stderr: expect.stringContaining("doctor") });
});

it("ends quietly when its reader has gone", async () => {
  const child = spawn(process.execPath, [CLI, "lint", "--help"]);
  child.stdout.destroy();
  expect(await Promise.all([text(child.stderr), once(child, "close")])).toEqual(["", [0, null]]);
});
