import { expect, test } from "vitest";
import { handlesIn } from "../src/history/placeholder.ts";
import { Conversation, dialect, lines, type Step, textOf } from "./conversation.ts";
import { big, NO_CACHE, nextTurn, run, write } from "./work.ts";

/** Makes the calls, and goes on until they may have left. */
async function finished(talk: Conversation, steps: Step[]) {
  await talk.say("go").send();
  await talk.reply(steps).send();
  await talk.idle(3);
  await nextTurn(talk);
  return nextTurn(talk);
}

test("a record does not name a file that a later marker has excluded", async () => {
  using talk = new Conversation({ model: NO_CACHE, files: { "sdk/hidden.ts": big("read") } });
  const read = { tool: "read", input: { path: "sdk/hidden.ts" }, text: big("read") };
  expect(await finished(talk, [read, write("sdk/made.ts", big("new"))])).toMatch(/hidden.ts: 300/);
  talk.write({ "sdk/.agent-no-read.md": "" });
  expect(await nextTurn(talk)).not.toMatch(/hidden|made/);
});

test("recall withholds what the history does, though the source has been regenerated", async () => {
  using talk = new Conversation({ model: NO_CACHE, files: { "sdk/a.ts": big("older") } });
  const [handle] = handlesIn(await finished(talk, [run("cat sdk/a.ts", big("older"))]));
  talk.write({ "sdk/.agent-no-read.md": "", "sdk/a.ts": "export const fresh = 1;\n" });
  await nextTurn(talk);
  expect(await talk.recall(handle)).not.toContain("older 7");
  const found = await talk.desk.runTool(talk.id, "recall", { search: "older" });
  expect(found.text).not.toContain("older 7");
});

test("a discarded write leaves its record's line at once, as it does after a restart", async () => {
  using talk = new Conversation({ model: NO_CACHE });
  const text = await finished(talk, [write("a.ts", `function unwanted() {}\n${big("new")}`)]);
  expect(text).toContain("defines unwanted");
  await talk.desk.runCommand(talk.id, "context-discard", handlesIn(text)[0]);
  expect(await nextTurn(talk)).not.toContain("unwanted");
});

test("a recalled read leaves out the discarded blocks of the instructions that came with it", async () => {
  using talk = new Conversation({ model: NO_CACHE });
  const passages: typeof dialect.passages = ({ text }, kind) =>
    kind === "read"
      ? [{ start: text.indexOf("Rules"), end: text.length, origin: "instructions" }]
      : [];
  talk.restart({ dialect: { ...dialect, passages } });
  const text = `${big("read")}Rules\n<!--BLOCK_ID:early-->\nWrite no code\n<!--/BLOCK_ID:early-->\n`;
  const sent = await finished(talk, [{ tool: "read", input: { path: "a.ts" }, text }]);
  expect(sent).toContain("Write no code");
  await talk.desk.runCommand(talk.id, "context-discard", "early");
  expect(await nextTurn(talk)).not.toContain("Write no code");
  expect(await talk.recall(handlesIn(sent)[0])).toBe(`${big("read")}Rules\n`);
});

test("why a call was turned down stays: a marker's text, or the user's words", async () => {
  using talk = new Conversation({
    model: NO_CACHE,
    files: { "sdk/.agent-no-read.md": "Use docs" },
  });
  const input = { path: "sdk/a.ts" };
  const text = await finished(talk, [
    { tool: "read", input, text: (await talk.admit("read", input)) ?? "", failed: true },
    { ...write("a.ts", "x"), text: lines("reason", 10), failed: true },
  ]);
  expect(text).toMatch(/- read .*Use docs.*\n- write .*reason 9/);
});

test("a call that was filed by itself loses an excluded path too", async () => {
  using talk = new Conversation({ model: { context: 12_000, output: 1000 } });
  await talk.say("go").send();
  expect(await talk.reply([write("sdk/made.ts", lines("new", 3000))]).sendText()).toMatch(
    /made.ts.*\[filed; recall/,
  );
  talk.write({ "sdk/.agent-no-read.md": "" });
  expect(await talk.idle(1)).not.toContain("made");
});

test("the warning that an answer of Assist is stale outlasts the call that carried it", async () => {
  const files = {
    "cleardesk.json": '{"expiry":{"tools":{"assist":false}}}',
    "sdk/.agent-no-read.md": "",
    "sdk/order.py": "class Order:\n    def total(self): ...\n",
  };
  using talk = new Conversation({ model: NO_CACHE, files });
  await talk.say("go").send();
  const answer = { tool: "assist", input: { symbol: "Order" }, text: "An older answer" };
  talk.reply([answer]).reply([run("make", big("old"))]);
  expect(await talk.sendText()).toContain("is stale");
  await talk.idle(3);
  const text = await nextTurn(talk);
  expect(text).not.toContain("old 299");
  expect(text).toContain("is stale");
});

test("a check that outlasts the cache keeps the thinking that led to it", async () => {
  using talk = new Conversation({ model: { id: "claude-sonnet-4-5", protocol: "anthropic" } });
  await talk.say("go").send();
  await talk.reply([write("a.ts", "x")]).send();
  talk.now += 600_000;
  const sent = await talk.reply([run("npm test", "ok")], { thinking: "Then commit" }).send();
  expect(textOf(sent)).toContain("Then commit");
});

test.each([
  "mkdir -p test",
  "git add test && git status",
  "rm -rf build",
  "cd tests && python3 make_data.py",
  "npm install -D vitest",
  "echo the test is next",
  "python3 - <<END\nrun the test\nEND",
  "cat > NOTES.md <<'END'\ngit commit -m x\nEND",
])("%j is no check, so the work and its failure stay", async (command) => {
  using talk = new Conversation({ model: NO_CACHE });
  await talk.say("go").send();
  await talk.reply([write("a.ts", big("written"))]).send();
  await talk.idle(3);
  await talk.reply([run(command, "ok")]).send();
  expect(await talk.idle(1)).toContain("written 299");
  await talk.reply([run("npm test", big("broken"), true)]).send();
  await talk.idle(3);
  await talk.reply([run(command, "ok")]).send();
  expect(await nextTurn(talk)).toContain("broken 299");
});

test("a file read again after a compaction stays, though its call has the old one's id", async () => {
  using talk = new Conversation({ model: NO_CACHE });
  talk.reusesIds = true;
  const read = { tool: "read", input: { path: "a.ts" }, text: big("read") };
  expect(await finished(talk, [read])).not.toContain("read 299");
  talk.items = [talk.items[0], { kind: "summary", text: "Earlier work" }];
  await talk.say("more").reply([read]).send();
  expect(await talk.idle(1)).toContain("read 299");
});

test("expiry.keep holds however a command spells the path", async () => {
  const files = { "cleardesk.json": '{"expiry":{"keep":["docs/*.md"]}}' };
  using talk = new Conversation({ model: NO_CACHE, files });
  const text = await finished(talk, [
    run("cat ./docs/a.md", big("dotted")),
    run(`cat ${talk.project}/docs/b.md`, big("absolute")),
  ]);
  expect(text).toMatch(/dotted 299[\s\S]*absolute 299/);
});
