import { describe, expect, onTestFinished, test } from "vitest";
import { anthropic } from "./anthropic.ts";
import { call } from "./calls.ts";
import { gemini } from "./gemini.ts";
import { openaiChat } from "./openai-chat.ts";
import { openaiResponses } from "./openai-responses.ts";
import { Provider } from "./provider.ts";
import { recordRequest } from "./request.ts";

const usage = { input: 1, output: 1, cacheRead: 0, cacheWrite: 0 };
const answer = (id) => ({
  id,
  text: "",
  thinking: `thought ${id}`,
  calls: [{ id: `call_${id}`, name: "read", args: {} }],
  usage,
});

function judge(protocol, body, edit, headers = {}) {
  const copy = structuredClone(body);
  edit(copy);
  return recordRequest(protocol, JSON.stringify(copy), headers);
}

describe("pairing", () => {
  const user = { role: "user", content: "go" };
  const asks = {
    role: "assistant",
    tool_calls: [{ id: "a", function: { name: "read", arguments: "{}" } }],
  };
  const result = { role: "tool", tool_call_id: "a", content: "text" };

  test.each([
    ["a pair", [user, asks, result], undefined],
    ["a call alone", [user, asks], /no result/],
    ["a late result", [user, asks, user, result], /no result/],
    ["a result alone", [user, result], /no open call/],
    ["two results", [user, asks, result, result], /no open call/],
  ])("%s", (_, messages, reason) => {
    const { rejected } = judge(openaiChat, { messages }, () => {});
    expect(rejected).toEqual(reason && expect.stringMatching(reason));
  });

  async function playTo(messages, replies) {
    const provider = await Provider.start({ tools: {}, kindOf: () => "agent" });
    onTestFinished(() => provider.close());
    const post = { method: "POST", body: JSON.stringify({ messages }) };
    return provider.play(replies, () => fetch(provider.url("openai-chat"), post));
  }

  test("a rejected request makes the action throw", async () => {
    await expect(playTo([user, asks], [])).rejects.toThrow("rejected a request");
  });

  test("so does a reply that cannot be given", async () => {
    await expect(playTo([user], [{ calls: [call.patch("")] }])).rejects.toThrow("no patch tool");
  });
});

describe("Anthropic", () => {
  function step(body, id) {
    const { signature } = anthropic
      .stream(answer(id), body)
      .find((event) => event.delta?.signature).delta;
    const thinking = { type: "thinking", thinking: `thought ${id}`, signature };
    body.messages.push(
      { role: "assistant", content: [thinking, { type: "tool_use", id, name: "read", input: {} }] },
      { role: "user", content: [{ type: "tool_result", tool_use_id: id, content: "text" }] },
    );
  }
  function conversation(model = "claude-fable-5-1") {
    const body = {
      model,
      system: "rules",
      tools: [{ name: "read" }, { name: "edit" }],
      messages: [{ role: "user", content: "go" }],
    };
    for (const id of ["0", "1", "2"]) step(body, id);
    return body;
  }
  const thinkingAt = (body, n) => body.messages[2 * n + 1].content[0];
  const resultAt = (body, n) => body.messages[2 * n + 2].content[0];
  const strip = (body, ...steps) => steps.map((n) => body.messages[2 * n + 1].content.shift());
  const shorten = (body, n) => Object.assign(resultAt(body, n), { content: "gone" });

  test.each([
    ["no change", () => {}],
    ["a cache marker", (body) => Object.assign(resultAt(body, 0), { cache_control: {} })],
    [
      "a string as a text block",
      (body) => Object.assign(body, { system: [{ type: "text", text: "rules\n" }] }),
    ],
    ["reordered tools", (body) => body.tools.reverse()],
    ["a deferred tool", (body) => body.tools.push({ name: "late", defer_loading: true })],
    ["an edit after the last thinking", (body) => shorten(body, 2)],
    ["thinking removed from the start", (body) => strip(body, 0)],
    ["thinking removed from the end", (body) => strip(body, 1, 2)],
    [
      "an edit with later thinking removed, and new thinking",
      (body) => [shorten(body, 0), strip(body, 1, 2), step(body, "3")],
    ],
  ])("accepts %s", (_, edit) => {
    expect(judge(anthropic, conversation(), edit)).toMatchObject({
      rejected: undefined,
      droppedThinking: 0,
    });
  });

  test.each([
    [
      "a new system prompt",
      (body) => Object.assign(body, { system: "other" }),
      /messages.1.*bound/,
    ],
    ["a removed tool", (body) => body.tools.pop(), /messages.1.*bound/],
    ["a shortened result", (body) => shorten(body, 0), /messages.3.*bound/],
    [
      "changed arguments",
      (body) => Object.assign(body.messages[1].content[1].input, { a: 1 }),
      /messages.3.*bound/,
    ],
    ["a removed exchange", (body) => body.messages.splice(1, 2), /bound/],
    ["thinking removed from the middle", (body) => strip(body, 1), /messages.5.*bound/],
    [
      "thinking put back",
      (body) => {
        const [block] = strip(body, 2);
        step(body, "3");
        body.messages[5].content.unshift(block);
      },
      /messages.7.*bound/,
    ],
    [
      "reworded thinking",
      (body) => Object.assign(thinkingAt(body, 2), { thinking: "x" }),
      /modified/,
    ],
    [
      "a lost signature",
      (body) => Object.assign(thinkingAt(body, 2), { signature: "" }),
      /modified/,
    ],
    ["an empty message", (body) => body.messages.push({ role: "user", content: [] }), /non-empty/],
    [
      "text before a result",
      (body) => body.messages[6].content.unshift({ type: "text", text: "x" }),
      /no result/,
    ],
    [
      "block_binding without its header",
      (body) => Object.assign(body, { thinking: { block_binding: {} } }),
      /header/,
    ],
  ])("rejects %s", (_, edit, reason) => {
    expect(judge(anthropic, conversation(), edit).rejected).toMatch(reason);
  });

  test("counts what drop_block drops", () => {
    const thinking = { block_binding: { prefix_mismatch_behavior: "drop_block" } };
    const headers = { "anthropic-beta": "thinking-binding-controls-2026-08-01" };
    const request = judge(
      anthropic,
      { ...conversation(), thinking },
      (body) => shorten(body, 0),
      headers,
    );
    expect(request).toMatchObject({ rejected: undefined, droppedThinking: 2 });
  });

  test.each([
    ["claude-opus-5-5", true],
    ["claude-opus-5", false],
    ["claude-sonnet-4-20250514", false],
  ])("%s binds thinking: %s", (model, binds) => {
    expect(
      Boolean(judge(anthropic, conversation(model), (body) => shorten(body, 0)).rejected),
    ).toBe(binds);
  });
});

describe("OpenAI Responses", () => {
  const step = (id) => [
    ...openaiResponses.stream(answer(id), {}).at(-1).response.output,
    { type: "function_call_output", call_id: `call_${id}`, output: "text" },
  ];
  const body = { input: [{ role: "user", content: "go" }, ...step("1"), ...step("2")] };

  test.each([
    ["a shortened output", ({ input }) => Object.assign(input[3], { output: "gone" }), undefined],
    ["a whole step removed", ({ input }) => input.splice(1, 3), undefined],
    ["reasoning without its call", ({ input }) => input.splice(2, 2), /following item/],
    ["reasoning before another call", ({ input }) => input.splice(2, 3), /following item/],
    ["a call without its reasoning", ({ input }) => input.splice(1, 1), /required 'reasoning'/],
    [
      "changed encrypted content",
      ({ input }) => Object.assign(input[1], { encrypted_content: "AAAA" }),
      /verified/,
    ],
    ["a lost output", ({ input }) => input.pop(), /no result/],
  ])("%s", (_, edit, reason) => {
    expect(judge(openaiResponses, body, edit).rejected).toEqual(
      reason && expect.stringMatching(reason),
    );
  });
});

describe("Gemini", () => {
  const user = { role: "user", parts: [{ text: "go" }] };
  const step = (id) => [
    gemini.stream(answer(id), {})[0].candidates[0].content,
    {
      role: "user",
      parts: [{ functionResponse: { id: `call_${id}`, name: "read", response: {} } }],
    },
  ];
  const body = { contents: [user, ...step("1"), user, ...step("2")] };
  const resign = (index, thoughtSignature) => (body) =>
    Object.assign(body.contents[index].parts[1], { thoughtSignature });

  test.each([
    ["an unsigned call in an earlier turn", resign(1, undefined), undefined],
    ["the documented stand-in", resign(4, "skip_thought_signature_validator"), undefined],
    ["an unsigned call in the current turn", resign(4, undefined), /missing/],
    ["a changed signature", resign(4, "AAAA"), /Corrupted/],
    ["a lost response", ({ contents }) => contents.splice(2, 1), /no result/],
  ])("%s", (_, edit, reason) => {
    expect(judge(gemini, body, edit).rejected).toEqual(reason && expect.stringMatching(reason));
  });
});
