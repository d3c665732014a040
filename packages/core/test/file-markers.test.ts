import { execSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { createProject } from "@cleardesk/harness";
import { expect, test } from "vitest";
import { applySpans } from "../src/base/text/spans.ts";
import { parseConfig } from "../src/config/parse.ts";
import { loosens } from "../src/config/tighten.ts";
import { openLibraries } from "../src/guard/libraries.ts";
import { handlesIn } from "../src/history/placeholder.ts";
import { projectFiles } from "../src/workflow/tasks/runner/project-files.ts";
import { gitView } from "../src/workspace/git-view/git-view.ts";
import { Markers } from "../src/workspace/markers/markers.ts";
import { Screen } from "../src/workspace/screen/screen.ts";
import { refuseWrite } from "../src/workspace/writes/write-policy.ts";
import { Conversation, lines } from "./conversation.ts";

const source = (name: string) =>
  `export function ${name}(n: number): number {\n  return n * CANARY_${name}_fromTheGenerator(17);\n}\n`;
const FILES = {
  "src/a.gen.ts": source("total"),
  "src/keep.gen.ts": "export const kept = 'an exception to the glob';\n",
  "src/own.ts": "export function own() {\n  return 'written by hand, and open';\n}\n",
  "app/(my shop)/big.ts": source("big"),
  "vault/CANARY_inner.txt": "CANARY_one\n",
  "vault/CANARY_other.txt": "CANARY_two\n",
};
const GLOBS = ["**/*.gen.ts", "app/(my shop)/big.ts", "**/vault", "!src/keep.gen.ts"];
const configWith = (...markers: object[]) => JSON.stringify({ shell: "screened", markers });
const viewOf = (root: string, files = GLOBS) => new Markers(root).view({ configured: [{ files }] });

test("a glob holds through links, for files to come and for moves", async () => {
  using project = createProject({ ...FILES, "real/x.ts": "x", "draft/big.ts": "x" });
  const at = (path: string) => join(project.directory, path);
  symlinkSync("src/a.gen.ts", at("alias.ts"));
  symlinkSync("real", at("lib"));
  const exclusions = viewOf(project.directory, [...GLOBS, "lib/*.ts", "next/big.ts"]);
  for (const path of ["alias.ts", "src/new.gen.ts", "vault/a/b", "real/x.ts", "lib/x.ts"])
    expect(exclusions.over(at(path)), path).toBeDefined();
  for (const path of [".", "src", "src/own.ts", "src/keep.gen.ts", "../b.gen.ts"])
    expect(exclusions.over(at(path)), path).toBeUndefined();
  const policy = { exclusions, rules: [], lifecycleFile: "l.md", hostSettings: [] };
  const move = { path: at("next"), from: at("draft"), removes: false };
  expect(await refuseWrite(move, policy)).toMatchObject({ name: "next/big.ts" });
});

test("a glob that matches nothing yet still makes a task's report fail closed", async () => {
  using project = createProject({ "a.ts": "" });
  expect((await projectFiles(viewOf(project.directory))).hasExclusions).toBe(true);
});

test("the screen withholds matches, old versions too, and keeps their neighbours", async () => {
  using project = createProject(FILES, { commit: true });
  for (const name of ["src/a.gen.ts", "app/(my shop)/big.ts"])
    project.write({ [name]: source("rewritten") });
  const exclusions = viewOf(project.directory);
  const spansIn = await new Screen(project.directory).prepare(await exclusions.all());
  const run = (command: string) => {
    const text = execSync(command, { cwd: project.directory, encoding: "utf8" });
    return applySpans(text, spansIn(text, { command }));
  };
  for (const command of [
    "git diff",
    "git log -p",
    "git show HEAD:src/a.gen.ts",
    "git grep -n -C1 return HEAD",
    "cd src && git diff --relative",
    "cat src/*",
    "find . -name .git -prune -o -type f -print",
    "ls vault",
    "ls -R",
  ])
    expect(run(command), command).not.toContain("CANARY");
  expect(run("cat src/*")).toMatch(/an exception.*written by hand/s);
  expect(run("git status --short")).toContain("src/a.gen.ts");
  const error = "src/a.gen.ts:2:14: error: unknown name";
  expect(spansIn(error)).toEqual([]);

  const options = { exclusions, directory: project.directory };
  expect(await gitView({ action: "show" }, options)).not.toContain("CANARY");
  project.write({ "src/own.ts": "changed\n" });
  const probed = await gitView({ action: "status", path: "**/*.ts" }, options);
  expect(probed).toContain("src/own.ts");
  expect(probed).not.toContain("excluded");
});

test("Assist indexes the matches and nothing beside them, unless it is turned off", async () => {
  using project = createProject(FILES);
  const markers = [{ files: ["**/*.gen.ts"] }, { files: ["app"], assist: false }];
  const exclusions = new Markers(project.directory).view({ configured: markers });
  const { ask } = openLibraries({ exclusions, markers, trusted: false });
  expect((await ask("total")).text).toContain("total(n: number): number");
  for (const symbol of ["own", "big"]) expect((await ask(symbol)).found).toBe(false);
});

test("a glob closes history and recall at once, and only the user opens it", async () => {
  using talk = new Conversation({ files: { ...FILES, "cleardesk.json": configWith() } });
  const text = `<!--ephemeral-->\n${source("total")}${lines("log", 20)}`;
  await talk
    .say("go")
    .reply([{ tool: "bash", input: { command: "./build" }, text }])
    .send();
  const [handle] = handlesIn(await talk.idle(1));
  talk.reply([{ tool: "read", input: { path: "src/a.gen.ts" }, text: source("total") }]);
  expect(await talk.sendText()).toContain("CANARY");

  talk.write({ "cleardesk.json": configWith({ files: ["**/*.gen.ts"] }) });
  expect(await talk.idle(1)).not.toContain("CANARY");
  expect(await talk.recall(handle)).not.toContain("CANARY");

  const read = (path: string) => talk.admit("read", { path });
  for (const config of [configWith({ files: ["**/*.gen.ts", "!src"] }), configWith()]) {
    talk.write({ "cleardesk.json": config });
    await talk.idle(1);
    talk.restart();
    expect(await read("src/a.gen.ts")).toContain("excluded");
    expect(await read("src/later.gen.ts")).toContain("excluded");
  }
  await talk.desk.runCommand(talk.id, "context-allow", "src/a.gen.ts");
  expect(await read("src/a.gen.ts")).toBeUndefined();
  expect(await read("src/later.gen.ts")).toContain("excluded");
  await talk.desk.runCommand(talk.id, "context-allow", "**/*.gen.ts");
  expect(await read("src/later.gen.ts")).toBeUndefined();
});

test("a later marker reaches into a receipt, and closes the recall of a read", async () => {
  using talk = new Conversation({ files: { ...FILES, "cleardesk.json": configWith() } });
  const failure = `Error: no total\n${source("total")}`;
  await talk
    .say("go")
    .reply([{ tool: "read", input: { path: "src/a.gen.ts" }, text: source("total") }])
    .reply([{ tool: "bash", input: { command: "./check" }, text: failure, failed: true }])
    .send();
  talk.reply([], { prose: "Done." });
  const text = await talk.desk.summarize(talk.id, { items: talk.items });
  talk.items = [talk.items[0], { kind: "summary", text }];
  const before = await talk.say("on").sendText();
  expect(before).toContain("CANARY");
  const [read] = handlesIn(/^- src\/a\.gen\.ts .*/m.exec(before)[0]);
  expect(await talk.recall(read)).toContain("CANARY");

  talk.write({ "cleardesk.json": configWith({ files: ["**/*.gen.ts"] }) });
  const after = await talk.idle(1);
  expect(after).toContain("Error: no total");
  expect(after).not.toContain("CANARY");
  expect(await talk.recall(read)).toContain("is excluded by cleardesk.json");
});

test("turning Assist back on for files counts as loosening", () => {
  const [off, on] = [false, true].map((assist) =>
    parseConfig(configWith({ files: ["a"] }, { files: ["b"], assist }), "c"),
  );
  expect([loosens(off, on), loosens(on, off)]).toEqual([true, false]);
});

test.each([{}, { directory: "a", files: ["b"] }, { files: ["!a"] }, { files: ["../a"] }])(
  "the entry %j is refused",
  (entry) => expect(() => parseConfig(configWith(entry), "c")).toThrow(/markers/),
);

test("a search says which globs it skipped, and nothing of what they match", async () => {
  const config = configWith({ files: ["**/*.gen.ts"] });
  using talk = new Conversation({ files: { ...FILES, "cleardesk.json": config } });
  await talk.say("go").send();
  const find = await talk.desk.search("s", { kind: "grep", pattern: "total", path: "src" });
  const found = await find();
  expect(found.note).toBe(
    "[Excluded, so not searched: **/*.gen.ts. For a symbol that may be there, call `assist`.]",
  );
  expect(JSON.stringify(found)).not.toContain("a.gen.ts");
});
