import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Conversation, lines } from "./conversation.ts";

const MARKER = "gen/.agent-no-read.md";
const block = (name: string) => `<!--BLOCK_ID:${name}-->\nRULE_${name}\n<!--/BLOCK_ID:${name}-->\n`;
const CONFIG = {
  shell: "screened",
  tasks: { check: { run: ["grep", "-q", "good", "f0.ts"] } },
  verify: ["check"],
  phases: [{ name: "one", blocks: ["b"] }, { name: "two" }],
};
const FILES = {
  "cleardesk.json": JSON.stringify(CONFIG),
  "AGENTS.md": block("a") + block("b"),
  ".github/instructions/ts.instructions.md": "---\napplyTo: f1.ts\n---\nRULE_TS\n",
  "gen/a.ts": lines("CANARY", 20),
};

const CALLS = {
  read: (file: string) => ({ tool: "read", input: { path: file } }),
  readRules: () => ({ tool: "read", input: { path: "AGENTS.md" } }),
  readExcluded: () => ({ tool: "read", input: { path: "gen/a.ts" } }),
  readForeign: (file: string) => ({ tool: "read", input: { path: file }, foreign: true }),
  write: (file: string) => ({ tool: "write", input: { path: file, content: lines("new", 30) } }),
  look: () => ({ tool: "bash", input: { command: "./look" } }),
  change: () => ({ tool: "bash", input: { command: "./change" } }),
  loosen: () => ({ tool: "bash", input: { command: "./loosen" } }),
};
const BETWEEN_TURNS = ["talk", "pause", "mark", "unmark", "discard", "pin", "advance", "compact"];

const move = fc.record({
  name: fc.oneof(
    { weight: 3, arbitrary: fc.constantFrom(...Object.keys(CALLS)) },
    { weight: 2, arbitrary: fc.constantFrom(...BETWEEN_TURNS) },
  ),
  file: fc.nat(1).map((number) => `f${number}.ts`),
  size: fc.nat(120),
});

/** Plays the moves as a host would, and returns all that the front door said. */
async function play(moves: { name: string; file: string; size: number }[], forgets: boolean) {
  const model = { id: "claude-fable-5-1", context: 16_000, output: 1000 };
  using talk = new Conversation({ files: FILES, model });
  execFileSync("git", ["init", "-q"], { cwd: talk.project });
  talk.items = [{ kind: "system", text: FILES["AGENTS.md"] }];
  const said: unknown[] = [];
  const desk = () => (forgets ? talk.restart() : talk.desk);
  const send = async () => {
    desk();
    said.push(await talk.send());
  };
  talk.say("go");
  await send();
  for (const [at, { name, file, size }] of moves.entries()) {
    const thinking = `THOUGHT_${at}`;
    if (name in CALLS) {
      const call = { id: `call${at}`, ...CALLS[name](file) };
      const refusal = await desk().admit("s", call);
      if (!refusal) {
        if (name === "write" || name === "change")
          talk.write({ [file]: `version ${"+".repeat(at)}` });
        if (name === "loosen") talk.write({ "cleardesk.json": '{ "shell": "screened" }' });
        await desk().finish("s", call, false);
      }
      const leaks = /Excluded|Foreign|look/.test(name) ? lines("CANARY", 3) : "";
      const output = name === "readRules" ? FILES["AGENTS.md"] : leaks + lines(`out${at}`, size);
      talk.reply([{ ...call, text: refusal ?? output, failed: Boolean(refusal) }], { thinking });
    } else {
      talk.reply([], { thinking, prose: "Done." });
      said.push(await desk().afterStop("s", "Done.").catch(String));
      if (name === "pause") talk.now += 7_200_000;
      if (name === "mark") talk.write({ [MARKER]: "" });
      if (name === "unmark") rmSync(join(talk.project, MARKER), { force: true });
      if (["discard", "pin", "advance"].includes(name))
        said.push(await desk().runCommand("s", `context-${name}`, "a"));
      if (name === "compact") {
        const text = await desk().summarize("s", { items: talk.items });
        talk.items = [talk.items[0], { kind: "summary", text }];
      }
      talk.say(`message ${at}`);
    }
    await send().catch((error) => said.push(String(error)));
  }
  said.push(await desk().runCommand("s", "context-status", ""), talk.notices);
  return JSON.stringify(said, null, 1).replaceAll(talk.directory, "");
}

test("a new Desk before every call gives the same results as one that lives on", async () => {
  let all = "";
  await fc.assert(
    fc.asyncProperty(fc.array(move, { minLength: 25, maxLength: 40 }), async (moves) => {
      const remembered = await play(moves, false);
      expect(await play(moves, true)).toBe(remembered);
      all += remembered;
    }),
    { seed: 13, numRuns: 6, endOnFailure: true },
  );
  for (const sign of [
    "unchecked edits",
    "RULE_TS",
    "Not written yet",
    "Withheld",
    "is gone",
    "receipt",
    "THOUGHT_",
    "/context-allow cleardesk.json",
  ])
    expect(all).toContain(sign);
});
