// A session of 5,000 requests, and a server that outlives its sessions.
import { statSync } from "node:fs";
import { join } from "node:path";
import { mock } from "node:test";
import { setImmediate as nextTurn } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Journal } from "../../packages/core/src/journal/journal.ts";
import { Conversation, lines } from "../../packages/core/test/conversation.ts";

const REQUESTS = 5000;
const STRETCH = 500;

setFlagsFromString("--expose-gc");
const realTimeout = setTimeout;
const collect = runInNewContext("gc");

async function heapMb(): Promise<number> {
  await nextTurn();
  collect();
  collect();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

async function cpuMs(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function print(name: string, figure: number, unit: string, budget?: number): void {
  console.log(`${name}: ${figure.toFixed(1)} ${unit}${budget ? ` (budget ${budget})` : ""}`);
}

async function work(talk: Conversation, step: number): Promise<void> {
  if (step % 25 === 0) talk.reply([], { prose: "Done." }).say(`Now do part ${step}.`);
  const path = `src/${step % 200}.ts`;
  const text = lines(`step${step}`, 50);
  const steps = [
    { tool: "read", input: { path }, text },
    { tool: "edit", input: { path, old: `a${step}`, new: text.slice(0, 400) }, text: "ok" },
    { tool: "bash", input: { command: `test ${step}` }, text },
  ];
  await talk.reply(steps.slice(step % 3, (step % 3) + 1)).plan();
}

/** Without the host's compaction, each request hands over the whole transcript. */
async function longSession(hostCompacts: boolean): Promise<void> {
  console.log(hostCompacts ? "\nThe host compacts every 250 requests" : "The host never compacts");
  using talk = new Conversation().say("go");
  const start = await heapMb();
  for (let first = 0; first < REQUESTS; first += STRETCH) {
    const time = await cpuMs(async () => {
      for (let step = first; step < first + STRETCH; step++) {
        await work(talk, step);
        if (!hostCompacts || step % 250 !== 249) continue;
        const text = await talk.desk.summarize(talk.id, { items: talk.items });
        talk.items = [...talk.items.slice(0, 1), { kind: "summary", text }];
      }
    });
    if (first !== STRETCH && first !== REQUESTS - STRETCH) continue;
    print(`  each request up to ${first + STRETCH}`, time / STRETCH, "ms CPU", 10);
    print("  heap, with the transcript", (await heapMb()) - start, "MB");
  }
  const [handle = ""] = new Journal(talk.folder).own.filing.items.keys();
  talk.restart();
  print("  first request after a restart", await cpuMs(() => talk.plan()), "ms CPU", 1000);
  print("  first recall", await cpuMs(() => talk.recall(handle)), "ms CPU", 100);
  print("  next recall", await cpuMs(() => talk.recall(handle)), "ms CPU", 10);
  const search = () => talk.desk.runTool(talk.id, "recall", { search: "step17 line" });
  print("  recall by words", await cpuMs(search), "ms CPU", 250);
  for (const file of ["journal.jsonl", "recall.jsonl"])
    print(`  ${file}`, statSync(join(talk.folder, file)).size / 1e6, "MB");
}

async function server(): Promise<void> {
  console.log("\nA server with 200 sessions of 20 requests, and 10 MB of excluded source");
  mock.timers.enable({ apis: ["setTimeout", "Date"], now: Date.now() + 5000 });
  // The caches that let go of what is idle go by this clock.
  const origin = Date.now() - performance.now();
  performance.now = () => Date.now() - origin;
  const source = (_: unknown, n: number) => [`lib/${n}.ts`, lines(`symbol${n}`, 2500)];
  const files = Object.fromEntries(Array.from({ length: 100 }, source));
  using first = new Conversation({ files: { ...files, "lib/.agent-no-read.md": "" } });
  // Loads the modules before anything is measured.
  using other = new Conversation({ files: { "lib/.agent-no-read.md": "" } }).say("go");
  await work(other, 2);
  const start = await heapMb();
  for (let n = 0; n < 200; n++) {
    const talk = new Conversation({ directory: first.directory, id: `s${n}` }).say("go");
    talk.desk = first.desk;
    for (let step = 0; step < 20; step++) await work(talk, n * 20 + step);
    await nextTurn();
  }
  // A real timer holds on to the last run of git for half a second.
  await new Promise((resolve) => realTimeout(resolve, 1000));
  print("  heap while busy", (await heapMb()) - start, "MB");
  for (const [name, minutes] of [
    ["15 minutes", 15],
    ["3 hours", 165],
  ] as const) {
    for (let left = minutes; left > 0; left--) mock.timers.tick(60_000);
    print(`  after ${name} idle`, (await heapMb()) - start, "MB", minutes > 15 ? 5 : undefined);
  }
}

await longSession(false);
await longSession(true);
await server();
