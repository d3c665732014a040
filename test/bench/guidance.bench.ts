// Usage: node test/bench/guidance.bench.ts [FOLDER]
// Run it after a build. FOLDER holds real guidance files, directly or in a `corpus` folder.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { createProject } from "@cleardesk/harness";
import { catalogue } from "../../packages/core/src/workflow/guidance/files/catalogue.ts";
import { guidanceLoader } from "../../packages/core/src/workflow/guidance/files/load.ts";
import { Markers } from "../../packages/core/src/workspace/markers/markers.ts";
import { guidanceFiles } from "./guidance-files.ts";

const CLI = join(import.meta.dirname, "../../apps/cli/dist/main.js");
const TASK = "Add an orders endpoint to the Express service, with a migration and unit tests";
const TOUCHED = ["src/routes/orders.js", "tests/orders.test.js", "db/orders.sql", "package.json"];

const show = (name: string, figure: string, budget = "") =>
  console.log(`${name.padEnd(44)}${figure.padStart(26)}${budget && `   budget ${budget}`}`);

function loaderOf(root: string, folders: string[]) {
  const load = guidanceLoader();
  const exclusions = new Markers(root).view();
  return () => load(exclusions, { folders });
}

async function time(name: string, budget: string, runs: number, work: (run: number) => unknown) {
  const [start, used] = [performance.now(), process.cpuUsage()];
  for (let run = 0; run < runs; run++) await work(run);
  const { user, system } = process.cpuUsage(used);
  const each = (ms: number) => (ms / runs).toFixed(2);
  show(name, `${each(performance.now() - start)} ms (${each((user + system) / 1000)} CPU)`, budget);
}

const { directory: root, remove } = createProject(guidanceFiles());
try {
  const load = loaderOf(root, []);
  await time("first load of 1,000 files, with imports", "150 ms", 1, load);
  await time("refresh with nothing changed", "", 10, load);
  const { matching, instructions } = await load();
  await time("matching one path", "1 ms", 1000, (n) => matching(`pkg${n}/src/deep/file${n}.ts`));
  show(
    "catalogue of 200 files",
    `${Buffer.byteLength(catalogue(instructions.slice(0, 200), TASK))} B`,
    "4096 B",
  );
  const start = performance.now();
  const { status } = spawnSync(process.execPath, [CLI, "lint", root], { stdio: "ignore" });
  if (status !== 0) throw new Error(`cleardesk lint exited with ${status}. Build first.`);
  show("cleardesk lint of 1,000 files", `${Math.round(performance.now() - start)} ms`, "1500 ms");
} finally {
  remove();
}

const [folder] = process.argv.slice(2);
if (folder) {
  const real = await loaderOf(folder, [existsSync(join(folder, "corpus")) ? "corpus" : "."])();
  const size = (guides: Iterable<{ body: string }>) =>
    [...guides].reduce((sum, { body }) => sum + Buffer.byteLength(body), 0);
  const always = real.instructions.filter((guide) => guide.always);
  const matched = new Set(
    TOUCHED.flatMap(real.matching)
      .map(({ instruction }) => instruction)
      .filter((guide) => !guide.always),
  );
  const listed = Buffer.byteLength(catalogue(real.instructions, TASK));
  show("every instruction and skill", `${size([...real.instructions, ...real.skills])} B`);
  show("  instructions alone", `${size(real.instructions)} B`);
  show(`a task that touches ${TOUCHED.length} files`, `${size(always) + size(matched) + listed} B`);
  show(`  ${always.length} instructions that match everything`, `${size(always)} B`);
  show(`  ${matched.size} instructions that match its files`, `${size(matched)} B`);
  show("  the catalogue", `${listed} B`);
}
