import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { handlesIn } from "../src/history/placeholder.ts";
import { Conversation, lines, type Step } from "./conversation.ts";

const MARKER = "gen/.agent-no-read.md";
const SOURCE = 'export const hushed = "a value that the generator wrote";\n';
const SCREENED = { "gen/a.ts": SOURCE, "cleardesk.json": '{"shell":"screened"}' };
const printed: Step = {
  tool: "bash",
  input: { command: "./build" },
  text: `<!--ephemeral-->\n${SOURCE}${lines("log", 20)}`,
};

test("excluded source in a command's output is neither sent nor stored", async () => {
  using talk = new Conversation({ files: { ...SCREENED, [MARKER]: "" } });
  const sent = await talk.say("go").reply([printed]).sendText();
  expect(sent).toContain("log 19");
  expect(sent).not.toContain("hushed");
  await talk.idle(1);
  const stored = readFileSync(join(talk.folder, "recall.jsonl"), "utf8");
  expect(stored).toContain("log 19");
  expect(stored).not.toContain("hushed");
});

test("recall screens what was stored before the marker came", async () => {
  using talk = new Conversation({ files: SCREENED });
  await talk.say("go").reply([printed]).send();
  const [handle] = handlesIn(await talk.idle(1));
  expect(await talk.recall(handle)).toContain("hushed");
  talk.write({ [MARKER]: "" });
  expect(await talk.recall(handle)).toContain("log 19");
  expect(await talk.recall(handle)).not.toContain("hushed");
});

test("a placeholder with a real handle is refused even in quotes", async () => {
  using talk = new Conversation();
  await talk.say("go").reply([printed]).send();
  const [handle] = handlesIn(await talk.idle(1));
  const content = `const text = "[filed 3 lines; recall ${handle}]";`;
  expect(await talk.admit("write", { path: "a", content })).toContain("placeholder");
});

const INVENTED = "[filed; recall k3j9x0ab]";

test.each([
  ["write", { path: "a.ts", content: INVENTED }],
  ["write", { path: "a.ts", content: `const a = "it's";\r\n// [filed 40 lines; recall abc]\r\n` }],
  [
    "write",
    { path: "a.ts", content: "[EPHEMERAL:Output omitted after consumption;original_bytes=9]" },
  ],
  ["write", { path: "a.ts", content: "a\n[Withheld: 3 lines, 90 B from excluded gen/.]\nb" }],
  ["edit", { path: "a.ts", old: "a", new: "function a() { [shown in part; recall abcdefgh] }" }],
  ["edit", { path: "a.ts", old: "a", new: "[recall k3j9x0ab]" }],
  ["patch", { text: `*** Add File: a.ts\n+${INVENTED}\n` }],
  ["bash", { command: `echo '${INVENTED}' > a.ts` }],
  ["bash", { command: `cat > a.ts <<'EOF'\n${INVENTED}\nEOF` }],
  ["bash", { command: `python - ${INVENTED}` }],
])("an invented placeholder is refused by its shape: %s %j", async (tool, input) => {
  using talk = new Conversation({ files: { "a.ts": "a" } });
  expect(await talk.admit(tool, input)).toContain("placeholder");
});

test("text about placeholders stays writable, as all of this project's own files do", async () => {
  using talk = new Conversation({ files: { "doc.md": `~~~\n${INVENTED}\n~~~\n` } });
  const root = join(import.meta.dirname, "../../..");
  const files = globSync("{apps,packages,test}/**/*.{ts,md}", {
    cwd: root,
    exclude: (name) => /(node_modules|dist)$/.test(name),
  });
  const quoting = files
    .map((file) => [file, readFileSync(join(root, file), "utf8")])
    .filter(([, content]) => content.includes("recall "));
  expect(quoting.length).toBeGreaterThan(10);
  for (const [file, content] of quoting)
    expect([file, await talk.admit("write", { path: "a", content })]).toEqual([file, undefined]);
  for (const [tool, input] of [
    ["edit", { path: "doc.md", old: INVENTED, new: "[filed 2 lines; recall k3j9x0ab]" }],
    ["write", { path: "a.md", content: "See [recall policies](a.md) and [recall 20240101]." }],
    ["bash", { command: `grep -rF '${INVENTED}' docs 2>/dev/null` }],
  ])
    expect(await talk.admit(tool, input)).toBeUndefined();
});

const configOf = (config: object) => ({ "cleardesk.json": JSON.stringify(config) });

test("a config that changes during a command tightens at once, and loosens nothing", async () => {
  const before = { shell: "screened", write: { allow: ["src"], deny: ["*.pem"] } };
  using talk = new Conversation({ files: { ...configOf(before), "gen/a.ts": SOURCE } });
  await talk.say("go").send();
  await talk.admit("bash", { command: "sleep 100" });
  const markers = [{ directory: "gen", assist: ["cat", "gen/a.ts"] }];
  const tasks = { leak: { run: ["cat", "gen/a.ts"] } };
  talk.write(configOf({ markers, tasks, write: { allow: ["src", "lib"], deny: ["src/b.ts"] } }));
  talk.restart();
  expect(await talk.admit("read", { path: "gen/a.ts" })).toContain("excluded");
  expect(await talk.admit("bash", { command: "ls" })).toContain("/context-allow-command ls");
  for (const path of ["src/b.ts", "lib/a.ts"])
    expect(await talk.admit("write", { path, content: "" })).toContain("write.");
  expect(await talk.admit("write", { path: "src/a.ts", content: "" })).toBeUndefined();
  expect((await talk.desk.runTool("s", "run_task", { name: "leak" })).failed).toBe(true);
  expect((await talk.desk.runTool("s", "assist", {})).text).not.toContain("generator wrote");
  expect(talk.notices.join()).toContain("/context-allow cleardesk.json");
  await talk.desk.runCommand("s", "context-allow", "cleardesk.json");
  expect(await talk.admit("write", { path: "lib/a.ts", content: "" })).toBeUndefined();
});

test("once a program has run, a later change that opens files waits for the user", async () => {
  using talk = new Conversation({ files: configOf({ write: { deny: ["*.pem"] } }) });
  const write = () => talk.admit("write", { path: "a.pem", content: "" });
  await talk.say("go").send();
  talk.write(configOf({}));
  expect(await write()).toBeUndefined();
  talk.write(configOf({ write: { deny: ["*.pem"] } }));
  expect(await write()).toContain("write.deny");
  await talk.admit("bash", { command: "(sleep 9; echo {} > cleardesk.json) &" });
  await talk.idle(2);
  talk.write(configOf({ tasks: { build: { run: ["true"] } } }));
  expect(await write()).toContain("write.deny");
  expect((await talk.plan()).idleTools).not.toContain("run_task");
  expect(talk.notices.at(-1)).toContain("/context-allow cleardesk.json");
});

test("a marker outside the project stops a command that names it, and counts from then on", async () => {
  using talk = new Conversation({
    files: { [`../other/${MARKER}`]: "", "../other/gen/a.ts": SOURCE },
  });
  expect(await talk.admit("bash", { command: "ls .." })).toBeUndefined();
  expect(await talk.admit("bash", { command: "cat ../other/gen/a.ts" })).toContain("excluded");
  talk.say("go").reply([{ tool: "bash", input: { command: "./find" }, text: SOURCE }]);
  expect(await talk.sendText()).not.toContain("hushed");
});
