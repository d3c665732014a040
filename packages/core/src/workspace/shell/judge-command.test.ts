import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { createProject } from "@cleardesk/harness";
import * as fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { Markers } from "../markers/markers.ts";
import { commandWithArgs } from "./check-args.ts";
import { type Allowance, judgeCommand } from "./judge-command.ts";
import { plainCommands } from "./plain-commands.ts";

const project = createProject({
  "generated/.agent-no-read.md": "",
  "generated/order.ts": "",
  "src/app.ts": "",
  "api/package.json": '{ "name": "@shop/api" }',
  "api/gen/.agent-no-read.md": "",
});
afterAll(project.remove);
const root = project.directory;
const allowance: Allowance = {
  tasks: { test: { run: ["npm", "test"], allowArgs: true }, build: { run: ["make", "all"] } },
  prefixes: ["git", "npm install", "go test", "find", "rg", "node", "make lint", "uv sync"],
  exact: [],
  exclusions: new Markers(root).view(),
};
const judge = (line: string, more: Partial<Allowance> = {}, cwd = root) =>
  judgeCommand(line, cwd, { ...allowance, ...more });
const lines = (text: string) => text.trim().split("\n");

test.each([
  ...lines(String.raw`
npm test
npm run test
npm test -- -t "adds 1 + 1 = 2" 2>&1 | tail -n 5
npm test src/app.ts | grep -iE -A3 "fail\|error" | sort -u | head -20 | sed -n '1,5p'
make all >/dev/null && npm test; git status --short || git --no-pager log HEAD~2..HEAD^
git add generated src/*.ts && git commit -am 'Fix $total; use <T> & "more"'
git commit --amend --no-edit --no-verify
git switch -c feature/x
git diff | head -5; git diff | cat; git diff --stat | grep src; git log --oneline | grep fix
git push --set-upstream origin main --force-with-lease
cd src && git add app.ts
cd . && npm test
npm install --save-dev --save-exact @types/node@^24 --ignore-scripts
npm install --package-lock-only
uv sync --all-packages --python=3.12
go test ./... -run TestAdd -count=1
`),
  'git commit -m "Subject\n\nBody: it\'s größer"\n',
])("runs at once: %s", (line) => expect(judge(line)).toBeUndefined());

test.each([
  "git diff | grep Order",
  "git log -p | head -99 | grep '^-'",
  "git show | sort",
  "git log -p | tail -9",
  "git diff | cat -n",
  "git diff --line-prefix=x",
])("asks before %s takes an excluded file's former lines from their header", (line) =>
  expect(judge(line)?.reason).toContain("a diff's lines"),
);

test.each([
  ...lines(String.raw`
ls
npm testing
npm installx
npm test --reporter=./x.js
npm test -t name
npm test -- ../other
npm test src/*.ts
make all extra
cd src && npm test
cd /; git status
git status; cd src; git status
npm test; id
npm test & git status
npm test $(id)
git commit -m "$(id)"
git commit -m "$HOME"
git add <(id)
A=1 npm test
npm test > out
npm test 2>&1 >/dev/null/../x
npm test < generated/order.ts
(npm test)
! npm test
time npm test
npm test # ; id
npm test &&
git add *
git add {-p,x}
git add ~/x
git add 'a\' '; id; '
git add 'a’; id; ’'
tail -5
npm test | tail -5 src/app.ts
npm test | tail -c 9
npm test | grep -r x
npm test | grep -o ...
npm test | grep -f src/app.ts
npm test | grep x src/app.ts
npm test | sort -o out
npm test | uniq - out
npm test | sed -n '1e id'
npm test | base64
npm test | tee out
npm test | sh
git -c core.pager=id log
git --no-pager -c a=b log
git -C /tmp status
git --exec-path=. status
git config core.hooksPath hooks
git rebase -ix id main
git rebase --exe=id main
git fetch --upl=id .
git push --receive-pack id .
git clone -u id . copy
git grep -Oid x
git bisect run id
git submodule foreach id
git diff --output=cleardesk.json
git commit -F generated/order.ts
git commit -aFgenerated/order.ts
git commit --file=generated/order.ts
git hash-object -w generated/order.ts
node ./*/order.ts
npm install --script-shell=./x
npm install --git=./x
npm install --node-options=--require=./x
go test -exec ./x
go test -toolexec=./x
find . -exec id ';'
rg --pre ./x y
node -e 1
make lint SHELL=./x
`),
  "",
  "git status\nid",
  "git status\rid",
  "git commit -m `id`",
  "git commit -F - <<E\nx\nE",
  "(".repeat(10_000),
])("needs consent: %j", (line) => expect(judge(line)).toBeDefined());

test("an option is no objection where the user's own prefix has it", () => {
  const prefixes = ["git -C src", "node -e"];
  for (const line of ["git -C src status", "node -e 1"])
    expect(judge(line, { prefixes })).toBeUndefined();
  expect(judge("git -C src -c a=b status", { prefixes })).toBeDefined();
});

test.each([
  ["npm test && cargo fmt --all", "cargo fmt"],
  ["npm run lint src", "npm run lint"],
  ["python -m pytest -q", "python -m pytest"],
  ["ls -la", "ls"],
  ["ls > out", undefined],
])("for %j the prefix to allow is %j", (line, prefix) => expect(judge(line)?.prefix).toBe(prefix));

test.each([
  ["ls src | tail -1", "npm test && ls src", "ls src generated"],
  ["ls > out", " ls > out\n", "ls > out; id"],
  ["git log | sh", "git log | sh", "git show | sh"],
  ["sh", "sh", "git show | sh"],
  ["cd src && ls", "cd ./src; ls", "ls"],
])("consent to %j covers %j, and not %j", (asked, covered, other) => {
  const exact = judge(asked)?.commands ?? [];
  expect(judge(covered, { exact })).toBeUndefined();
  expect(judge(other, { exact })).toBeDefined();
  expect(judge(covered, { exact }, join(root, ".."))).toBeDefined();
});

const pick = (...values: string[]) => fc.constantFrom(...values);
const noise = pick(
  ..."' \" \\ ` $ ; & | # ( ) < > { } * ~ = ! \n \t".split(" "),
  ...[" ", "$(id)", "`id`", "$'", "\\\n", "2>&1", ">out", "<<", " id ", "A=1 ", "&&"],
);
const word = pick("a", "-m", "'x; id'", '"y | id"', "'$(id)'", '"it\'s"', "a'b'", '"\\d"', "2>&1");
const part = fc
  .tuple(pick("git add", "git commit", "npm install"), fc.array(word, { maxLength: 3 }))
  .map(([start, words]) => [start, ...words].join(" "));
/** Allowed lines, with a few of the shell's special characters put in anywhere. */
const damagedLine = fc
  .tuple(
    fc.array(fc.tuple(part, pick(" && ", "; ", "\n")), { minLength: 1, maxLength: 3 }),
    fc.array(fc.tuple(fc.nat(), noise), { maxLength: 3 }),
  )
  .map(([parts, edits]) =>
    edits.reduce(
      (line, [at, text]) => line.toSpliced(at % (line.length + 1), 0, text),
      [...parts.flat().slice(0, -1).join("")],
    ),
  )
  .map((characters) => characters.join(""));

test.skipIf(process.platform === "win32")(
  "for any line that runs at once, Bash starts the allowed programs with the words judged, and no more",
  async () => {
    const prefixes = ["git add", "git commit", "npm install"];
    const passed = [...(await fc.sample(damagedLine, { seed: 16, numRuns: 6000 }))].filter(
      (line) => !judge(line, { prefixes, tasks: {} }),
    );
    expect(passed.length).toBeGreaterThan(1000);
    // With no PATH, no program can start: the two functions only print their words.
    const script = String.raw`PATH=/nowhere; exec 3>&1
      git() { printf '%s\1' git "$@" >&3; }; npm() { printf '%s\1' npm "$@" >&3; }
      while IFS= read -rd '' line; do eval "$line" </dev/null 2>&3; printf '\0'; done`;
    const input = passed.map((line) => `${line}\0`).join("");
    const before = readdirSync(root);
    const ran = execFileSync("bash", ["-c", script], { input, cwd: root, encoding: "utf8" });
    const results = ran.split("\0");
    for (const [at, line] of passed.entries()) {
      const parts = plainCommands(line);
      if ("extra" in parts) throw new Error(line);
      for (const { words } of parts) expect(prefixes).toContain(words.slice(0, 2).join(" "));
      const judged = parts.flatMap(({ words }) => words.map((word) => `${word}\x01`)).join("");
      expect(results[at], line).toBe(judged);
    }
    expect(readdirSync(root)).toEqual(before);
  },
);

test.each([
  ["pnpm", "pnpm --dir api test -t adds", true],
  ["pnpm", "pnpm -C ./api run test", true],
  ["pnpm", "cd api && pnpm test a.test.ts", true],
  ["pnpm", "pnpm --filter @shop/api test", true],
  ["pnpm", "pnpm --filter=@shop/api run test", true],
  ["npm", "npm test -w @shop/api -- -t adds", true],
  ["npm", "npm --dir=api run test", false],
  ["pnpm", "pnpm -w @shop/api run test", false],
  ["pnpm", "pnpm test", false],
  ["pnpm", "pnpm --dir src test", false],
  ["pnpm", "pnpm --filter other test", false],
  ["pnpm", "pnpm --dir api test --dir src", false],
  ["pnpm", "cd api && pnpm test gen/a.ts", false],
])("a package's %s task, spelled %s, runs at once: %s", (manager, line, runs) => {
  const run = [manager, manager === "npm" ? "--prefix" : "--dir", "api", "run", "test"];
  expect(judge(line, { tasks: { api: { run, allowArgs: true } } }) === undefined).toBe(runs);
});

test("a task's program may start with ./, and pytest takes its usual switches", () => {
  const tasks = { test: { run: [".venv/bin/pytest"], allowArgs: true } };
  expect(judge("./.venv/bin/pytest -xvs --tb=short -k adds", { tasks })).toBeUndefined();
  expect(judge(".venv/bin/pytest -p plugin", { tasks })).toBeDefined();
  expect(judge("npm test -- -s x")).toBeDefined();
});

test("a package's task takes a path from the project's root", () => {
  const task = { run: ["uv", "--directory", "api", "run", "pytest"], allowArgs: true };
  const withArg = (arg) =>
    commandWithArgs([arg], { name: "api", task, exclusions: allowance.exclusions }).at(-1);
  expect(withArg("api/tests/a.py::adds")).toBe("tests/a.py::adds");
  for (const arg of ["api/gen/a.py", "gen/a.py"]) expect(() => withArg(arg)).toThrow("excluded");
  expect(() => withArg("api/--pdb")).toThrow("option");
});

test.each(["npm test -t adds", "cd api && npm test", "make all install"])(
  "says that %s is a task's command, but not as the task runs it",
  (line) => expect(judge(line)?.reason).toMatch(/differs from the task (test|build)/),
);

test("a message may be a here-document, if nothing in it can run", () => {
  const word = (text, end = "'EOF'") => `"$(cat <<${end}\n${text}\nEOF\n)"`;
  const message = "Add totals (#1)\n\nIt's due; <a@example.invalid>";
  const line = `git commit -m ${word(message)} && git status`;
  expect(judge(line)).toBeUndefined();
  expect(judge(`git commit -m ${word('feat(api): add `total()` to "Order"')}`)).toBeUndefined();
  expect(plainCommands(line)[0].words.at(-1)).toBe(message);
  for (const other of [
    word("a", "EOF"),
    word("a\nEOF\nid\nb"),
    word("$(id)"),
    word("1) `id`"),
    word("'(' ) \"; id; \""),
    `${word("'")} -m ')"; id; "'`,
    `a ${word("--file=generated/order.ts")}`,
  ])
    expect(judge(`git commit -m ${other}`), other).toBeDefined();
});
