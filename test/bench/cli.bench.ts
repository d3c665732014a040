// Each CLI command's wall time, on a small project and a large one, beside a bare start of Node.
// Usage: node test/bench/cli.bench.ts
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { createProject, type Files } from "@cleardesk/harness";

const CLI = fileURLToPath(new URL("../../apps/cli/dist/main.js", import.meta.url));
const ROUNDS = 5;
const COMMANDS = [
  ["--help"],
  ["markers", "check"],
  ["lint"],
  ["assist", "Type1.member"],
  ["gate"],
  ["init", "--dry-run", "--host", "pi"],
  ["report", "--list"],
];
const CONFIG = {
  markers: [{ directory: "generated" }],
  tasks: { check: { run: ["node", "-e", ""] } },
  phases: [{ name: "work", gate: ["check"], watch: ["src/0/**"] }],
};

function filesOf(count: number): Files {
  const files: Files = {
    "cleardesk.json": JSON.stringify(CONFIG),
    "AGENTS.md": "Keep it simple.\n",
    "generated/.agent-no-read.md": "",
  };
  for (let at = 0; at < count; at++)
    files[`${at % 10 === 1 ? "generated" : "src"}/${at % 500}/file${at}.ts`] =
      `export class Type${at} {\n  member(): number {\n    return ${at};\n  }\n}\n`;
  return files;
}

using state = createProject();
function time(args: string[], cwd: string): string {
  const times = Array.from({ length: ROUNDS }, () => {
    const start = performance.now();
    const { status, stderr } = spawnSync(process.execPath, args, {
      cwd,
      env: { ...process.env, HOME: state.directory, XDG_STATE_HOME: state.directory },
    });
    if (status !== 0) throw new Error(`${args.join(" ")} failed: ${stderr}`);
    return performance.now() - start;
  });
  return `${times.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)].toFixed(0)} ms`;
}

using small = createProject(filesOf(20), { commit: true });
using large = createProject(filesOf(20_000), { commit: true });
console.log(`node alone: ${time(["-e", ""], small.directory)}. Budget for --help: 150 ms.`);
for (const args of COMMANDS)
  console.log(
    `${args.join(" ")}: ${time([CLI, ...args], small.directory)} at 20 files, ${time([CLI, ...args], large.directory)} at 20,000`,
  );
