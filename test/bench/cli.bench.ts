// Each CLI command's CPU time, for a small project and a large one, beside a bare start of Node.
// Linux only. Usage: node test/bench/cli.bench.ts [PATTERN]
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { createProject, type Files } from "@cleardesk/harness";
import { Conversation, lines } from "../../packages/core/test/conversation.ts";
import { pinnedBinary } from "../support/hosts.ts";
import { endedChildrenMs } from "./host-usage.ts";

const CLI = fileURLToPath(new URL("../../apps/cli/dist/main.js", import.meta.url));
const ROUNDS = 3;
const SIZES = [
  { files: 20, sessions: 20, longest: 50 },
  { files: 20_000, sessions: 3000, longest: 3000 },
];
const USUAL_REQUESTS = 50;
const COMMANDS = [
  "--help",
  "markers check",
  "lint",
  "assist Type1.member",
  "gate",
  "init --dry-run --host pi",
  "doctor --host pi",
  "uninstall --dry-run --purge",
  "report --list",
  "report --all",
  "report longest --html",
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

/** The journal of a session that core has planned, without its first line. */
async function journalOf(requests: number): Promise<string> {
  using talk = new Conversation();
  talk.compactsWhenAsked = true;
  for (let step = 0; step < requests; step++) {
    if (step % 25 === 0) talk.reply([], { prose: "Done." }).say(`Now do part ${step}.`);
    const input = { path: `src/${step % 200}.ts` };
    await talk.reply([{ tool: "read", input, text: lines(`step${step}`, 50) }]).send();
    await talk.desk.reportUsage(talk.id, { input: 700, output: 50, cacheRead: 9e3, cacheWrite: 0 });
  }
  return readFileSync(join(talk.folder, "journal.jsonl"), "utf8").replace(/.*\n/, "");
}

/** A project that is set up for Pi, and a home with its stored sessions. */
async function setUp({ files, sessions, longest }: (typeof SIZES)[number]) {
  const project = createProject(filesOf(files), { commit: true });
  const root = project.directory;
  const home = createProject({ ".pi/agent/trust.json": JSON.stringify({ [root]: true }) });
  function store(session: string, events: string): void {
    const opened = JSON.stringify({ type: "opened", version: 1, host: "pi", session, root });
    home.write({ [`cleardesk/sessions/${session}/journal.jsonl`]: `${opened}\n${events}` });
  }
  const usual = await journalOf(USUAL_REQUESTS);
  for (let at = 1; at < sessions; at++) store(`session${at}`, usual);
  store("longest", await journalOf(longest));

  // `doctor` would run every Pi on PATH, so only the pinned one is there.
  const others = (process.env.PATH ?? "")
    .split(delimiter)
    .filter((at) => !existsSync(join(at, "pi")));
  const PATH = [dirname(pinnedBinary("pi")), ...others].join(delimiter);
  const env = { PATH, HOME: home.directory, XDG_STATE_HOME: home.directory };
  function run(args: string[]): void {
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: root, env });
    assert.equal(status, 0, `${args.join(" ")} failed: ${stdout}${stderr}`);
  }
  run([CLI, "init", "--yes", "--host", "pi"]);
  return {
    time(args: string[]): string {
      run(args);
      const before = endedChildrenMs();
      for (let round = 0; round < ROUNDS; round++) run(args);
      return ((endedChildrenMs() - before) / ROUNDS).toFixed(0);
    },
    [Symbol.dispose]() {
      project.remove();
      home.remove();
    },
  };
}

using small = await setUp(SIZES[0]);
using large = await setUp(SIZES[1]);
console.log(`CPU ms, small / large. Node alone: ${small.time(["-e", ""])}.`);
for (const command of COMMANDS.filter((each) => new RegExp(process.argv[2] ?? "").test(each))) {
  const args = [CLI, ...command.split(" ")];
  console.log(`${command}: ${small.time(args)} / ${large.time(args)}`);
}
