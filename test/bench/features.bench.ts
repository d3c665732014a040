// The CPU time of each feature in each real host, in a small project and in a large one. Linux only.
// Usage: node test/bench/features.bench.ts [PATTERN]
import assert from "node:assert/strict";
import { mkdirSync, renameSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { type Call, call, createProject, type Project, type Session } from "@cleardesk/harness";
import { median } from "../../packages/core/src/offline/replay/totals.ts";
import { filler } from "../conformance/scenario.ts";
import { cleardeskPlugin, HOST_IDS, startMeasuredHost } from "../support/hosts.ts";
import { cpuMsWithPrograms } from "./host-usage.ts";

const ROUNDS = 3;
const SIZES = [
  { files: 200, commands: 10, logLines: 1000, types: 10, reads: 10 },
  { files: 50_000, commands: 1000, logLines: 300_000, types: 2000, reads: 300 },
];
type Size = (typeof SIZES)[number];

const times = <Item>(length: number, make: (at: number) => Item) =>
  Array.from({ length }, (_, at) => make(at));
/** One file in ten is generated. */
const fileAt = (at: number) => `src/d${Math.floor(at / 20)}/f${at}${at % 10 === 9 ? ".pb" : ""}.ts`;

function plant({ files, logLines, types, reads }: Size): Project {
  const log = times(logLines, (at) => `[${at}] compiled module ${at * 7919} in ${at % 97} ms`);
  log.splice(logLines / 10, 0, "src/d0/f1.ts:1:14 error: the needle is missing");
  const model = (at: number) =>
    `export interface Row${at} { id: number; name${at}: string }\nexport type New${at} = Omit<Row${at}, "id">;`;
  const source = (at: number) => `export const value${at} = compute(${at}, "item ${at}");\n`;
  const project = createProject(
    {
      ...Object.fromEntries(times(files, (at) => [fileAt(at), source(at)])),
      ...Object.fromEntries(times(reads, (at) => [`notes/${at}.txt`, filler(`note${at}`, 40)])),
      ".gitignore": "node_modules\n",
      "build.log": log.join("\n"),
      "models/index.ts": times(types, model).join("\n"),
    },
    { commit: true },
  );
  const compiler = createRequire(import.meta.url).resolve("typescript-5/package.json");
  mkdirSync(join(project.directory, "node_modules"));
  symlinkSync(dirname(compiler), join(project.directory, "node_modules/typescript"));
  return project;
}

interface Trial {
  readonly session: Session;
  readonly size: Size;
  readonly round: number;
}

interface Feature {
  readonly config?: (size: Size) => object;
  readonly window?: number;
  readonly isOutsideGit?: boolean;
  /** Not timed. */
  readonly before?: (trial: Trial) => Promise<unknown>;
  readonly run: (trial: Trial) => Promise<unknown>;
}

/** A turn of one call and two requests. */
async function turn({ session }: Trial, made: Call, expected: RegExp) {
  const { requests } = await session.prompt("Go on", [{ calls: [made] }]);
  assert.match(requests.at(-1)?.results.at(-1) ?? "", expected);
}

async function command({ session }: Trial, name: string, text: string, expected: RegExp) {
  assert.match(JSON.stringify(await session.command(name, text)), expected);
}

const readNotes = (session: Session, count: number) =>
  session.prompt("Read", [{ calls: times(count, (at) => call.read(`notes/${at}.txt`)) }]);
const fillHistory = async ({ session, size, round }: Trial) =>
  round === 0 && readNotes(session, size.reads);

const GLOBS = { markers: [{ files: ["**/*.pb.ts"] }], shell: "screened" };
const compaction: Feature = {
  window: 32_000,
  before: ({ session }) => readNotes(session, 10),
  run: async ({ session }) => assert.equal((await session.compact()).requests.length, 0),
};

const FEATURES: Record<string, Feature> = {
  "a read, with no config": { run: (trial) => turn(trial, call.read(fileAt(1)), /value1/) },
  compaction,
  "compaction outside git": { ...compaction, isOutsideGit: true },
  allowCommands: {
    config: ({ commands }) => ({
      markers: [{ directory: "models" }],
      allowCommands: times(commands, (at) => `echo ${at}`),
    }),
    run(trial) {
      const line = times(trial.size.commands / 5, (at) => `echo ${at * 5} ran`).join(" && ");
      return turn(trial, call.shell(line), /^5 ran/m);
    },
  },
  "a program, with excluded globs": {
    config: () => GLOBS,
    run: (trial) => turn(trial, call.shell(`sh -c 'cat src/d0/*1.ts; ls src/d1'`), /value11/),
  },
  "grep, with excluded globs": {
    config: () => GLOBS,
    run: (trial) => turn(trial, call.grep("value19 "), /not searched/),
  },
  "a task's log": {
    config: () => ({ tasks: { build: { run: ["sh", "-c", "cat build.log; exit 1"] } } }),
    run: (trial) => turn(trial, call.tool("run_task", { name: "build" }), /needle/),
  },
  "Assist with the compiler": {
    config: () => ({ markers: [{ directory: "models" }] }),
    run: (trial) => turn(trial, call.tool("assist", { symbol: `New${trial.round}` }), /name\d: /),
  },
  "/context-status": {
    before: fillHistory,
    run: (trial) => command(trial, "context-status", "", /Largest/),
  },
  "/context-discard PATH": {
    before: fillHistory,
    run: (trial) => command(trial, "context-discard", `notes/${trial.round}.txt`, /Discarded/),
  },
};

/** The first use, which loads and indexes, and the median of the next ones. */
async function measure(session: Session, feature: Feature, size: Size): Promise<string> {
  await session.prompt("Hello");
  const costs: number[] = [];
  for (let round = 0; round <= ROUNDS; round++) {
    await feature.before?.({ session, size, round });
    const before = cpuMsWithPrograms();
    await feature.run({ session, size, round });
    costs.push(cpuMsWithPrograms() - before);
  }
  return `${median(costs.slice(1)).toFixed(0)} (first ${costs[0].toFixed(0)})`;
}

using small = plant(SIZES[0]);
using large = plant(SIZES[1]);
console.log("CPU ms of the host and its programs, small / large.");
for (const id of HOST_IDS) {
  await using host = await startMeasuredHost(id);
  for (const [name, feature] of Object.entries(FEATURES)) {
    if (!new RegExp(process.argv[2] ?? "").test(name)) continue;
    const figures: string[] = [];
    for (const [at, { directory, write }] of [small, large].entries()) {
      const git = [join(directory, ".git"), join(directory, ".hidden")] as const;
      if (feature.isOutsideGit) renameSync(git[0], git[1]);
      write({ "cleardesk.json": JSON.stringify(feature.config?.(SIZES[at]) ?? {}) });
      await using workspace = await host.open({
        directory,
        plugin: cleardeskPlugin(id),
        model: { context: feature.window ?? 1_000_000 },
      });
      figures.push(await measure(await workspace.session(), feature, SIZES[at]));
      if (feature.isOutsideGit) renameSync(git[1], git[0]);
    }
    console.log(`${id} ${name}: ${figures.join(" / ")}`);
  }
}
