// What a tree of 62,000 directories with no marker costs each kind of request, in each real host.
// Linux only. Usage: node test/bench/large-tree.bench.ts [DIRECTORIES]
import assert from "node:assert/strict";
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type Call, call, createProject, type Host, type Project } from "@cleardesk/harness";
import { median } from "../../packages/core/src/offline/replay/totals.ts";
import { cleardeskPlugin, HOST_IDS, startMeasuredHost } from "../support/hosts.ts";
import { cpuMs } from "./host-usage.ts";

const DIRECTORIES = Number(process.argv[2] ?? 62_000);
const ROUNDS = 15;
const FILES = { ".gitignore": "node_modules\n", "a.txt": "one\n", "show.sh": 'cat "$(cat name)"' };
const SOURCE = "export const total = CANARY_multiply(price, quantity) + shipping(region);\n";

const STEPS: Record<string, (round: number) => Call | undefined> = {
  "user's prompt": () => undefined,
  read: () => call.read("a.txt"),
  write: (round) => call.write(`out/${round}.txt`, "text"),
  "plain command": (round) => call.shell(`head -n ${round + 1} a.txt`),
  program: (round) => call.shell(`sh -c 'echo ${round}'`),
};

async function open(host: Host, project: Project) {
  const workspace = await host.open({
    directory: project.directory,
    plugin: cleardeskPlugin(host.id),
  });
  const session = await workspace.session();
  const costs = Object.keys(STEPS).map((): number[] => []);
  /** One turn, with the CPU time up to each of its requests. */
  async function play(round: number) {
    const calls = Object.values(STEPS).map((step) => step(round));
    let last = cpuMs();
    const replies = calls.map((_, at) => () => {
      const now = cpuMs();
      costs[at].push(now - last);
      last = now;
      const next = calls[at + 1];
      return next ? { calls: [next] } : { text: "Done" };
    });
    assert.ifError((await session.prompt(`Part ${round}`, replies)).error);
  }
  return { session, costs, play, [Symbol.asyncDispose]: workspace.close };
}

using small = createProject(FILES);
using large = createProject(FILES);
for (let index = 0; index < DIRECTORIES; index++)
  mkdirSync(join(large.directory, `node_modules/p${index % 250}/d${index}`), { recursive: true });

console.log("CPU ms that the tree adds, as the median of pairs with an empty tree. Target: 2.");
for (const id of HOST_IDS) {
  await using host = await startMeasuredHost(id);
  await using empty = await open(host, small);
  await using full = await open(host, large);
  for (let round = 0; round <= ROUNDS; round++)
    for (const side of [empty, full]) await side.play(round);
  const added = Object.keys(STEPS).map((name, at) => {
    const pairs = full.costs[at].map((cost, round) => cost - empty.costs[at][round]);
    return `${name} ${median(pairs.slice(1)).toFixed(1)}`;
  });
  console.log(`${id}: ${added.join(", ")}`);

  // The hardest case: a marker that comes in mid-turn, and a program that does not name its file.
  const late = `node_modules/p7/d7/${id}`;
  const { requests } = await full.session.prompt("Show it", [
    () => {
      large.write({ [`${late}/.agent-no-read.md`]: "", [`${late}/a.ts`]: SOURCE });
      large.write({ name: `${late}/a.ts` });
      return { calls: [call.shell("sh show.sh")] };
    },
  ]);
  assert.doesNotMatch(requests[1].text, /CANARY/);
  rmSync(join(large.directory, late), { recursive: true });
}
