import { expect, test } from "vitest";
import { SETTLED_END } from "../../history/placeholder.ts";
import { markCache } from "./cache-mark.ts";
import { providerOf } from "./table.ts";

const MODEL = { id: "", protocol: "", context: 0, output: 0 };

test.each([
  ["claude-fable-5-1", "anthropic", 0.025, true],
  ["us.anthropic.claude-opus-5-5-v1:0", "bedrock", 0.05, true],
  ["anthropic/claude-sonnet-5.5", "openrouter", 0.05, true],
  ["~anthropic/claude-opus-latest", "openrouter", 0.05, true],
  ["claude-haiku-5-5", "anthropic", 0.1, true],
  ["team-alias", "anthropic-messages", 0.025, true],
  ["claude-opus-5", "anthropic", 0.1, false],
  ["claude-fable-5", "anthropic", 0.1, false],
  ["claude-sonnet-4-20250514", "anthropic", 0.1, false],
  ["claude-3-7-sonnet-20250219", "anthropic", 0.1, false],
  ["claude-3-5-haiku-20241022", "anthropic", 0.1, false],
  ["kimi-k2", "anthropic", 0.01, false],
  ["amazon/nova-pro", "anthropic-messages", 0.01, false],
  ["gpt-6.1", "openai", 0.05, false],
  ["gpt-5", "openai", 0.1, false],
])("%s over %s reads its cache at %d, and binds thinking: %s", (id, protocol, read, binds) => {
  const provider = providerOf({ ...MODEL, id, protocol });
  expect([provider.read, provider.bindsThinking ?? false]).toEqual([read, binds]);
});

test("an hour's cache is written at twice the price, whatever the host says", () => {
  const prices = { input: 4, cacheRead: 0.2, cacheWrite: 5 };
  const model = { ...MODEL, id: "claude-opus-5-5", prices };
  expect([providerOf(model).write, providerOf({ ...model, cacheSeconds: 3600 }).write]).toEqual([
    1.25, 2,
  ]);
});

const MARK = { cache_control: { type: "ephemeral" } };
const HOUR = { cache_control: { type: "ephemeral", ttl: "1h" } };
const text = (text: string, more = {}) => ({ type: "text", text, ...more });
const bodyWith = (system: object[]) => ({
  system,
  messages: [
    { role: "user", content: `go${SETTLED_END}later` },
    { role: "user", content: [{ type: "tool_result", content: SETTLED_END, ...MARK }] },
  ],
});

test("the mark follows the settled record, and the marks before it last as long", () => {
  const body = bodyWith([text("a", MARK)]);
  markCache(body);
  expect(body).toEqual({
    system: [text("a", HOUR)],
    messages: [
      { role: "user", content: [text(`go${SETTLED_END}`, HOUR), text("later")] },
      bodyWith([]).messages[1],
    ],
  });
});

test("a pasted record leaves no blank block, and a replay is marked alike", () => {
  const body = {
    system: [text("a", MARK)],
    messages: [{ role: "user", content: `${SETTLED_END}\n` }],
  };
  markCache(body);
  markCache(body);
  expect(body.messages[0].content).toEqual([text(`${SETTLED_END}\n`, HOUR)]);
});

test("a host's four marks are left as they are", () => {
  const body = bodyWith(["a", "b", "c"].map((name) => text(name, MARK)));
  markCache(body);
  expect(JSON.stringify(body).match(/cache_control|ttl/g)).toEqual(Array(4).fill("cache_control"));
});

test("in OpenAI's format it is an explicit breakpoint", () => {
  const block = { type: "input_text", text: `go${SETTLED_END}` };
  const body = { input: [{ role: "user", content: [block] }] };
  markCache(body);
  expect(body.input[0].content).toEqual([
    { ...block, prompt_cache_breakpoint: { mode: "explicit" } },
  ]);
});
