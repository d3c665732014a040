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

async function runTask(talk: Conversation, log: string) {
  const tasks = { build: { run: [process.execPath, "build.js"] } };
  const script = 'console.log(require("fs").readFileSync("log", "utf8")); process.exitCode = 1;';
  talk.write({ log, "build.js": script, "cleardesk.json": JSON.stringify({ tasks }) });
  const { text } = await talk.desk.runTool(talk.id, "run_task", { name: "build" });
  if (!text.includes("exit 1")) throw new Error(text);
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
  "a word of 100,000 braces": (talk) =>
    call(talk, "bash", { command: `cat ${"{a,b}".repeat(1e5)}` }),
  "a task that prints 2,000,000 lines": (talk) => runTask(talk, megabytes(4, "a\nb\n")),
  "a task that prints 50,000 errors": (talk) => runTask(talk, lines("src/a.c:1:2: error:", 50_000)),
  async "100 excluded globs over 20,000 files"(talk) {
    const files = Array.from({ length: 100 }, (_, n) => `**/*.kind${n}.*`);
    talk.write({ "cleardesk.json": JSON.stringify({ shell: "screened", markers: [{ files }] }) });
    const folder = "packages/some-service/src/main/features/checkout";
    for (let n = 0; n < 20_000; n++) talk.write({ [`${folder}/${n % 500}/${n}.kind${n}.ts`]: "" });
    await call(talk, "bash", { command: "make" }, lines("some", 100));
  },
  async "a folder of 10,000 reads, discarded"(talk) {
    talk.model.context = 1e8;
    for (let n = 0; n < 10_000; n++)
      talk.reply([{ tool: "read", input: { path: `src/${n}.ts` }, text: lines(`file${n}`, 20) }]);
    await talk.plan();
    const { level, text } = await talk.desk.runCommand(talk.id, "context-discard", "src");
    if (level === "error") throw new Error(text);
  },
  async "1,000 requests in a window of 16,000 tokens"(talk) {
    talk.model.context = 16_000;
    talk.compactsWhenAsked = true;
    for (let n = 0; n < 1000; n++) {
      const read = { tool: "read", input: { path: `src/${n}.ts` }, text: lines(`file${n}`, 60) };
      await talk.reply([read]).send();
    }
  },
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
