// The screen's budgets, on a tree of 100,000 files of which 20,000, with 100 MB, are excluded.
//   node test/bench/screen.bench.ts [--minified]
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { createProject } from "@cleardesk/harness";
import { Screen } from "../../packages/core/src/workspace/screen/screen.ts";

const { values } = parseArgs({
  allowPositionals: true,
  options: { minified: { type: "boolean" }, measure: { type: "string" } },
});

const excludedPath = (n: number) => `generated/part${n % 200}/model${n}.ts`;
const permittedPath = (n: number) => `src/area${n % 800}/file${n}.ts`;

/** No two lines are alike, which is the worst case for the index. */
function source(word: string, file: number, bytes: number, ending = "\n"): string {
  let text = "";
  for (let line = 0; text.length < bytes; line++)
    text += `  const ${word}${file}_${line} = read(input, ${(file * 7919 + line * 104_729) % 99_991});${ending}`;
  return text;
}

function report(title: string, figure: number, unit: string, budget?: number): void {
  const limit = budget === undefined ? "" : ` (budget ${budget} ${unit})`;
  console.log(`${title.padEnd(44)} ${figure.toFixed(1)} ${unit}${limit}`);
}

async function timed<Result>(title: string, work: () => Promise<Result>, budget?: number) {
  const [wall, before] = [performance.now(), process.cpuUsage()];
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  report(title, performance.now() - wall, "ms", budget);
  report("  of processor time", (user + system) / 1000, "ms");
  return result;
}

async function measure(root: string): Promise<void> {
  const exclusions = [{ directory: join(root, "generated"), name: "generated", guidance: "" }];
  const index = new Screen(root);
  const before = process.memoryUsage.rss();
  const screen = await timed("prepare", () => index.prepare(exclusions), 3000);
  report("  peak memory added", (process.resourceUsage().maxRSS * 1024 - before) / 1e6, "MB", 150);
  await timed("prepare, nothing changed", () => index.prepare(exclusions));

  const read = (path: string) => readFileSync(join(root, path), "utf8");
  const outputs: Record<string, (n: number) => string> = {
    "excluded source": (n) => read(excludedPath(n)),
    "permitted source": (n) => read(permittedPath(n)),
    "search hits": (n) => `${(n % 2 ? excludedPath : permittedPath)(n)}:1:${source("x", n, 1)}`,
    "a listing": (n) => `./${(n % 2 ? excludedPath : permittedPath)(n)}\n`,
    JSON: (n) => `${JSON.stringify({ text: read((n % 2 ? excludedPath : permittedPath)(n)) })}\n`,
  };
  for (const [title, piece] of Object.entries(outputs)) {
    let n = 0;
    const times = Array.from({ length: 11 }, () => {
      let text = "";
      while (text.length < 50_000) text += piece(n++);
      text = text.slice(0, 50_000);
      const start = performance.now();
      screen(text);
      return performance.now() - start;
    });
    report(`50 KB of ${title}, median`, times.toSorted((a, b) => a - b)[5] ?? 0, "ms", 5);
    report("  fastest", Math.min(...times), "ms");
    report("  the first time", times[0] ?? 0, "ms");
  }
}

if (values.measure) await measure(values.measure);
else {
  using project = createProject({ "generated/.agent-no-read.md": "" });
  for (let n = 0; n < 20_000; n++)
    project.write({ [excludedPath(n)]: source("field", n, 5000, values.minified ? "" : "\n") });
  for (let n = 0; n < 80_000; n++) project.write({ [permittedPath(n)]: source("own", n, 500) });
  // A process of its own, so that making the tree is not counted in its memory.
  execFileSync(process.execPath, [import.meta.filename, "--measure", project.directory], {
    stdio: "inherit",
  });
}
