import { execFileSync } from "node:child_process";
import { rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { handlesIn } from "../src/history/placeholder.ts";
import { Conversation, dialect, lines, type Step, textOf } from "./conversation.ts";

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
  expect(text).toMatch(/## Files read\n- a\.ts \[recall \w+\]\n\n/);
  expect(text).toMatch(/## Files changed\n- b\.ts/);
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

test("receipts carry short files before long ones, and say which text is out of date", async () => {
  using talk = new Conversation(SMALL);
  const read = (path: string, text: string): Step => ({ tool: "read", input: { path }, text });
  await talk.say("go").send();
  for (const step of [
    read("short.ts", lines("short", 20)),
    read("rewritten.ts", "former text"),
    ...["a", "b", "c"].map((name) => read(`${name}.ts`, lines(name, 60))),
    { tool: "edit", input: { path: "short.ts", old: "short 1", new: "brief" }, text: "Done" },
    { tool: "write", input: { path: "rewritten.ts", content: "present text" }, text: "Done" },
    run("git log", "Rename parseOrderLine"),
  ])
    await talk.reply([step]).send();
  const text = (await fill(talk, 30)).at(-1);
  expect(text).toMatch(/read short.ts, edited since.*\n```\nshort 0 /);
  for (const kept of ["present text", "parseOrderLine"]) expect(text).toContain(kept);
  expect(text).not.toContain("former text");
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

test.each([
  ["changed outside a repository", false],
  ["deleted", true],
])("a file that was %s after the tests and the cut makes them stale", async (_, isDeleted) => {
  using talk = new Conversation({ files: { "a.ts": "a" } });
  const path = join(talk.project, "a.ts");
  talk.restart({ now: undefined });
  if (isDeleted) rmSync(join(talk.project, ".git/HEAD"));
  for (const args of isDeleted ? [["init"], ["add", "a.ts"]] : [])
    execFileSync("git", args, { cwd: talk.project, stdio: "ignore" });
  await talk.say("go").send();
  await talk.reply([{ tool: "write", input: { path: "b.ts", content: "x" }, text: "Done" }]).send();
  await talk.reply([run("test", "ok")]).send();
  const until = talk.items.length;
  await talk.reply().say("more").send();
  if (isDeleted) rmSync(path);
  const later = new Date(Date.now() + 1000);
  utimesSync(isDeleted ? talk.project : path, later, later);
  expect(await talk.desk.summarize("s", { items: talk.items, until })).toMatch(
    /## Files changed[^#]*- a\.ts[^#]*unchecked/,
  );
});

test("tests that ran beside a subagent do not vouch for what it changed meanwhile", async () => {
  using talk = new Conversation({ files: { "a.ts": "a" } });
  const tools = { ...dialect.tools, task: { kind: "delegate" } } as const;
  talk.restart({ now: undefined, dialect: { ...dialect, tools } });
  await talk.say("go").send();
  const meanwhile = new Date(Date.now() + 2);
  utimesSync(join(talk.project, "a.ts"), meanwhile, meanwhile);
  await expect.poll(() => Date.now()).toBeGreaterThan(meanwhile.getTime() + 1);
  await talk.reply([{ tool: "task", input: {}, text: "Done" }, run("test", "ok")]).send();
  expect(await talk.desk.summarize("s", { items: talk.reply().items })).toContain("unchecked");
});

test("a refused command is no failure for the model to mend", async () => {
  using talk = new Conversation({ files: { "gen/.agent-no-read.md": "" } });
  await talk.say("go").send();
  const refusal = await talk.admit("bash", { command: "make deploy" });
  await talk.reply([run("make deploy", refusal, true), run("lint", "bad style", true)]).send();
  const text = await talk.desk.summarize("s", { items: talk.reply().items });
  expect(text).toContain("bad style");
  expect(text).not.toContain("make deploy");
});

test("an approved plan outlasts later lists that nobody answered", async () => {
  using talk = new Conversation(SMALL);
  const listOf = (word: string) => lines(word, 40).replace(/^(?=.)/gm, "- ");
  await talk
    .say("Plan it")
    .reply([], { prose: listOf("approved") })
    .say("Yes, do it")
    .send();
  for (let at = 0; at < 10; at++) talk.reply([run("a", "")], { prose: listOf(`later${at}`) });
  const text = await talk.desk.summarize("s", { items: talk.reply().items });
  expect(text).toContain(listOf("approved").trim());
});

test("a short diagnosis and an approved plan outlast later talk", async () => {
  using talk = new Conversation(SMALL);
  const plan = Array.from({ length: 12 }, (_, at) => `${at + 1}. ${lines("Do", 2)}`).join("");
  const diagnosis = "The cause: the key omits the locale.";
  await talk.say("Plan it").reply([], { prose: plan }).say("Yes, do all of it").send();
  talk.reply([run("a", "")], { prose: diagnosis });
  for (let at = 0; at < 8; at++) {
    talk.reply([run("a", "")], { prose: "Let me look at the next file." });
    talk.reply([], { prose: lines(`report${at}`, 15) }).say("Go on");
  }
  const text = await talk.desk.summarize("s", { items: talk.items });
  for (const kept of [plan.trim(), diagnosis]) expect(text).toContain(kept);
  expect(text).not.toContain("Let me look");
});

test("an answer too long for a receipt keeps more than its start", async () => {
  using talk = new Conversation(SMALL);
  await talk.say("Why?").send();
  talk.reply([], { prose: lines("answer", 300) });
  expect(await talk.desk.summarize("s", { items: talk.items })).toContain(lines("answer", 40));
});

test("a chat keeps its last answer where the system prompt takes most of the window", async () => {
  using talk = new Conversation({ model: { context: 8192, output: 2048 } });
  talk.items = [{ kind: "system", text: lines("rule", 600) }];
  await talk.say("hello").send();
  talk.reply([], { prose: lines("answer", 20) }).say("And then?");
  expect(await talk.sendText()).toContain(lines("answer", 20).trim());
});

test("requests that are always rejected shrink, and then stop with the likely cause", async () => {
  using talk = new Conversation();
  await talk.say("go").send();
  await fill(talk, 20);
  let text = "";
  const retry = async () => {
    await talk.desk.observe("s", { type: "overflowed" });
    text = await talk.sendText();
  };
  for (let tries = 0; tries < 5; tries++) await retry();
  expect(text.length).toBeLessThan(5000);
  await expect(retry()).rejects.toThrow("Raise the server's context length");
  expect(await talk.say("again").sendText()).toContain("again");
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

test("it stops only when the system prompt and the live message alone cannot fit", async () => {
  using talk = new Conversation({ model: { context: 8192, output: 4000 } });
  talk.items = [{ kind: "system", text: lines("rule", 700) }];
  expect(await talk.say("hello").sendText()).toContain("hello");
  talk.items = [{ kind: "system", text: lines("rule", 1200) }];
  await expect(talk.say("hello").send()).rejects.toThrow(/must be kept[\s\S]*larger window/);
});

test("old pastes give way before old words, and the first and latest messages last", async () => {
  using talk = new Conversation(SMALL);
  await talk.say("Find the leak in the pool").send();
  let text = "";
  for (let at = 0; at < 12; at++) {
    await talk.reply([], { prose: "Noted." }).say(`Remark ${at}`).send();
    text = await talk
      .reply([], { prose: "Noted." })
      .say(lines(`log${at}`, 110))
      .sendText();
  }
  expect(text).toMatch(/Find the leak in the pool[\s\S]*Remark 0[\s\S]*log0 0 /);
  expect(text).toContain(lines("log11", 110));
  expect(text).not.toContain("log0 50");
  expect(await talk.recall(handlesIn(text.slice(text.indexOf("log0 0")))[0])).toBe(
    lines("log0", 110),
  );
});

test("an approved plan, a diagnosis, an answer and a failure's cause outlast much work", async () => {
  using talk = new Conversation(SMALL);
  const plan = lines("Step", 12) + lines("Then", 12);
  const diagnosis = `The pool leaks because ${"close is never awaited, and ".repeat(8)}that is all.`;
  const log = `${lines("ok", 80)}src/pool.ts:7:1: error: handle left open\n${lines("ok", 80)}`;
  await talk.say("Plan it").reply([], { prose: plan }).say("Yes, do all of it").send();
  await talk.reply([{ tool: "questionnaire", input: {}, text: "Use Postgres" }]).send();
  await talk.reply([run("npm test", log, true)], { prose: diagnosis }).send();
  await fill(talk, 20);
  const { receipt = "", liveFrom } = await talk.plan();
  for (const kept of [plan.trim(), diagnosis, "Use Postgres", "handle left open"])
    expect(receipt.slice(0, liveFrom)).toContain(kept);
  expect(receipt.slice(liveFrom)).toBe("Yes, do all of it");
});

test("the user's reason for declining a call outlasts much work", async () => {
  using talk = new Conversation(SMALL);
  const text = "The user rejected permission to use this tool call with the feedback: keep the API";
  await talk
    .say("go")
    .reply([{ tool: "edit", input: { path: "a.ts" }, text, failed: true }])
    .send();
  expect((await fill(talk, 20)).at(-1)).toContain("keep the API");
});

test("a file under edit and the names in other code outlast a compaction, unless the user asked for it", async () => {
  using talk = new Conversation({ model: { context: 32_000 } });
  const read = (path: string, text: string) => [{ tool: "read", input: { path }, text }];
  const edit = { tool: "edit", input: { path: "pool.ts", old: "a", new: "b" }, text: "Done" };
  await talk.say("go").reply(read("pool.ts", "the pool's own text")).send();
  await talk.reply(read("log.ts", `${lines("log", 1500)}flushAllLogs()`)).send();
  await talk.reply(read("once.ts", "<!--ephemeral-->\nonlyOnce()")).send();
  const before = [...talk.items];
  talk.compactsWhenAsked = true;
  let text = "";
  for (let round = 0; round < 4; round++) {
    await talk.reply([edit]).send();
    text = (await fill(talk, 12)).at(-1) as string;
  }
  expect(text).toMatch(
    /## Names in.*\n- read log\.ts: flushAllLogs \[recall[\s\S]*the pool's own text/,
  );
  expect(text).not.toMatch(/onlyOnce|log 7 is/);
  const asked = await talk.desk.summarize("s", {
    items: [...before, { kind: "reply", complete: true }],
  });
  expect(asked).not.toContain("own text");
});

test("the host's stored history never outgrows the window for long", async () => {
  using talk = new Conversation({ model: { context: 32_000 } });
  talk.compactsWhenAsked = true;
  await talk.say("go").send();
  for (let at = 0; at < 60; at++) {
    await fill(talk, 1);
    expect(textOf(talk.items).length / 3.5).toBeLessThan(32_000);
  }
  expect(talk.items[1].kind).toBe("summary");
});

test("the host is asked to compact even if expiry alone keeps every request small", async () => {
  using talk = new Conversation({ model: { context: 32_000, isUncached: true } });
  let isAsked = false;
  while (!isAsked && textOf(talk.items).length / 3.5 < 32_000) {
    talk.say("Next").reply([run(`noise ${talk.items.length}`, lines("noise", 200))]);
    await talk.send();
    const { compaction, receipt } = await talk.reply().say("Go on").plan();
    expect(receipt).toBeUndefined();
    isAsked = compaction === true;
    talk.reply();
  }
  expect(isAsked).toBe(true);
});

test("dense text counts for its tokens, not its bytes", async () => {
  using talk = new Conversation(SMALL);
  const table = "1042,7.25,-3,88\n".repeat(1200);
  expect(
    await talk
      .say("go")
      .reply([run("a", table)])
      .sendText(),
  ).toContain("shown in part");
  talk.items.length = 2;
  const prose = lines("prose", 560);
  expect(await talk.reply([run("b", prose)]).sendText()).toContain(prose);
});

test("what the user gave to the compact command reaches the next request", async () => {
  using talk = new Conversation();
  await talk.say("go").reply().send();
  const text = await talk.desk.summarize("s", { items: talk.items, instructions: "Keep the API" });
  talk.items = [talk.items[0], { kind: "summary", text }];
  expect(await talk.say("on").sendText()).toContain("Keep the API");
});

test("any history goes on in any window from 8k up, with its live message whole", async () => {
  const size = fc.oneof(fc.nat(5), fc.nat(120), fc.nat(450));
  const turn = fc.record({ words: size, answer: size, outputs: fc.array(size, { maxLength: 3 }) });
  const turns = fc.array(turn, { minLength: 15, maxLength: 30 });
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(8192, 16_000, 32_000),
      fc.boolean(),
      turns,
      async (context, compacts, turns) => {
        using talk = new Conversation({ model: { context, output: 2000 } });
        talk.items = [{ kind: "system", text: lines("rule", 100) }];
        talk.compactsWhenAsked = compacts;
        for (const [at, { words, answer, outputs }] of turns.entries()) {
          const message = `${lines(`ask${at}`, words)}Why?`;
          const sent = [await talk.say(message).sendText()];
          for (const output of outputs)
            sent.push(await talk.reply([run(`show ${output}`, lines("out", output))]).sendText());
          for (const text of sent) expect(text.length).toBeLessThan((context - 1000) * 3.5);
          for (const text of words < 350 ? sent : [sent[0]]) expect(text).toContain(message);
          talk.reply([], { prose: lines("answer", answer) });
        }
      },
    ),
    { seed: 15, numRuns: 12, endOnFailure: true },
  );
});

test("a result whose call is gone is left out, and kept", async () => {
  using talk = new Conversation();
  talk.items.push({ kind: "result", id: "lost", text: "orphan words", failed: false });
  expect(await talk.say("go").sendText()).not.toContain("orphan");
  expect((await talk.desk.runTool("s", "recall", { search: "orphan" })).text).toContain(
    "orphan words",
  );
});
