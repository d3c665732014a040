import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { handlesIn } from "../src/context/expiry/placeholder.ts";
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

test("a placeholder cannot be copied into a file, by a file tool or by the shell", async () => {
  using talk = new Conversation();
  await talk.say("go").reply([printed]).send();
  const [handle] = handlesIn(await talk.idle(1));
  const content = `[filed 3 lines; recall ${handle}]`;
  expect(await talk.admit("write", { path: "a", content })).toContain("placeholder");
  expect(await talk.admit("bash", { command: `echo '${content}' > a` })).toContain("placeholder");
  expect(await talk.admit("write", { path: "a", content: "[recall 00000000]" })).toBeUndefined();
});
