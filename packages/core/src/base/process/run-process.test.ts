import * as fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { CappedText } from "./capped-text.ts";
import { runProcess } from "./run-process.ts";

const node = (script, options = {}) =>
  runProcess([process.execPath, "-e", script], { cwd: import.meta.dirname, ...options });
const spawnIdle = (options) => `
  const idle = "process.on('SIGTERM', () => {}); console.log(process.pid); setInterval(() => {}, 1e3)";
  const child = require("child_process").spawn(process.execPath, ["-e", idle], ${options});`;

afterEach(() => vi.unstubAllEnvs());

test("the exit status decides, and both streams are kept", async () => {
  const result = await node("console.log('é'); console.error('bad'); process.exitCode = 3");
  expect(result).toMatchObject({ status: "failed", exitCode: 3, stdout: "é\n", truncated: false });
  expect(result.output).toContain("bad");
});

test("passes input, and survives a program that ignores it", async () => {
  expect((await node("process.stdin.pipe(process.stdout)", { input: "in" })).stdout).toBe("in");
  expect((await node("", { input: "x".repeat(5e6) })).status).toBe("passed");
});

test.each([
  [["cleardesk-no-such-program"], ".", "ENOENT"],
  [[process.execPath], "no-such-directory", "no-such-directory"],
  [[process.execPath, "a\0b"], ".", "null bytes"],
])("%j in %s could not start", async (argv, cwd, cause) => {
  const reason = expect.stringContaining(cause);
  expect(await runProcess(argv, { cwd })).toMatchObject({ status: "could-not-start", reason });
});

// Windows is imitated: execa's own Windows code runs, with `false` in the place of cmd.exe.
test.skipIf(process.platform === "win32")("cmd.exe does not hide a missing program", async () => {
  const { stdout, output } = await node(
    `Object.defineProperty(process, "platform", { value: "win32" });
    import("./run-process.ts").then(async ({ runProcess }) => {
      for (const program of ["cleardesk-no-such-program", process.execPath])
        console.log((await runProcess([program, "--no-such-option"], { cwd: "." })).status);
    })`,
    { env: { comspec: "false", PATHEXT: ":.EXE" } },
  );
  expect(stdout, output).toBe("could-not-start\nfailed\n");
});

test("the host's secrets are not inherited", async () => {
  vi.stubEnv("HOST_PASSWORD", "hidden");
  vi.stubEnv("ORDINARY", "inherited");
  const { stdout } = await node("console.log(JSON.stringify(process.env))", {
    env: { A: "b" },
    secretVariables: /^HOST_/,
  });
  expect(JSON.parse(stdout)).toMatchObject({ ORDINARY: "inherited", A: "b" });
  expect(Object.values(JSON.parse(stdout))).not.toContain("hidden");
});

test("a timeout and an early cancellation are told apart", async () => {
  expect((await node("setInterval(() => {}, 1e3)", { timeoutMs: 50 })).status).toBe("timed-out");
  const result = await node("console.log(1)", { signal: AbortSignal.abort() });
  expect(result).toMatchObject({ status: "cancelled", output: "" });
});

test("cancellation ends a grandchild that ignores SIGTERM", async () => {
  const stop = new AbortController();
  const options = { signal: stop.signal, onOutput: () => stop.abort() };
  const result = await node(spawnIdle(`{ stdio: "inherit" }`), options);
  expect(result.status).toBe("cancelled");
  await vi.waitFor(() => expect(() => process.kill(Number(result.stdout), 0)).toThrow(), 20_000);
});

test("a daemon that holds the pipes does not hold the result", async () => {
  const daemon = spawnIdle(`{ stdio: ["ignore", "ignore", "inherit"], detached: true }`);
  const result = await node(`${daemon} child.unref(); console.log(String(child.pid))`);
  process.kill(Number(result.stdout), "SIGKILL");
  expect(result.status).toBe("passed");
});

test("past the cap the process runs on, and whole lines of head and tail are kept", async () => {
  const result = await node("for (let i = 0; i < 5e3; i++) console.log('line ' + i)", {
    maxBytes: 50,
  });
  expect(result).toMatchObject({ status: "passed", truncated: true });
  expect(result.output).toBe(
    "line 0\nline 1\nline 2\n[48849 bytes of output omitted]\nline 4998\nline 4999\n",
  );
});

test("capped text does not depend on how it was chunked", () => {
  const capped = (chunks, limit) => {
    const text = new CappedText(limit);
    for (const chunk of chunks) text.add(chunk);
    return `${text}`;
  };
  const chunks = fc.array(fc.string({ unit: fc.constantFrom("a", "é", "\n") }));
  const same = (parts, limit) => capped(parts, limit) === capped([parts.join("")], limit);
  fc.assert(fc.property(chunks, fc.nat(40), same), { seed: 1 });
});
