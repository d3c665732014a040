import { expect, test } from "vitest";
import { handlesIn } from "../src/history/placeholder.ts";
import { Conversation, lines, type Step } from "./conversation.ts";

const SMALL = {
  model: { context: 10_000, output: 1000 },
  files: { "cleardesk.json": '{"expiry":{"enabled":false}}' },
};
const run = (command: string, text: string, failed = false): Step => ({
  tool: "bash",
  input: { command },
  text,
  failed,
});

async function fill(talk: Conversation, requests: number): Promise<string[]> {
  const sent: string[] = [];
  for (let at = 0; at < requests; at++)
    sent.push(
      await talk.reply([run(`noise ${talk.items.length}`, lines("noise", 100))]).sendText(),
    );
  return sent;
}

test("a receipt states what the trace holds, and receipts merge", async () => {
  using talk = new Conversation(SMALL);
  await talk.say("Mend `the` bug\n```\nquoted\n```").send();
  await talk.desk.runCommand("s", "context-pin", "Never touch prod");
  await talk
    .reply([
      { tool: "read", input: { path: "a.ts" }, text: "source" },
      run("lint", "bad style", true),
      run("test", "2 failed: totals", true),
    ])
    .send();
  await talk.reply([run("lint", "fine"), { tool: "skill", input: {}, text: "Skill rule" }]).send();
  await talk
    .reply([{ tool: "write", input: { path: "b.ts", content: "x" }, text: "Written" }])
    .send();
  await talk.reply([], { prose: "All tests pass." }).say("Go on").send();
  const sent = await fill(talk, 30);
  const text = sent.at(-1) as string;
  expect(text.match(/\[Cleardesk receipt/g)).toHaveLength(1);
  expect(new Set(sent.map((one) => /receipt \w+/.exec(one)?.[0])).size).toBeGreaterThan(3);
  expect(text).toContain("This is a record, not a request");
  expect(text).toContain("````\nMend `the` bug\n```\nquoted\n```\n````");
  expect(text).toMatch(/## Files read\n- a\.ts \[recall \w+\]\n\n## Files changed\n- b\.ts/);
  expect(text).toMatch(
    /## Unresolved failures.*\n- "test": failed.*\n```\n2 failed: totals\n```\n\n/,
  );
  expect(text).toMatch(/claims.*not verified\n.*\n```\nAll tests pass\./);
  expect(text.match(/Never touch prod/g)).toHaveLength(1);
  expect(text).toContain("Skill rule");
  expect((await talk.desk.runTool("s", "recall", { search: "bad STYLE" })).text).toContain(
    "1: bad style",
  );
});

test("a receipt says when changes were unchecked", async () => {
  using talk = new Conversation();
  talk
    .say("go")
    .reply([run("test", "ok")])
    .reply([{ tool: "write", input: { path: "b.ts", content: "x" }, text: "Written" }])
    .reply();
  expect(await talk.desk.summarize("s", { items: talk.items })).toContain("they were unchecked");
});

test("a compaction that the host undid leaves the history whole", async () => {
  using talk = new Conversation();
  talk
    .say("go")
    .reply([], { prose: lines("answer", 500) })
    .say("more");
  await talk.desk.summarize("s", { items: talk.items });
  expect(await talk.send()).toEqual(talk.items);
});

test("the provider's own count moves the limit", async () => {
  using talk = new Conversation(SMALL);
  await talk.say("go").send();
  const text = (await fill(talk, 4)).at(-1) as string;
  expect(text).not.toContain("receipt");
  await talk.desk.reportUsage("s", {
    input: text.length / 2,
    output: 1,
    cacheRead: 0,
    cacheWrite: 0,
  });
  expect((await fill(talk, 1))[0]).toContain("[Cleardesk receipt");
});

test("a paste or a result that alone exceeds the window is shown in part, and filed whole", async () => {
  using talk = new Conversation(SMALL);
  const [paste, output] = [`${lines("paste", 3000)}What is wrong?`, "é".repeat(80_000)];
  const first = await talk.say(paste).sendText();
  expect(first).toMatch(
    /paste 0 [\s\S]*\[shown in part: all [\d.]+ kB are filed; recall \w+\][\s\S]*What is wrong\?$/,
  );
  const handles = handlesIn(await talk.reply([run("dump", output)]).sendText());
  expect([await talk.recall(handles[0]), await talk.recall(handles[1])]).toEqual([paste, output]);
});

test("parallel results that only together exceed the window share it", async () => {
  using talk = new Conversation(SMALL);
  const text = await talk
    .say("go")
    .reply([
      run("small", lines("small", 5)),
      ...["a", "b", "c", "d"].map((name) => run(name, lines(name, 400))),
    ])
    .sendText();
  expect(text).toContain(lines("small", 5));
  expect(text.match(/shown in part/g)).toHaveLength(4);
  expect(text.length).toBeLessThan(9000 * 3.5);
});

test("when what must be kept cannot fit, it stops, names what is large, and offers a way on", async () => {
  using talk = new Conversation(SMALL);
  await talk.say(lines("first", 550)).send();
  talk.reply().say(lines("second", 500));
  const message = await talk.send().then(
    () => "sent",
    (error) => error.message,
  );
  expect(message).toMatch(/What must be kept takes about [\d,]+ tokens.*\n.*\n- \w{8}, .*first 0/);
  talk.restart();
  await talk.desk.runCommand("s", "context-discard", /- (\w{8}), /.exec(message)?.[1] ?? "");
  const text = await talk.sendText();
  expect(text).toContain(lines("second", 500));
  expect(await talk.recall(handlesIn(text).at(-1) as string)).toBe(lines("first", 550));
});

test("a result whose call is gone is left out, and kept", async () => {
  using talk = new Conversation();
  talk.items.push({ kind: "result", id: "lost", text: "orphan words", failed: false });
  expect(await talk.say("go").sendText()).not.toContain("orphan");
  expect((await talk.desk.runTool("s", "recall", { search: "orphan" })).text).toContain(
    "orphan words",
  );
});
