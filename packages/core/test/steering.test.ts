import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { handlesIn } from "../src/history/placeholder.ts";
import { COMMANDS } from "../src/index.ts";
import { Conversation, dialect, lines, type Step } from "./conversation.ts";

const read = (path: string, word: string, count = 60): Step => ({
  tool: "read",
  input: { path },
  text: lines(word, count),
});
const shell = (command: string, text: string): Step => ({ tool: "bash", input: { command }, text });

const run = async (talk: Conversation, name: string, text = "") =>
  (await talk.desk.runCommand(talk.id, `context-${name}`, text)).text;
const complete = async (talk: Conversation, name: string, typed = "") =>
  (await talk.desk.complete(talk.id, `context-${name}`, typed)).map(({ value }) => value);

async function play(talk: Conversation, steps: Step[]): Promise<void> {
  await talk.say("go").send();
  for (const step of steps) await talk.reply([step]).send();
}

const nextTurn = (talk: Conversation) =>
  talk.reply([], { prose: "Done." }).say(`on ${talk.items.length}`).sendText();

/** Long enough, and with a cache cold enough, for anything that may expire to do so. */
async function age(talk: Conversation): Promise<string> {
  await nextTurn(talk);
  await talk.idle(40);
  talk.now += 7_200_000;
  return nextTurn(talk);
}
const CLAUDE = { id: "claude-sonnet-4-5" };

test.each(["src/a.ts", "./src/a.ts", "@src/a.ts", '"src/a.ts"', "src/", "ROOT/src/a.ts"])(
  "%s discards the reads and writes of that file, until it is restored",
  async (name) => {
    using talk = new Conversation();
    const content = lines("written", 30);
    const write = { tool: "write", input: { path: "src/a.ts", content }, text: "ok" };
    await play(talk, [read("src/a.ts", "first"), write, read("src.ts", "other")]);
    const typed = name.replace("ROOT", talk.project);
    expect(await run(talk, "discard", typed)).toContain("Discarded 2 items");
    expect(await run(talk, "discard", typed)).toContain("already discarded");
    talk.restart();
    const text = await nextTurn(talk);
    expect(text).not.toMatch(/first 1|written 1/);
    expect(text).toContain("other 59");
    expect(text).toMatch(/60 lines,? discarded by the user/);
    const recalled = await Promise.all(handlesIn(text).map((handle) => talk.recall(handle)));
    expect(recalled).toEqual([lines("first", 60), content]);

    expect(await run(talk, "restore", typed)).toContain("Restored 2 items");
    talk.restart();
    expect(await nextTurn(talk)).toMatch(/first 59[\s\S]*written 29/);
  },
);

test("the status lists the five largest things, whose handles the commands take", async () => {
  using talk = new Conversation();
  const outputs = [20, 70, 30, 60, 40, 50].map((size) =>
    shell(`./make ${size} \x1b[2J${"長".repeat(60)}`, lines(`out${size}`, size)),
  );
  await play(talk, outputs);
  const status = await run(talk, "status");
  const listed = [...status.matchAll(/^ {2}(\w{8}) .*make (\d+)/gm)];
  expect(listed.map(([, , size]) => size)).toEqual(["70", "60", "50", "40", "30"]);
  expect(status).not.toContain("\x1b");
  expect(Math.max(...status.split("\n").map((line) => line.length))).toBeLessThanOrEqual(72);

  const [, handle] = listed[0];
  expect(await complete(talk, "discard", "make 70")).toContain(handle);
  await run(talk, "discard", handle);
  expect(await run(talk, "status")).toMatch(/make 20[\s\S]*Filed: 1 item[\s\S]*discarded by you/);
  expect(await complete(talk, "restore")).toEqual([handle]);
  expect(await nextTurn(talk)).not.toContain("out70");
});

test("what expired, was tagged for one use or was cut comes back whole, and then stays", async () => {
  using talk = new Conversation({ model: CLAUDE });
  const once = shell("./once", `<!--ephemeral-->\n${lines("once", 30)}`);
  const log = shell("./build", lines("log", 900));
  await play(talk, [read("a.ts", "old", 300), read("a.ts", "new", 300), once, log]);
  expect(await age(talk)).not.toMatch(/old 200|new 200|once 20|log 450/);
  const names = await Promise.all(
    ["a.ts", "once", "build"].map((word) => complete(talk, "restore", word)),
  ).then((found) => found.flat());
  expect(names).toHaveLength(3);
  for (const name of names) expect(await run(talk, "restore", name)).toContain("Restored");
  for (const text of [await nextTurn(talk), await age(talk)]) {
    expect(text).toMatch(/new 200[\s\S]*once 20[\s\S]*log 450/);
    expect(text).not.toContain("old 200");
  }
  await run(talk, "discard", "a.ts");
  expect(await nextTurn(talk)).not.toContain("new 200");
});

test("a discarded read keeps the instructions that came with it", async () => {
  using talk = new Conversation();
  const passages: typeof dialect.passages = ({ text }, kind) =>
    kind === "read"
      ? [{ start: text.indexOf("RULE"), end: text.length, origin: "instructions" }]
      : [];
  talk.restart({ dialect: { ...dialect, passages } });
  await play(talk, [{ ...read("a.ts", ""), text: `${lines("body", 20)}RULE` }]);
  await run(talk, "discard", "a.ts");
  expect(await nextTurn(talk)).toMatch(/discarded by the user; recall \w+\]\n\nRULE/);
  const text = await talk.desk.summarize(talk.id, { items: talk.items });
  talk.items = [talk.items[0], { kind: "summary", text }];
  expect(await talk.say("on").sendText()).toContain("RULE");
});

test("a receipt quotes nothing that was discarded, and what it stands for is not restored", async () => {
  using talk = new Conversation();
  await play(talk, [
    read("a.ts", "body"),
    { ...shell("./check", lines("error SECRET", 30)), failed: true },
  ]);
  const [handle] = await complete(talk, "discard", "./check");
  await run(talk, "discard", handle);
  talk.reply([], { prose: "Done." });
  const text = await talk.desk.summarize(talk.id, { items: talk.items });
  talk.items = [talk.items[0], { kind: "summary", text }];
  expect(await talk.say("on").sendText()).not.toContain("SECRET");
  expect(await run(talk, "restore", "a.ts")).toMatch(/Ask the model to recall \w{8}\./);
  expect(await run(talk, "restore", handle)).toContain(`Ask the model to recall ${handle}.`);
  expect(await run(talk, "status")).not.toContain("a.ts");
});

test("a name that means nothing changes nothing", async () => {
  using talk = new Conversation();
  await play(talk, [read("a.ts", "body")]);
  for (const command of ["discard", "restore"]) {
    for (const name of ["", "@", '""'])
      expect(await run(talk, command, name)).toContain("lists handles");
    expect(await run(talk, command, "a")).toContain('No block is named "a"');
  }
  expect(await nextTurn(talk)).toContain("body 59");
});

test.each([
  ["a marker", "gen", { "gen/.agent-no-read.md": "" }],
  ["a marker that is gone by then", "gen/", { "gen/.agent-no-read.md": "" }],
  ["a glob", "gen/*.ts", { "cleardesk.json": '{"markers":[{"files":["gen/*.ts"]}]}' }],
  ["one match of a glob", "gen/a.ts", { "cleardesk.json": '{"markers":[{"files":["gen/*.ts"]}]}' }],
])("/context-close undoes /context-allow, for %s", async (title, name, files) => {
  using talk = new Conversation({ files: { ...files, "gen/a.ts": lines("CANARY", 60) } });
  await talk.say("go").send();
  expect(await run(talk, "close", name)).toContain("already excluded");
  await run(talk, "allow", name);
  if (title.includes("gone")) rmSync(join(talk.project, "gen/.agent-no-read.md"));
  expect(await talk.reply([read("gen/a.ts", "CANARY")]).sendText()).toContain("CANARY 59");
  expect(await complete(talk, "close")).toEqual([expect.stringContaining(name)]);

  expect(await run(talk, "close", name)).toContain("excluded again");
  talk.restart();
  expect(await talk.admit("read", { path: "gen/a.ts" })).toBeDefined();
  expect(await run(talk, "restore", "gen/a.ts")).toContain("is excluded");
  const text = await nextTurn(talk);
  expect(text).not.toContain("CANARY");
  expect(text).toMatch(/has opened[\s\S]*has excluded gen\S* again/);

  await run(talk, "allow", name);
  expect(await nextTurn(talk)).toMatch(/has excluded[\s\S]*has opened/);
  expect(await talk.admit("read", { path: "gen/a.ts" })).toBeUndefined();
  expect(await run(talk, "close", "src")).toContain("You have not opened src. Open: gen");
});

test("no prompt file takes the name of one of our commands", async () => {
  const names = [...COMMANDS.map(({ name }) => name), "context-map"];
  const files = Object.fromEntries(
    names.map((name) => [`.github/prompts/${name}.prompt.md`, "Go"]),
  );
  using talk = new Conversation({ files });
  const { offers } = await talk.desk.inspect({ offers: true });
  expect(offers.prompts.map(({ id }) => id)).toEqual(["context-map"]);
});

test("within a turn the status line follows each reply's usage, or the next request if none comes", async () => {
  using talk = new Conversation({ model: CLAUDE });
  const shown: string[] = [];
  talk.restart({ notify: (_id, { level, text }) => void (level === "status" && shown.push(text)) });
  const step = (n: number) => talk.reply([shell(`./build ${n}`, lines(`log${n}`, 900))]).plan();
  await talk.say("go").plan();
  await step(1);
  expect(shown).toHaveLength(1);
  await talk.desk.reportUsage(talk.id, { input: 5000, output: 9, cacheRead: 0, cacheWrite: 0 });
  await step(2);
  expect(shown).toHaveLength(2);
  await step(3);
  expect(new Set(shown).size).toBe(3);
});
