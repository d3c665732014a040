import * as fc from "fast-check";
import { expect, test } from "vitest";
import type { Input } from "../src/index.ts";
import { Conversation, lines } from "./conversation.ts";

const SOURCE = "export const total = CANARY_multiply(price, quantity) + shipping(region);\n";
const files = {
  "lib/.agent-no-read.md": "",
  "lib/a.ts": SOURCE,
  "cleardesk.json": '{ "shell": "screened" }',
};
const TOOLS = ["read", "edit", "write", "patch", "bash", "todo", "recall", "run_task", "other"];
const KEYS = ["path", "offset", "limit", "command", "text", "content", "name", "args", "handle"];

const nested = (depth: number) =>
  JSON.parse(`${'{"a":['.repeat(depth / 2)}${"]}".repeat(depth / 2)}`);
const awkward = fc.constantFrom<unknown>(
  { toString: 1, valueOf: 1 },
  [{ toString: null }],
  "a/".repeat(3000),
  `lib/${"../lib/".repeat(900)}a.ts`,
  `*** Add File: ${"a".repeat(5000)}`,
  "a\0b",
  "\ud800",
  "file://%zz",
  "file://host/a",
  "",
  null,
  nested(1000),
);

/** A call stays in the history for good, so a fault in reading it would end the session. */
test("no arguments, refused or not, stop later requests or a compaction", async () => {
  const input = fc.dictionary(fc.constantFrom(...KEYS), fc.oneof(awkward, fc.jsonValue()), {
    minKeys: 3,
  });
  const step = fc.record({ tool: fc.constantFrom(...TOOLS), input, failed: fc.boolean() });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 6 }), async (steps) => {
      using talk = new Conversation({ files });
      talk.say("go");
      for (const { tool, input } of steps)
        await talk.admit(tool, input as Input).catch(({ message }) => {
          expect(message).not.toContain("internal fault");
        });
      talk.reply(steps.map((each) => ({ ...each, text: SOURCE + lines("out", 40) })));
      await talk.plan();
      talk.items = JSON.parse(JSON.stringify(talk.items));
      talk.now += 1e7;
      await talk.idle(12);
      expect(await talk.desk.summarize("s", { items: talk.items })).toContain("go");
    }),
    { numRuns: 80, seed: 9 },
  );
});
