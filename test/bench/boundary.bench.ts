// Path verdicts, marker scans and searches on 100,000 files, 20,000 of them excluded.
// Usage: node boundary.bench.ts [FILES_PER_DIRECTORY]
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { ripgrep } from "../../packages/core/src/base/process/ripgrep.ts";
import { MARKER } from "../../packages/core/src/workspace/markers/exclusion.ts";
import { Markers } from "../../packages/core/src/workspace/markers/markers.ts";
import { glob, grep } from "../../packages/core/src/workspace/search/search.ts";

const FILES = 100_000;
const perDirectory = Number(process.argv[2]) || 20;
const root = realpathSync(mkdtempSync(join(tmpdir(), "cleardesk-bench-")));
const deep = join(root, "a/b/c/d/e/f/g/h/i/file.ts");

function plant(): void {
  for (let index = 0; index < FILES / perDirectory; index++) {
    const directory = join(
      root,
      index % 5 ? "src" : "gen",
      `p${Math.floor(index / 50)}`,
      `d${index}`,
    );
    mkdirSync(directory, { recursive: true });
    for (let file = 0; file < perDirectory; file++)
      writeFileSync(join(directory, `f${file}.ts`), `export const value${index}_${file} = 1;\n`);
  }
  writeFileSync(join(root, "gen", MARKER), "Ask assist.\n");
  mkdirSync(join(deep, ".."), { recursive: true });
  writeFileSync(deep, "");
}

/** The median of several runs, in milliseconds. */
async function time(runs: number, work: () => unknown): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[runs >> 1] ?? Number.NaN;
}

const report = (name: string, figure: number, unit: string, budget: string) =>
  console.log(`${name.padEnd(28)}${figure.toFixed(1).padStart(8)} ${unit}   budget: ${budget}`);

const newView = () => new Markers(root).view();
const bare = (...args: string[]) =>
  ripgrep({ args: [...args, "."], cwd: root, separator: "\n", signal: undefined }, () => true);

try {
  plant();
  await delay(100);
  const view = newView();
  report("first scan", await time(1, view.all), "ms", "100 ms");
  report("first scan, warm code", await time(5, () => newView().all()), "ms", "100 ms");
  report("later scan", await time(21, view.all), "ms", "none");
  // A session passes back what it has seen.
  const session = new Markers(root).view({ held: await view.all() });
  report("what is known, without a scan", 1000 * (await time(501, session.known)), "µs", "2 ms");
  for (const [name, path] of Object.entries({ existing: deep, missing: `${deep}x` }))
    report(
      `verdict, depth 10, ${name}`,
      1000 * (await time(5001, () => view.over(path))),
      "µs",
      "50 µs",
    );
  const query = { path: root, limit: 100 };
  const searches = {
    grep: [
      () => grep({ ...query, pattern: "value7_3 " }, session),
      () => bare("--json", "--hidden", "value7_3 "),
    ],
    glob: [
      () => glob({ ...query, pattern: "**/d7/*.ts" }, session),
      () => bare("--files", "--glob=**/d7/*.ts"),
    ],
  } as const;
  for (const [name, [pruned, plain]] of Object.entries(searches))
    report(
      name,
      await time(7, pruned),
      "ms",
      `${(await time(7, plain)).toFixed(1)} ms, bare ripgrep`,
    );
} finally {
  rmSync(root, { recursive: true });
}
