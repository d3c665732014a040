// What Cleardesk adds in Claude Code to a start, a first request and a request at 600 messages.
// Usage: CLEARDESK_HOSTS=claude-code node test/bench/claude-code.bench.ts, after `npm run test:claude-code`
import { call, createProject, type Plugin, type RecordedRequest } from "@cleardesk/harness";
import { median } from "../../packages/core/src/offline/replay/totals.ts";
import { modFiles } from "../claude-code/mod-files.ts";
import { cleardeskPlugin, startMeasuredHost } from "../support/hosts.ts";

const STARTS = 11;
const MESSAGES = 600;
const TIMED = 40;

/** Two of these stand around Cleardesk, and each writes the time into the request. */
const clock = (name: string) =>
  createProject(
    modFiles(
      name,
      `on("http.fetch", ($, e, next) => next.origin.plugin !== "engine" ? next(e) :
        next({ ...e, init: { ...e.init, headers: { ...e.init.headers, "x-${name}": String(Date.now()) } } }));`,
    ),
  );

await using host = await startMeasuredHost("claude-code");
const cleardesk = cleardeskPlugin("claude-code");

async function start(plugin?: Plugin) {
  using project = createProject();
  await using workspace = await host.open({ directory: project.directory, plugin });
  const began = performance.now();
  let ms = 0;
  const reply = () => {
    ms = performance.now() - began;
    return { text: "Done" };
  };
  const { requests } = await workspace.print({ text: "go" }, [reply]);
  return { ms, bytes: Buffer.byteLength(requests[0].raw) };
}

await start(cleardesk);
const starts = [];
while (starts.length < STARTS) starts.push([await start(), await start(cleardesk)]);
const added = median(starts.map(([bare, guarded]) => guarded.ms - bare.ms));
console.log(`First request: ${starts[0][1].bytes - starts[0][0].bytes} bytes added. Target: 700.`);
console.log(
  `Start in print mode: bare ${median(starts.map(([{ ms }]) => ms)).toFixed(0)} ms, ${added.toFixed(0)} ms added. Target: 150.`,
);

/** A session of reads, in which the user speaks after every 20. */
async function longSession(plugins: Plugin[]) {
  const text = (at: number) =>
    `file ${at} has a line of ordinary width, like any other\n`.repeat(28);
  const files = Array.from({ length: MESSAGES }, (_, at) => [`f${at}.txt`, text(at)]);
  const [project, first, last] = [
    createProject(Object.fromEntries(files)),
    clock("first"),
    clock("last"),
  ];
  const times: { hook: number; step: number }[] = [];
  let [reads, answeredAt] = [0, 0];
  const workspace = await host.open({
    directory: project.directory,
    extraPlugins: [{ package: first.directory }, ...plugins, { package: last.directory }],
    model: { context: 1_000_000 },
    keepRequests: false,
  });
  const session = await workspace.session();
  const reply = ({ headers }: RecordedRequest) => {
    const [from, until] = [Number(headers["x-first"]), Number(headers["x-last"])];
    if (reads % 20 > 0)
      times.push({ hook: Math.abs(until - from), step: Math.max(from, until) - answeredAt });
    answeredAt = Date.now();
    return { text: `Step ${reads}`, calls: [call.read(`f${reads++}.txt`)] };
  };
  return {
    turn: () => session.prompt("Go on", Array(20).fill(reply)),
    median: (key: "hook" | "step") => median(times.slice(-TIMED).map((each) => each[key])),
    close: () => workspace.close().then(() => [project, first, last].map((each) => each.remove())),
  };
}

const [bare, guarded] = [await longSession([]), await longSession([cleardesk])];
for (let messages = 0; messages < MESSAGES + TIMED; messages += 42)
  for (const session of [bare, guarded]) await session.turn();
console.log(
  `A request at ${MESSAGES} messages: ${guarded.median("hook") - bare.median("hook")} ms added. Target: 10.`,
  `\nFrom a reply with one call to the next request: bare ${bare.median("step")} ms, with Cleardesk ${guarded.median("step")} ms.`,
);
await Promise.all([bare.close(), guarded.close()]);
