// Ten times the usual sizes, and texts made to upset the dialects. Each case runs in a process of
// its own, under a cap on memory and time. Usage: node limits.bench.ts [CASE]
import { spawnSync } from "node:child_process";
import { Conversation, lines } from "../../packages/core/test/conversation.ts";
import { DIALECTS, PHRASES, readEveryWay } from "../support/dialects.ts";

const HEAP_MB = 1024;
const BUDGET_SECONDS = 10;

const megabytes = (count: number, piece = lines("some", 1000)) =>
  piece.repeat(Math.ceil((count * 1e6) / piece.length));
const FILES = {
  "lib/.agent-no-read.md": "",
  "lib/a.ts": lines("excluded", 1000),
  "cleardesk.json": '{ "shell": "screened" }',
};

async function call(talk: Conversation, tool: string, input: Record<string, unknown>, text = "ok") {
  const refusal = await talk.admit(tool, input);
  talk.reply([{ tool, input, text: refusal ?? text, failed: refusal !== undefined }]);
}

function instruct(talk: Conversation, text: string) {
  talk.write({ "AGENTS.md": text });
  talk.items[0] = { kind: "system", text };
  talk.model.context = 4e6;
}

const CASES: Record<string, (talk: Conversation) => unknown> = {
  "a paste of 50 MB": (talk) => talk.say(megabytes(50)),
  "an AGENTS.md of 5 MB": (talk) => instruct(talk, megabytes(5)),
  async "10,000 blocks, 100 of them discarded"(talk) {
    const block = (_: unknown, n: number) =>
      `<!--BLOCK_ID:b${n}-->\nRule\n<!--/BLOCK_ID:b${n}-->\n`;
    instruct(talk, Array.from({ length: 10_000 }, block).join(""));
    await talk.plan();
    for (let n = 0; n < 100; n++) await talk.desk.runCommand(talk.id, "context-discard", `b${n}`);
    if ((await talk.sendText()).includes(":b99-")) throw new Error("The block was sent.");
  },
  async "200 parallel calls of 50 kB"(talk) {
    const steps = Array.from({ length: 200 }, (_, n) => ({
      tool: "bash",
      input: { command: `cat ${n}.txt` },
      text: lines(`file${n}`, 1300),
    }));
    await Promise.all(steps.map(({ tool, input }) => talk.admit(tool, input)));
    talk.reply(steps);
  },
  "a write of 20 MB": (talk) => call(talk, "write", { path: "a.txt", content: megabytes(20) }),
  "a write of 100,000 placeholders": (talk) =>
    call(talk, "write", { path: "a.txt", content: "[recall abcdefgh]\n".repeat(100_000) }),
  "a patch of 5,000 files": (talk) => call(talk, "patch", { text: lines("*** Add File:", 5000) }),
  "arguments 2,000 levels deep": (talk) =>
    call(talk, "edit", JSON.parse(`{"path":"a","old":${"[".repeat(2000)}${"]".repeat(2000)}}`)),
  "a line of 10 MB": (talk) => call(talk, "bash", { command: "make" }, megabytes(10, "lib/a ")),
  "10 MB of blank lines": (talk) => call(talk, "bash", { command: "make" }, megabytes(10, " \n")),
  "a command of 1 MB": (talk) =>
    call(talk, "bash", { command: `sh -${"c".repeat(5e5)}0; cp ${"/".repeat(5e5)}a b` }),
  ...Object.fromEntries(
    Object.entries(DIALECTS).map(([host, dialect]) => [
      `each phrase of ${host}, repeated to 1 MB`,
      () => {
        const rest = "\n</file>\n\nBase directory for this skill: ";
        for (const phrase of PHRASES) readEveryWay(dialect, megabytes(1, phrase) + rest);
      },
    ]),
  ),
};

const [name] = process.argv.slice(2);
if (name) {
  using talk = new Conversation({ files: FILES }).say("go");
  await CASES[name]?.(talk);
  await talk.plan();
  await talk.idle(12);
  const { user, system } = process.cpuUsage();
  const peak = Math.round(process.resourceUsage().maxRSS / 1000);
  console.log(`${((user + system) / 1e6).toFixed(1)} s CPU (budget ${BUDGET_SECONDS}), ${peak} MB`);
} else
  for (const each of Object.keys(CASES)) {
    const { status, stdout, stderr, error } = spawnSync(
      process.execPath,
      [`--max-old-space-size=${HEAP_MB}`, import.meta.filename, each],
      { encoding: "utf8", timeout: BUDGET_SECONDS * 4000, killSignal: "SIGKILL" },
    );
    const fault = error?.message ?? /^.*Error.*: .*/m.exec(stderr)?.[0] ?? stderr;
    console.log(`${each}: ${status === 0 ? stdout.trim() : `FAILED, ${fault}`}`);
    if (status !== 0) process.exitCode = 1;
  }
