// Assist against its budgets: indexing, answering, and bytes in context.
// Usage: node test/bench/assist.bench.ts [DIRECTORY...]
// Each directory is measured as one library. Without any, a library of 500,000 lines is generated.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Assist, MISSING } from "../../packages/assist/src/index.ts";
import { sourceFiles } from "../../packages/assist/src/store/source-files.ts";
import { stampedFiles } from "../../packages/core/src/base/files/walk.ts";
import { catalogOf, publicMembers } from "./assist-catalog.ts";

const LOOK_UPS = 20;
/** The hosts' read tools stop at 2,000 lines or 50 KB, and their grep at 100 hits. */
const READ = { lines: 2000, bytes: 50 * 1024 };
const GREP_HITS = 100;

const scratch = mkdtempSync(join(tmpdir(), "assist-bench-"));

async function timed(work: () => unknown) {
  const [cpu, start] = [process.cpuUsage(), performance.now()];
  await work();
  const { user, system } = process.cpuUsage(cpu);
  return { wall: performance.now() - start, cpu: (user + system) / 1000 };
}

const show = ({ wall, cpu }: { wall: number; cpu: number }) =>
  `${wall.toFixed(1)} ms, ${cpu.toFixed(1)} ms CPU`;

/** Fluent request classes, in the shape and density that query generators write. */
function generate(directory: string): string {
  const operations = ["with_Is", "with_In", "with_IsNot", "orderBy_Ascending", "select_"];
  mkdirSync(directory);
  for (let type = 0; type < 500; type++) {
    const methods = Array.from({ length: 125 }, (_, at) => {
      const name = operations[at % 5]?.replace("_", `Field${Math.floor(at / 5)}`);
      return `  /**\n   * Narrows the request.\n   */\n  public Request${type} ${name}(String value) {\n    add("${name}", value);\n    return this;\n  }\n\n`;
    });
    const source = `package shop;\n\npublic class Request${type} {\n${methods.join("")}}\n`;
    writeFileSync(join(directory, `Request${type}.java`), source);
  }
  return directory;
}

/** What a model would take in by searching for a member and reading the file that declares it. */
function grepAndRead(texts: Map<string, string>, type: string, member: string): number {
  const holders = [...texts].filter(([, text]) => text.includes(member));
  const hits = holders.flatMap(([path, text]) =>
    text
      .split("\n")
      .flatMap((line, at) =>
        line.includes(member) ? `${path}:${at + 1}:${line.slice(0, 500)}` : [],
      ),
  );
  const declares = new RegExp(
    `\\b(class|interface|struct|enum|type|trait) ${RegExp.escape(type)}\\b`,
  );
  const [, file = ""] = holders.find(([, text]) => declares.test(text)) ?? holders[0] ?? [];
  const read = Buffer.byteLength(file.split("\n", READ.lines).join("\n"));
  return Buffer.byteLength(hits.slice(0, GREP_HITS).join("\n")) + Math.min(read, READ.bytes);
}

async function measure(directory: string, isOurs: boolean) {
  const library = { directory, name: basename(directory) };
  const options = {
    root: dirname(directory),
    cacheDirectory: join(scratch, "cache"),
    listFiles: stampedFiles,
  };
  const texts = new Map(
    sourceFiles(library, stampedFiles).map(({ path }) => [
      path,
      readFileSync(join(directory, path), "utf8"),
    ]),
  );
  const lines = [...texts.values()].reduce((sum, text) => sum + text.split("\n").length, 0);
  console.log(`\n${library.name}: ${texts.size} files, ${lines} lines`);

  const assist = new Assist(options);
  const cold = await timed(() => assist.answer(undefined, [library]));
  console.log(`first index: ${show(cold)} (budget 5000 ms for 500,000 lines)`);
  console.log(
    `next run: ${show(await timed(() => new Assist(options).answer(undefined, [library])))}`,
  );

  const catalog = await catalogOf(library, options.cacheDirectory);
  const skipped = catalog.libraries[0]?.files.filter(({ outline }) => outline.problem) ?? [];
  console.log(`files skipped, whole or in part: ${skipped.length}`);
  const all = publicMembers(catalog);
  const sample = Array.from(
    { length: LOOK_UPS },
    (_, at) => all[Math.floor((at * all.length) / LOOK_UPS)],
  );
  const times = [];
  let [ours, theirs] = [0, 0];
  for (const { label, type, member } of sample.filter((each) => each !== undefined)) {
    let answer = "";
    times.push(
      await timed(async () => (answer = await assist.answer(`${label}.${member}`, [library]))),
    );
    times.push(await timed(() => assist.answer(label, [library])));
    if (answer.startsWith(MISSING) || answer.includes("is ambiguous")) throw new Error(answer);
    ours += Buffer.byteLength(answer);
    theirs += grepAndRead(texts, type, member);
  }
  times.sort((a, b) => a.wall - b.wall);
  const [median = cold, slowest = cold] = [times[times.length >> 1], times.at(-1)];
  console.log(`warm answer: median ${show(median)}; slowest ${show(slowest)} (budget 10 ms)`);
  const share = ((100 * ours) / theirs).toFixed(1);
  console.log(
    `${LOOK_UPS} look-ups: ${ours} B, ${share}% of grep and read's ${theirs} B (budget 20%)`,
  );

  if (!isOurs) return;
  writeFileSync(join(directory, "Request0.java"), "package shop;\npublic class Request0 {}\n");
  console.log(
    `after one file changes: ${show(await timed(() => assist.answer("Request0", [library])))}`,
  );
}

try {
  const given = process.argv.slice(2).map((path) => resolve(path));
  const directories = given.length > 0 ? given : [generate(join(scratch, "generated"))];
  // Files younger than the file system's clock tick are always read again.
  await setTimeout(120);
  for (const directory of directories) await measure(directory, given.length === 0);
} finally {
  rmSync(scratch, { recursive: true });
}
