// grep and glob through each real host, bare and guarded, on 100,000 files with 20,000 excluded.
// A figure is the median time from the model's call to the request that carries its result.
//   node test/bench/search.bench.ts
import { type Call, call, createProject, type Session } from "@cleardesk/harness";
import { median } from "../../packages/core/src/offline/replay/totals.ts";
import { cleardeskPlugin, HOST_IDS, startMeasuredHost } from "../support/hosts.ts";

const WARM_UP = 4;
const RUNS = 9;
const SEARCHES = {
  "grep, one hit": call.grep("value7_3 "),
  "grep, to the limit": call.grep("value"),
  "glob, 20 hits": call.glob("**/d7/*.ts"),
  "glob, to the limit": call.glob("**/*.ts"),
};

async function time(session: Session, search: Call): Promise<number> {
  let [asked, answered] = [0, 0];
  const { requests } = await session.prompt("Search", [
    () => {
      asked = performance.now();
      return { calls: [search] };
    },
    () => {
      answered = performance.now();
      return { text: "done" };
    },
  ]);
  const result = requests[1]?.results.at(-1) ?? "";
  if (!result.includes(".ts")) throw new Error(`The search found nothing: ${result}`);
  return answered - asked;
}

const shown = (times: number[]) => median(times.slice(WARM_UP)).toFixed(0).padStart(5);

function plant() {
  const project = createProject({ "gen/.agent-no-read.md": "" });
  for (let index = 0; index < 5000; index++) {
    const directory = `${index % 5 ? "src" : "gen"}/p${Math.floor(index / 50)}/d${index}`;
    for (let file = 0; file < 20; file++)
      project.write({ [`${directory}/f${file}.ts`]: `export const value${index}_${file} = 1;\n` });
  }
  return project;
}

// Two trees, so that the runs can alternate and share whatever else the machine is doing.
using first = plant();
using second = plant();
for (const id of HOST_IDS) {
  await using host = await startMeasuredHost(id);
  const model = { context: 10_000_000 };
  await using bare = await host.open({ directory: first.directory, model });
  const plugin = cleardeskPlugin(id);
  await using guarded = await host.open({ directory: second.directory, model, plugin });
  for (const [name, search] of Object.entries(SEARCHES)) {
    const sides = [
      { session: await guarded.session(), times: [] as number[] },
      { session: await bare.session(), times: [] as number[] },
    ];
    for (let run = 0; run < WARM_UP + RUNS; run++)
      for (const { session, times } of sides) times.push(await time(session, search));
    const [ours, budget] = sides.map(({ times }) => shown(times));
    console.log(`${id.padEnd(13)}${name.padEnd(20)}${ours} ms   budget: ${budget} ms, bare`);
  }
}
