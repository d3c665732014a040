// Runs every benchmark that needs no outside material, one after another.
// Usage: npm run bench [-- SESSIONS] [--peer DIRECTORY] [--only NAME,NAME]
// SESSIONS is a folder of recorded sessions, or a folder that holds one named `sessions`.
// The peer is another OpenCode 1.x plugin, installed only for this run.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { peer: { type: "string" }, only: { type: "string" } },
});
const given = positionals[0] && resolve(process.env.INIT_CWD ?? ".", positionals[0]);
const sessions = given && [join(given, "sessions"), given].find(existsSync);

const BENCHMARKS: Record<string, string[] | undefined> = {
  savings: sessions ? [sessions] : undefined,
  windows: sessions ? [sessions] : undefined,
  overhead: values.peer ? ["--peer", resolve(values.peer)] : [],
  start: [],
  "host-memory": [],
  "large-tree": [],
  features: [],
  cli: [],
  endurance: [],
  limits: [],
  boundary: [],
  search: [],
  screen: [],
  diagnostics: [],
  phases: [],
  assist: [],
  guidance: [],
  "guidance-hosts": [],
};

for (const [name, args] of Object.entries(BENCHMARKS)) {
  if (values.only && !values.only.split(",").includes(name)) continue;
  console.log(`\n## ${name}`);
  if (!args) {
    console.log("Skipped: give a folder of recorded sessions, as in `npm run bench -- FOLDER`.");
    continue;
  }
  const { status } = spawnSync(
    process.execPath,
    [join(import.meta.dirname, `${name}.bench.ts`), ...args],
    { stdio: "inherit" },
  );
  if (status !== 0) process.exitCode = 1;
}
