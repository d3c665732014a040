import { expect, test } from "vitest";
import { translate } from "./messages.ts";

test("signed and unknown parts pass untouched when a call beside them is shortened", () => {
  const redacted = { type: "thinking", thinking: "", redacted: true, thinkingSignature: "opaque" };
  const unknown = { type: "fromTheFuture", value: 1 };
  const call = {
    type: "toolCall",
    id: "1",
    name: "write",
    arguments: { content: "long" },
    thoughtSignature: "signed",
  };
  const reply = { role: "assistant", stopReason: "toolUse", content: [redacted, unknown, call] };
  const { items, write } = translate(structuredClone([reply, { role: "unheardOf" }]));
  const changes = items.map(({ kind }) =>
    kind === "call" ? { text: "", input: { content: "x" } } : undefined,
  );
  expect(write({ changes, receipt: undefined, standing: "", idleTools: [] })).toEqual([
    { ...reply, content: [redacted, unknown, { ...call, arguments: { content: "x" } }] },
    { role: "unheardOf" },
  ]);
});
