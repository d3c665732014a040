// What Cleardesk saves on recorded Pi sessions, replayed through a real host with its real tools:
// once bare, once with Cleardesk at default settings. The model's actions are fixed, so nothing
// here measures task success.
//
//   node savings.bench.ts SESSIONS_DIRECTORY [--host pi|opencode-v2|opencode-v1] [--cache-read 0.1]
//     [--binding] [--only NAME] [--jobs 1] [--reuse-bare] [--json]
//
// Before a read, its recorded result is written to that path; before an edit, the old text. Every
// other call is a shell command that prints the recorded result. The window is 200k, and a session
// stops at 520,000 characters of history. All figures come from the bodies the provider received:
//   sent         characters of tools and messages, as JSON, summed over requests
//   cost         the same, with the unchanged prefix of whole messages at 0.1 and the rest at 1.25
//   blind edits  of edits to a file that had been read, those made with no read of it in the request
//
// Where the method is silent:
// - History is counted in the recording (text, thinking, arguments, results), so both runs stop
// alike.
// - Thinking is replayed as recorded. Whether it is sent back is the host's choice.
// - A call that failed fails again: a command exits 1, and a file tool gives its own error.
// - A read keeps its offset and limit; blank lines fill the file up to the offset.
// - A command is as long as the recorded one, and equal recorded calls give equal commands.
// - Neighbouring user messages are one prompt. Where the user interrupted a turn, or the limit cuts
//   it, the provider ends it with "done", and that request counts in both runs.
// - Requests follow each other at once, so the cache is never cold. The provider reports a token
//   for four characters, and the unchanged prefix as cached. Cache markers are not counted.
// - A read is left in a request only if it succeeded, showed the file's text, and is still as it
//   was first sent. Failed edits count as edits; writes count as neither reads nor edits.
// - "Off script" counts calls whose outcome in the host was not the recorded one.
// - Wall time is from opening the workspace to the last reply. Use one job, on a quiet machine.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { createProject, type HostId, type Model, type RecordedRequest } from "@cleardesk/harness";
import {
  Bill,
  compare,
  median,
  type Piece,
  summarize,
  type Totals,
} from "../../packages/core/src/offline/replay/bill.ts";
import { cleardeskPlugin, startPinnedHost } from "../support/hosts.ts";
import { BINDS_THINKING } from "../support/models.ts";
import {
  type Exchange,
  type RecordedCall,
  readScript,
  type Step,
  stage,
} from "./savings-script.ts";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    host: { type: "string", default: "pi" },
    "cache-read": { type: "string", default: "0.1" },
    binding: { type: "boolean", default: false },
    only: { type: "string", default: "" },
    jobs: { type: "string", default: "1" },
    "reuse-bare": { type: "boolean", default: false },
    json: { type: "boolean", default: false },
  },
});
const [directory] = positionals;
if (!directory) throw new Error("Give the directory that holds the recorded sessions.");
const files = readdirSync(directory).filter(
  (name) => /\.jsonl(\.gz)?$/.test(name) && name.includes(flags.only),
);
if (files.length === 0) throw new Error(`${directory} holds no such session.`);

const prices = { read: Number(flags["cache-read"]), write: 1.25 };
const model: Partial<Model> = {
  cost: { input: 1, output: 5, cacheRead: prices.read, cacheWrite: prices.write },
  ...(flags.binding && BINDS_THINKING),
};

interface Run extends Totals {
  seconds: number;
  offScript: number;
}

// A host moves Anthropic's cache markers along, and spells a text as a block to carry one.
function withoutMarkers(key: string, value: unknown): unknown {
  if (key === "cache_control") return undefined;
  const blocks = key === "content" && Array.isArray(value) ? value : [];
  return blocks.length === 1 && blocks[0].type === "text" ? blocks[0].text : value;
}

function piecesOf({ body }: RecordedRequest): Piece[] {
  const parts = [body.tools, body.system, ...(body.messages as unknown[])].filter(Boolean);
  return parts
    .map((part) => JSON.stringify(part, flags.binding ? withoutMarkers : undefined))
    .map((identity) => ({ identity, size: identity.length }));
}

function shows(text: string, { result }: RecordedCall): boolean {
  const lines = result.split("\n").flatMap((line) => line.trim().slice(0, 200) || []);
  return text.includes(lines[0] ?? "") || text.includes(lines.at(-1) ?? "");
}

await using host = await startPinnedHost(flags.host as HostId);

async function run(script: Exchange[], managed: boolean): Promise<Run> {
  using project = createProject();
  const bill = new Bill(prices);
  const firstSent = new Map<string, string>();
  let results = new Map<string | undefined, string>();
  let pending: RecordedCall[] = [];
  let latest = { size: 0, cached: 0 };
  let offScript = 0;

  function wentAsRecorded(recorded: RecordedCall, text: string): boolean {
    const { name, args, failed } = recorded;
    if (name === "read" && failed) return !shows(text, recorded);
    if (name !== "edit" && name !== "write") return shows(text, recorded);
    const written = args.content ?? args.edits?.[0]?.newText ?? "";
    return (
      failed || readFileSync(join(project.directory, args.path ?? ""), "utf8").includes(written)
    );
  }

  function onRequest(request: RecordedRequest) {
    latest = bill.request(piecesOf(request));
    results = new Map(request.messages.map(({ callId, text }) => [callId, text]));
    const calls = request.messages.findLast((message) => message.calls)?.calls ?? [];
    for (const [at, recorded] of pending.entries()) {
      const id = calls[at]?.id ?? "";
      const text = results.get(id) ?? "";
      if (!wentAsRecorded(recorded, text)) offScript++;
      if (recorded.name !== "read" || recorded.failed) continue;
      bill.read(recorded.args.path ?? "", id);
      if (shows(text, recorded)) firstSent.set(id, text);
    }
    pending = [];
  }

  function answer({ text, thinking, calls }: Step) {
    for (const { name, args } of calls)
      if (name === "edit")
        bill.edit(
          args.path ?? "",
          (id) => results.has(id) && results.get(id) === firstSent.get(id),
        );
    pending = calls;
    const cacheRead = Math.ceil(latest.cached / 4);
    const usage = { input: 0, cacheRead, cacheWrite: Math.ceil(latest.size / 4) - cacheRead };
    return { text, ...(thinking && { thinking }), calls: stage(project, calls), usage };
  }

  const start = performance.now();
  await using workspace = await host.open({
    directory: project.directory,
    plugin: managed ? cleardeskPlugin(host.id) : undefined,
    model,
    pi: { searchTools: false },
    keepRequests: false,
    onRequest,
  });
  const session = await workspace.session();
  for (const { prompt, steps } of script) {
    let answered = 0;
    const replies = steps.map((step) => () => {
      answered++;
      return answer(step);
    });
    const { error } = await session.prompt(prompt, replies);
    if (error || answered < steps.length) throw new Error(`The host ended a turn early: ${error}`);
  }
  return { ...bill.totals, seconds: (performance.now() - start) / 1000, offScript };
}

async function runBare(name: string, script: Exchange[]): Promise<Run> {
  if (!flags["reuse-bare"]) return run(script, false);
  const key = [host.id, host.version, prices.read, flags.binding, name].join("-");
  const file = join(tmpdir(), "cleardesk-bare-runs", `${key}.json`);
  if (!existsSync(file)) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, JSON.stringify(await run(script, false)));
  }
  return JSON.parse(readFileSync(file, "utf8"));
}

const fixed = (value: number) => value.toFixed(3);
const percent = (value: number) => `${(value * 100).toFixed(1)}%`;
const sessions: { name: string; bare: Run; managed: Run }[] = [];

async function work(from: string) {
  for (let file = files.shift(); file; file = files.shift()) {
    const name = basename(file).replace(/\.jsonl.*/, "");
    const script = readScript(join(from, file));
    const bare = await runBare(name, script);
    const managed = await run(script, true);
    sessions.push({ name, bare, managed });
    const { sent, cost } = compare({ bare, managed });
    console.error(
      `${name.padEnd(28)} sent ${fixed(sent)}  cost ${fixed(cost)}  blind ${managed.blindEdits}/${managed.edits}`,
      ` breaks ${managed.cacheBreaks}/${managed.requests}  ${managed.seconds.toFixed(1)} s (bare ${bare.seconds.toFixed(1)})`,
    );
  }
}
// A host's first workspace loads code that later ones find ready.
for (const managed of [false, true]) await run([{ prompt: "Warm up", steps: [] }], managed);
await Promise.all(Array.from({ length: Number(flags.jobs) }, () => work(directory)));

const summary = summarize(sessions);
const total = (side: "bare" | "managed", key: keyof Run) =>
  sessions.reduce((sum, session) => sum + session[side][key], 0);
const wallTime = {
  pooled: total("managed", "seconds") / total("bare", "seconds"),
  median: median(sessions.map(({ bare, managed }) => managed.seconds / bare.seconds)),
};
const setting = { host: host.id, version: host.version, prices, binding: flags.binding };
const { pooled, median: middle, bare, managed } = summary;
console.log(
  flags.json
    ? JSON.stringify({ ...setting, ...summary, wallTime, sessions }, null, 2)
    : `${host.id} ${host.version}, ${sessions.length} sessions, cache reads at ${prices.read}${flags.binding ? ", bound thinking" : ""}
sent: ${fixed(pooled.sent)} pooled, ${fixed(middle.sent)} median (budget 0.34)
cost: ${fixed(pooled.cost)} pooled, ${fixed(middle.cost)} median (budget 0.46)
worst session's cost: ${fixed(summary.worstCost)} (budget 1.01)
blind edits: ${percent(pooled.blindEdits)} of ${managed.edits} pooled, ${percent(middle.blindEdits)} median (budget 10%; bare: ${bare.blindEdits} edits)
wall time: ${fixed(wallTime.pooled)} pooled, ${fixed(wallTime.median)} median (budget 1.0)
cache breaks: ${managed.cacheBreaks} in ${managed.requests} requests (bare: ${bare.cacheBreaks} in ${bare.requests})
off script: ${total("managed", "offScript")} calls (bare: ${total("bare", "offScript")})
Task success is not measured.`,
);
