// Measures both of the screen's error rates on a copy of a real source tree.
//   node test/bench/screen-accuracy.bench.ts TREE EXCLUDED [UNRELATED] [--verbose]
// EXCLUDED is a generated or vendored directory, relative to TREE. UNRELATED is other source, which
// the screen has never seen and must leave alone. Needs git, grep, find, ls and tree.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { parseArgs } from "node:util";
import { createProject } from "@cleardesk/harness";
import { Screen } from "../../packages/core/src/workspace/screen/screen.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { verbose: { type: "boolean" } },
});
const [tree, name, unrelated] = positionals;
if (!tree || !name) {
  console.log("Skipped: give a source tree and the directory in it to exclude.");
  process.exit(0);
}

/** Whether a line must go, must stay, or may do either. */
type Side = "excluded" | "permitted" | "either";

function textFiles(directory: string): [name: string, text: string][] {
  return readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((path): [string, string] => [relative(directory, path), readFileSync(path, "utf8")])
    .filter(([, text]) => !text.includes("\0"));
}

const isInside = (path: string) => path.replace(/^\.\//, "").startsWith(`${name}/`);
const squeezed = (line: string) => line.replace(/\s/g, "");
const files = textFiles(tree);
const excluded = files.filter(([path]) => isInside(path));
const permitted = files.filter(([path]) => !isInside(path));
const common = new Set(permitted.flatMap(([, text]) => text.split("\n").map(squeezed)));
/** An excluded line counts if it has eight letters or digits and stands in no permitted file. */
const sideOf = (line: string): Side =>
  line.replace(/[^a-z\d]/gi, "").length >= 8 && !common.has(squeezed(line)) ? "excluded" : "either";

// The commit holds an older version of every tenth file, which the screen never sees on disk.
using project = createProject();
const root = project.directory;
cpSync(tree, root, { recursive: true, filter: (path) => !path.endsWith("/.git") });
const changed = files.filter((_, index) => index % 10 === 0);
const older = (text: string) => text.replace(/^.{20,}[;:,{]$/gm, "$& // before");
project.write(Object.fromEntries(changed.map(([path, text]) => [path, older(text)])));
project.write({ [`${name}/.agent-no-read.md`]: "" });
project.git("add", "--all", "--force");
project.git("commit", "--message=Start");
project.write(Object.fromEntries(changed));
const screen = await new Screen(root).prepare([
  { directory: join(root, name), name, guidance: "" },
]);

const run = (command: string) =>
  execFileSync("sh", ["-c", command], { cwd: root, encoding: "utf8", maxBuffer: 2 ** 30 });

interface Sample {
  readonly text: string;
  readonly side: (line: string, index: number) => Side;
  readonly command?: string;
}

function measure(title: string, samples: readonly Sample[]): void {
  const totals = { excluded: 0, permitted: 0, either: 0 };
  const wrong = { excluded: [] as string[], permitted: [] as string[], either: [] as string[] };
  for (const { text, side, command } of samples) {
    const spans = screen(text, { command });
    let offset = 0;
    let next = 0;
    for (const [index, line] of text.split("\n").entries()) {
      while ((spans[next]?.end ?? Infinity) <= offset) next++;
      const withheld = (spans[next]?.start ?? Infinity) < offset + line.length;
      const truth = side(line, index);
      offset += line.length + 1;
      if (line.trim() === "") continue;
      totals[truth]++;
      if (withheld !== (truth === "excluded")) wrong[truth].push(line.slice(0, 150));
    }
  }
  const rate = (side: Side) =>
    `${wrong[side].length}/${totals[side]} (${((100 * wrong[side].length) / (totals[side] || 1)).toFixed(3)}%)`.padEnd(
      26,
    );
  console.log(
    `${title.padEnd(22)} leaked ${rate("excluded")} wrongly withheld ${rate("permitted")}`,
  );
  for (const side of values.verbose ? (["excluded", "permitted"] as const) : []) {
    const step = Math.ceil(wrong[side].length / 8);
    for (const line of wrong[side].filter((_, index) => index % step === 0))
      console.log(`    ${side}: ${line}`);
  }
}

const byPath = (path: string): Side => (isInside(path) ? "excluded" : "permitted");
const output = (command: string, side: Sample["side"]) => ({ text: run(command), side, command });
const whole = ([path, text]: [string, string]): Sample => ({
  text,
  side: isInside(path) ? sideOf : () => "permitted",
});

/** Lines take the side of the last heading. */
function bySection(heading: RegExp): Sample["side"] {
  let side: Side = "permitted";
  return (line) => {
    const path = heading.exec(line)?.[1];
    if (path !== undefined) side = byPath(`${path}/`);
    return path?.replace("./", "") === name ? "permitted" : side;
  };
}

const PATTERN = "-E 'return|class|error|type' --exclude-dir=.git";
const paths = run("tree -fi").split("\n");
measure("cat, command unknown", [...excluded, ...permitted].map(whole));
measure("grep -rn", [
  output(`grep -rnI -C1 ${PATTERN} .`, (line) => (line === "--" ? "either" : byPath(line))),
]);
measure("grep -rh", [
  { text: run(`grep -rhI ${PATTERN} '${name}'`), side: sideOf },
  output(`git grep -hI -E 'return|class|error|type' -- . ':(exclude)${name}'`, () => "permitted"),
]);
measure(
  "git show REV:path",
  changed.map(([path]) => output(`git show 'HEAD:${path}'`, () => byPath(path))),
);
measure("git diff", [output("git diff", bySection(/^diff --git a\/(\S+)/))]);
measure("git show", [output("git show", bySection(/^diff --git a\/(\S+)/))]);
measure("git status", [
  output("git status", (line) => byPath(line.replace(/^\s*modified:\s*/, ""))),
]);
measure(
  "ls -R",
  ["ls -R", "ls -lR", "ls -CR"].map((command) => output(command, bySection(/^(\.\S*):$/))),
);
measure("find", [output("find . -name .git -prune -o -print", byPath)]);
measure("tree", [output("tree", (_, index) => byPath(paths[index] ?? ""))]);
if (unrelated)
  measure(
    "unrelated source",
    textFiles(unrelated).map(([, text]) => ({ text, side: () => "permitted" })),
  );
