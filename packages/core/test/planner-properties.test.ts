import * as fc from "fast-check";
import { expect, test } from "vitest";
import { handlesIn, stringsIn } from "../src/history/placeholder.ts";
import type { Item } from "../src/index.ts";
import { Conversation, contentOf, lines, type Step, textOf } from "./conversation.ts";

const BLOCK = "<!--BLOCK_ID:a-->\nRULE_A\n<!--/BLOCK_ID:a-->\n";

const step = fc.record({
  tool: fc.constantFrom("read", "read", "edit", "write", "bash", "bash", "tagged", "secret"),
  file: fc.nat(3),
  size: fc.oneof(fc.nat(12), fc.nat(150)),
  failed: fc.nat(5).map((roll) => roll === 0),
});
const move = fc.oneof(
  { weight: 10, arbitrary: fc.array(step, { minLength: 1, maxLength: 3 }) },
  {
    weight: 4,
    arbitrary: fc.constantFrom(
      "user",
      "user",
      "restart",
      "pause",
      "discard",
      "restore",
      "compact",
      "mark",
    ),
  },
);
const history = fc.record({
  moves: fc.array(move, { minLength: 20, maxLength: 60 }),
  context: fc.constantFrom(12_000, 200_000),
  id: fc.constantFrom("m", "claude-fable-5-1"),
  reusesIds: fc.boolean(),
  expiry: fc.boolean(),
});

function stepOf(
  { tool, file, size, failed }: { tool: string; file: number; size: number; failed: boolean },
  word: string,
): Step {
  const [path, text] = [`f${file}.ts`, lines(word, size)];
  if (tool === "edit") return { tool, input: { path, old: text, new: word }, text: "Edited" };
  if (tool === "write") return { tool, input: { path, content: text }, text: "Written" };
  if (tool === "read") return { tool, input: { path }, text };
  if (tool === "secret")
    return { tool: "read", input: { path: "gen/a.ts" }, text: lines("CANARY", size + 1) };
  return {
    tool: "bash",
    input: { command: file ? `run ${file}` : "make check" },
    text: `${tool === "tagged" ? "<!--ephemeral-->\n" : ""}${text}${word}`,
    failed,
  };
}

function expectPaired(sent: Item[]): void {
  let open: string[] = [];
  for (const item of sent) {
    if (item.kind === "call") open.push(item.id);
    else if (item.kind === "result") expect(open.shift()).toBe(item.id);
    else if (item.kind === "reply" || item.kind === "user") {
      expect(open).toEqual([]);
      open = [];
    }
  }
  expect(open).toEqual([]);
}

test("the design's rules hold over random histories", async () => {
  const seen = { receipts: 0, settled: 0, placeholders: 0, thinkingKept: 0, thinkingDropped: 0 };
  await fc.assert(
    fc.asyncProperty(history, async ({ moves, context, id, reusesIds, expiry }) => {
      const files = {
        "gen/a.ts": lines("CANARY", 151),
        "cleardesk.json": JSON.stringify({ expiry: { enabled: expiry } }),
      };
      using talk = new Conversation({ model: { id, context, output: 1000 }, files });
      talk.reusesIds = reusesIds;
      talk.more = { marksCache: true };
      talk.items = [{ kind: "system", text: `Standing rule\n${BLOCK}` }];
      const words = ["USER_0 words"];
      const originals: Item[] = [];
      /** The prefix under which each thinking block was produced, as a provider would sign it. */
      const signed = new Map<string, string>();
      let [discarded, marked] = [false, false];
      let sent = await talk.say(words[0]).send();

      for (const [at, next] of moves.entries()) {
        const thinking = `THOUGHT_${at}`;
        const before = talk.items.length;
        signed.set(thinking, JSON.stringify(sent));
        if (typeof next !== "string")
          talk.reply(
            next.map((one, index) => stepOf(one, `W${at}x${index}`)),
            { thinking },
          );
        else {
          talk.reply([], { thinking, prose: `Done ${at}` });
          if (next === "restart") talk.restart();
          if (next === "pause") talk.now += 3_600_000;
          if (next === "mark") talk.write({ "gen/.agent-no-read.md": "" });
          if (next === "discard" || next === "restore")
            await talk.desk.runCommand("s", `context-${next}`, "a");
          discarded = next === "discard" || (discarded && next !== "restore");
          marked ||= next === "mark";
          words.push(at % 2 ? "continue" : `USER_${at} words`);
          talk.say(words.at(-1) as string);
        }
        const added = talk.items.slice(before);
        originals.push(...added);
        if (next === "compact") {
          const until = talk.items.findLastIndex(({ kind }) => kind === "reply");
          const text = await talk.desk.summarize("s", { items: talk.items, until });
          talk.items = [talk.items[0], { kind: "summary", text }, ...talk.items.slice(until)];
        }

        const stored = JSON.stringify(talk.items);
        sent = await talk.send();
        const text = textOf(sent);
        expect(JSON.stringify(talk.items)).toBe(stored);
        expectPaired(sent);
        expect(Buffer.byteLength(text)).toBeLessThanOrEqual((context - 1000) * 3.5);
        expect(text).toContain("Standing rule");
        expect(text.includes("RULE_A")).toBe(!discarded);
        if (marked) expect(text).not.toContain("CANARY");
        expect(text.match(/USER_\d+ words|^continue$/gm)).toEqual(words);
        for (const item of added)
          if (item.kind === "result" && !item.text.includes("CANARY"))
            expect(text).toContain(item.text);
        for (const [index, item] of sent.entries()) {
          if (item.kind !== "thinking" || id === "m") continue;
          expect(JSON.stringify(sent.slice(0, index - 1))).toBe(signed.get(item.text));
          seen.thinkingKept++;
        }
        if (id !== "m" && !text.includes(thinking)) seen.thinkingDropped++;
        // A retry, also by a new process, sends the same bytes.
        if (at % 5 === 0) talk.restart();
        expect(await talk.send()).toEqual(sent);
      }

      // Whatever is not on the desk can be reached from a handle that is.
      const reached = new Set(sent.map(contentOf));
      const handles = new Set(handlesIn(textOf(sent)));
      seen.placeholders += handles.size;
      seen.settled += textOf(sent).split("End of record").length - 1;
      seen.receipts += Number(textOf(sent).includes("[Cleardesk receipt"));
      for (const handle of handles) {
        const text = await talk.recall(handle);
        expect(text).not.toContain("Nothing is filed");
        if (marked) expect(text).not.toContain("CANARY");
        reached.add(text);
        for (const [, listed] of text.matchAll(/^([0-9a-z]{8}) /gm)) handles.add(listed);
      }
      // A record quotes a short result as JSON, and says "done" for an edit that worked.
      const all = [...reached].join("\n");
      const isReached = (text: string) =>
        all.includes(text) || all.includes(JSON.stringify(text.trim()).slice(1, -1));
      for (const item of originals) {
        if (item.kind === "thinking" || /CANARY|gen\/|^(Edited|Written)$/.test(contentOf(item)))
          continue;
        const texts = item.kind === "call" ? stringsIn(item.input) : [contentOf(item)];
        expect(texts.filter((text) => !isReached(text))).toEqual([]);
      }
    }),
    { seed: 4, numRuns: 25, endOnFailure: true },
  );
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(5);
});
