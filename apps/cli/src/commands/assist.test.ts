import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const MAIN = join(import.meta.dirname, "../../dist/main.js");
const GENERATOR = `require("fs").writeFileSync("ran", "");
const symbol = process.argv[2];
if (symbol === "Broken") { console.log("source text"); process.exit(3); }
console.log(symbol === "Long" ? "é".repeat(5000) : "generator: " + symbol);`;

function project(markers = []) {
  const base = mkdtempSync(join(tmpdir(), "assist-cli-"));
  onTestFinished(() => rmSync(base, { recursive: true }));
  const [root, state] = [join(base, "project"), join(base, "state")];
  const files = {
    "cleardesk.json": JSON.stringify({ markers }),
    "generator.cjs": GENERATOR,
    "generated/.agent-no-read.md": "",
    "generated/order.ts": "export class Order { pay(amount: number): void {} }",
    "generated/inner/vault.ts": "export class Vault {}",
    "src/open.ts": "export class Open {}",
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const env = { ...process.env, XDG_STATE_HOME: state };
  const run = (...args) =>
    spawnSync(process.execPath, [MAIN, "assist", ...args], {
      cwd: join(root, "src"),
      env,
      encoding: "utf8",
    });
  return { root, state, run };
}

const answeredByCommand = () =>
  project([{ directory: "generated", assist: [process.execPath, "generator.cjs"] }]);

test("answers for marked directories only, and caches outside the project", () => {
  const { run, state } = project();
  expect(run().stdout).toContain("generated (TypeScript)\n  Types: Order, Vault\n");
  expect(run("order.pay")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("pay(amount: number): void"),
  });
  expect(readdirSync(join(state, "cleardesk", "assist"))).toHaveLength(1);
});

test("a miss exits with 1", () => {
  const { status, stdout } = project().run("Open", "--json");
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toEqual({
    symbol: "Open",
    found: false,
    text: expect.stringMatching(/^MISSING_ASSIST: Open/),
  });
});

test("`assist: false` turns off a library, or a directory inside one", () => {
  expect(project([{ directory: "generated", assist: false }]).run().stdout).toBe(
    "No excluded library has Assist.\n",
  );
  expect(project([{ directory: "generated/inner", assist: false }]).run().stdout).toContain(
    "Types: Order\n",
  );
});

test("a command answers instead of the index, within the limit", () => {
  const { run } = answeredByCommand();
  expect(run("Order.pay", "--trust")).toMatchObject({
    status: 0,
    stdout: "generator: Order.pay\n",
  });
  expect(run("--trust").stdout).toBe("generator: undefined\n");
  expect(Buffer.byteLength(run("Long", "--trust").stdout.trim())).toBeLessThanOrEqual(2000);
});

test("a failing command's output is not passed on", () => {
  const { status, stdout } = answeredByCommand().run("Broken", "--trust");
  expect(status).toBe(1);
  expect(stdout).toContain("gave no answer (exit code 3)");
  expect(stdout).not.toContain("source text");
});

test.each([
  [["Order"], "only once the project is trusted"],
  [["--trust", "--", "--output=x"], "takes only a name"],
  [["--trust", "@file"], "takes only a name"],
])("the command does not run for %j", (args, reason) => {
  const { run, root } = answeredByCommand();
  expect(run(...args)).toMatchObject({ status: 1, stdout: expect.stringContaining(reason) });
  expect(existsSync(join(root, "ran"))).toBe(false);
});

test("the project's TypeScript runs only under trust", () => {
  const { run, root } = project();
  const compiler = join(root, "node_modules", "typescript");
  mkdirSync(compiler, { recursive: true });
  writeFileSync(join(compiler, "package.json"), '{ "name": "typescript", "exports": "./a.js" }');
  writeFileSync(join(compiler, "a.js"), 'require("fs").writeFileSync("ran", "");');
  writeFileSync(join(root, "generated/a.ts"), "export type Draft = Partial<{ total: number }>;");
  expect(run("Draft.total").stdout).toContain("total: number");
  expect(existsSync(join(root, "ran"))).toBe(false);
  expect(run("Draft.total", "--trust").stdout).toContain("total: number");
  expect(existsSync(join(root, "ran"))).toBe(true);
});
