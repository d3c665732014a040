import { expect, test } from "vitest";
import { bindsThinking } from "../src/context/expiry/binding.ts";
import { handlesIn } from "../src/history/placeholder.ts";
import { Conversation, lines, MODEL, type Step, textOf } from "./conversation.ts";

const run = (command: string, text: string, failed = false): Step => ({
  tool: "bash",
  input: { command },
  text,
  failed,
});
const read = (path: string, text: string, range = {}): Step => ({
  tool: "read",
  input: { path, ...range },
  text,
});
const config = (expiry: object) => ({ files: { "cleardesk.json": JSON.stringify({ expiry }) } });

/** A small old result under much text that must stay, so that removing it rewrites a lot. */
async function buried(talk: Conversation) {
  await talk.say("go").send();
  await talk.reply([run("old", lines("old", 10))]).send();
  await talk
    .reply([], { prose: lines("prose", 1000) })
    .say("more")
    .send();
  return talk.idle(3);
}

test("a saving too small for the rewrite waits, and the bytes stay the same meanwhile", async () => {
  using talk = new Conversation();
  const before = await buried(talk);
  const after = await talk.idle(40);
  expect(after.startsWith(before)).toBe(true);
  expect(after).toContain("old 9");
});

test.each([
  [
    "the cache has lapsed",
    (talk: Conversation) => Object.assign(talk, { now: talk.now + 301_000 }),
  ],
  [
    "the model has changed",
    (talk: Conversation) => Object.assign(talk, { model: { ...MODEL, id: "other" } }),
  ],
])("it goes at once when %s", async (_name, change) => {
  using talk = new Conversation();
  await buried(talk);
  change(talk);
  expect(await talk.idle(1)).not.toContain("old 9");
});

test("a cache that was seen to outlive a pause is not taken for cold", async () => {
  using talk = new Conversation();
  await talk.say("first").send();
  talk.now += 1_800_000;
  await talk.reply().say("second").send();
  await talk.desk.reportUsage("s", { input: 2, output: 1, cacheRead: 30, cacheWrite: 0 });
  await buried(talk);
  talk.now += 900_000;
  expect(await talk.idle(1)).toContain("old 9");
});

test("on Claude, an edit beyond the cache's lookback is priced as a rewrite of it all", async () => {
  async function staysOn(id: string) {
    using talk = new Conversation({ model: { id }, ...config({ after: 12 }) });
    await talk
      .say(lines("prompt", 3000))
      .reply([run("old", lines("old", 500))])
      .send();
    return (await talk.idle(14)).includes("old 499");
  }
  expect([await staysOn("claude-opus-4-5"), await staysOn("gpt-5")]).toEqual([true, false]);
});

test("a long command keeps its start, unless it is the one that failed", async () => {
  using talk = new Conversation();
  const script = (word: string) =>
    `python3 - <<END\n${lines(word, word === "worked" ? 1000 : 100)}END`;
  await talk
    .say("go")
    .reply([run(script("worked"), "ok"), run(script("broke"), "no", true)])
    .send();
  const text = await talk.idle(12);
  expect(text).toMatch(/"python3 - <<END\\nworked 0 [^"]*… \[filed; recall \w{8}\]"/);
  expect(text).toContain("broke 99");
});

test("without a cache it goes promptly", async () => {
  using talk = new Conversation({ model: { prices: { input: 3, cacheRead: 0, cacheWrite: 0 } } });
  expect(await buried(talk)).not.toContain("old 9");
});

test("cheaper cache reads make a batch wait longer", async () => {
  async function requestsUntilGone(cacheRead: number) {
    using talk = new Conversation({ model: { prices: { input: 1, cacheRead, cacheWrite: 1.25 } } });
    await talk
      .say("go")
      .reply([run("old", lines("old", 500))])
      .send();
    await talk
      .reply([], { prose: lines("prose", 500) })
      .say("more")
      .send();
    let requests = 0;
    while ((await talk.idle(1)).includes("old 499")) requests++;
    return requests;
  }
  expect(await requestsUntilGone(0.025)).toBeGreaterThan(2 * (await requestsUntilGone(0.1)));
});

test("the working set stays while the rest leaves", async () => {
  using talk = new Conversation({ model: { prices: { input: 1, cacheRead: 0, cacheWrite: 0 } } });
  const big = (word: string) => lines(word, 100);
  await talk.say("go").send();
  await talk
    .reply([
      read("a.ts", big("stale")),
      read("b.ts", big("glanced")),
      run("test", big("mended"), true),
      { tool: "todo", input: {}, text: big("planned") },
    ])
    .send();
  await talk
    .reply([
      read("a.ts", big("current")),
      run("test", "ok"),
      run("build", big("broken"), true),
      { tool: "todo", input: {}, text: big("open") },
      { tool: "question", input: {}, text: big("answer") },
      { tool: "skill", input: {}, text: big("skill") },
    ])
    .send();
  let text = "";
  for (let edit = 0; edit < 30; edit++)
    text = await talk
      .reply([
        { tool: "edit", input: { path: "a.ts", old: big(`was${edit}`), new: "x" }, text: "Edited" },
      ])
      .sendText();
  for (const word of ["current", "broken", "open", "answer", "skill", "was29"])
    expect(text).toContain(`${word} 99`);
  for (const word of ["stale", "glanced", "mended", "planned", "was20"])
    expect(text).not.toContain(`${word} 99`);
});

test("an image that the user attached stays for the whole of its turn", async () => {
  using talk = new Conversation({ model: { prices: { input: 1, cacheRead: 0, cacheWrite: 0 } } });
  talk.say("Build this").items.push({ kind: "media", mime: "image/png", data: "AAAA" });
  await talk.idle(10);
  expect((await talk.plan()).changes[2]).toBeUndefined();
  expect((await talk.reply().say("Now this").plan()).changes[2]?.text).toMatch(/^\[filed media/);
});

test("a later read of another range does not supersede the first", async () => {
  using talk = new Conversation({ model: { prices: { input: 1, cacheRead: 0, cacheWrite: 0 } } });
  await talk
    .say(lines("context", 500))
    .reply([read("a.ts", lines("top", 10), { limit: 10 })])
    .send();
  await talk.reply([read("a.ts", lines("bottom", 10), { offset: 500 })]).send();
  expect(await talk.idle(3)).toContain("top 9");
});

test.each([
  [{ enabled: false }, true],
  [{ tools: { "ba*": false } }, true],
  [{ after: 50 }, true],
  [{ after: 50, tools: { bash: 1 } }, false],
])("the settings %j decide whether output stays", async (expiry, stays) => {
  using talk = new Conversation(config(expiry));
  await talk
    .say("go")
    .reply([run("old", lines("old", 500))])
    .send();
  expect((await talk.idle(8)).includes("old 499")).toBe(stays);
});

test("nothing expires where the model cannot recall it", async () => {
  using talk = new Conversation();
  talk
    .say("go")
    .reply([run("old", lines("old", 500))])
    .reply()
    .say("a")
    .reply()
    .say("b")
    .reply()
    .say("c");
  const { changes } = await talk.desk.plan("s", {
    items: talk.items,
    model: MODEL,
    overhead: 0,
    canRecall: false,
  });
  expect(changes.filter(Boolean)).toEqual([]);
});

test("on a model that binds thinking, a batch waits for the user's turn", async () => {
  using talk = new Conversation({ model: { id: "claude-opus-5-5" } });
  await talk.say("go").send();
  await talk.reply([run("old", lines("old", 500))], { thinking: "hm" }).send();
  expect(await talk.idle(10)).toContain("old 499");
  const sent = textOf(await talk.reply().say("next").send());
  expect(sent).not.toContain("old 499");
  expect(await talk.recall(handlesIn(sent)[0])).toBe(lines("old", 500));
});

test.each([
  ["claude-fable-5-1", "anthropic", true],
  ["us.anthropic.claude-opus-5-5-v1:0", "bedrock", true],
  ["anthropic/claude-sonnet-5.5", "openrouter", true],
  ["claude-opus-6", "anthropic", true],
  ["team-alias", "anthropic-messages", true],
  ["claude-opus-5", "anthropic", false],
  ["claude-sonnet-4-20250514", "anthropic", false],
  ["claude-3-7-sonnet-20250219", "anthropic", false],
  ["kimi-k2", "anthropic", false],
  ["gpt-5", "openai", false],
])("%s over %s binds thinking: %s", (id, protocol, binds) => {
  expect(bindsThinking({ ...MODEL, id, protocol })).toBe(binds);
});
