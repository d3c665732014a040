// Usage: node test/bench/diagnostics.bench.ts
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { condenseLog } from "../../packages/core/src/base/logs/condense-log.ts";
import { byteLength } from "../../packages/core/src/base/text/bytes.ts";
import { createLocate } from "../../packages/core/src/workflow/tasks/diagnostics/locate.ts";
import { judgeRun } from "../../packages/core/src/workflow/tasks/runner/judge-run.ts";

const FIXTURES = join(
  import.meta.dirname,
  "../../packages/core/src/workflow/tasks/runner/fixtures",
);
const read = (file: string) => readFileSync(join(FIXTURES, file), "utf8");
const logs = readdirSync(FIXTURES, { recursive: true, encoding: "utf8" }).filter((file) =>
  file.endsWith(".txt"),
);
const exclusions = {
  root: resolve("/project"),
  over: () => undefined,
  files: [],
  hasExclusions: false,
};

const judge = (output: string) =>
  judgeRun(
    { status: "failed", exitCode: 1, output, stdout: "", truncated: false },
    { name: "check", locate: createLocate(exclusions), screen: async (text) => text },
  );

async function cpuMs(output: string, work: (log: string) => unknown = judge): Promise<number> {
  const before = process.cpuUsage();
  await work(output);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function print(label: string, figure: number, budget: number, unit: string): void {
  if (figure > budget) process.exitCode = 1;
  const verdict = figure > budget ? "OVER" : "ok";
  console.log(
    `${label.padEnd(52)} ${figure.toFixed(1)}${unit} (budget ${budget}${unit}) ${verdict}`,
  );
}

for (const file of logs.filter((one) => byteLength(read(one)) > 10_000)) {
  const { report, counts } = await judge(read(file));
  const [raw, short] = [byteLength(read(file)), byteLength(report)];
  print(`${file}, ${counts.errors} errors, ${raw} to ${short} B`, (100 * short) / raw, 15, "%");
}

const everything = logs.map(read).join("\n");
const atCap = everything.repeat(Math.ceil(2 ** 22 / everything.length));
print("CPU for 4 MiB of real output", await cpuMs(atCap), 2000, " ms");

const condense = (log: string) => condenseLog(log, 16_000);
print("CPU to condense it", await cpuMs(atCap, condense), 2000, " ms");

// Four times the text should take about four times as long. Quadratic work takes sixteen.
let steepest = 0;
for (const line of [
  "a\n",
  "error: a\n",
  "  at a.js:1\n",
  "not ok\n",
  "Error:\n a.js:1 b\n",
  "\ra 1%",
]) {
  const cpuFor = (bytes: number) => cpuMs(line.repeat(bytes / line.length));
  steepest = Math.max(steepest, (await cpuFor(400_000)) / (await cpuFor(100_000)));
}
print("Steepest growth for four times the lines", steepest, 10, "×");

// Stretches every line of the small logs in its place, where the patterns for its tool are live. A
// quadratic pattern needs seconds for a line of this length.
const STRETCH = 100_000;
let worst = { ms: 0, line: "" };
for (const file of logs.filter((one) => !/large|general/.test(one))) {
  const lines = read(file).split("\n").slice(0, 40);
  for (const [number, line] of lines.entries()) {
    const cut = line.length >> 1;
    for (const filler of [" ", "1", "_", ":1", " (", line.slice(cut) || "a"]) {
      const stretched = `${line.slice(0, cut)}${filler.repeat(STRETCH / filler.length)}\0`;
      const ms = await cpuMs([...lines.slice(0, number), stretched].join("\n"));
      if (ms > worst.ms) worst = { ms, line: `${file}:${number + 1}` };
    }
  }
}
print(`CPU for the worst 100 kB line, at ${worst.line}`, worst.ms, 100, " ms");
