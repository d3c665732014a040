import { expect, onTestFinished, test } from "vitest";
import { Provider } from "./provider.ts";

const LONG = "word ".repeat(2000);
const MARK = { cache_control: { type: "ephemeral" } };
const HOUR = { cache_control: { type: "ephemeral", ttl: "1h" } };
const text = (words, mark = {}) => ({ type: "text", text: words, ...mark });
const user = (...content) => ({ role: "user", content });

async function open(protocol, model) {
  const clock = { now: 0 };
  const client = { tools: {}, kindOf: () => "agent" };
  const provider = await Provider.start(client, { now: () => clock.now });
  onTestFinished(() => provider.close());
  const send = (body, reply = { text: "ok" }) =>
    provider.play([reply], async () => {
      const post = { method: "POST", body: JSON.stringify({ model, ...body }) };
      const stream = await (await fetch(provider.url(protocol), post)).text();
      const events = [...stream.matchAll(/^data: (\{.*)/gm)].map(([, data]) => JSON.parse(data));
      const usages = events.map((event) => event.usage ?? event.response?.usage);
      return { events, usage: usages.findLast(Boolean) };
    });
  return { send, clock };
}

test("Anthropic reports writes by lifetime, and reads until they expire", async () => {
  const { send, clock } = await open("anthropic", "claude-opus-5-5");
  const body = { system: [text(LONG, HOUR)], messages: [user(text(LONG, MARK), text("tail"))] };
  expect((await send(body)).usage).toMatchObject({
    input_tokens: 8,
    cache_creation_input_tokens: 5014,
    cache_creation: { ephemeral_5m_input_tokens: 2507, ephemeral_1h_input_tokens: 2507 },
  });
  const read = async (changes) =>
    (await send({ ...body, ...changes })).usage.cache_read_input_tokens;
  expect(await read({ messages: [{ role: "user", content: LONG }], ...MARK })).toBe(5014);
  expect(await read({ tool_choice: { type: "none" } })).toBe(2507);
  clock.now += 301_000;
  expect(await read()).toBe(2507);
});

test.each([
  [Array(5).fill(text("a", MARK)), "maximum of 4"],
  [[text("a", MARK), text("b", HOUR)], "must not come after"],
])("Anthropic rejects bad marks, case %#", async (blocks, reason) => {
  const { send } = await open("anthropic", "claude-opus-5-5");
  await expect(send({ messages: [user(...blocks)] })).rejects.toThrow(reason);
});

test.each([
  ["claude-opus-5-5", 9],
  ["claude-sonnet-4-5", 0],
])("%s bills an earlier turn's hidden thinking as %i thousand tokens", async (model, size) => {
  const { send } = await open("anthropic", model);
  const messages = [user(text("go"))];
  const { events } = await send({ messages }, { text: "ok", thinking: "", thinkingTokens: 9000 });
  const { signature } = events.find(({ delta }) => delta?.signature).delta;
  const content = [{ type: "thinking", thinking: "", signature }, text("ok")];
  const { usage } = await send({
    messages: [...messages, { role: "assistant", content }, user(text("more"))],
  });
  expect(Math.floor(usage.input_tokens / 1000)).toBe(size);
});

test.each([
  ["openai-responses", "input", "input_tokens_details"],
  ["openai-chat", "messages", "prompt_tokens_details"],
])("%s finds the entry that an explicit mark left", async (protocol, key, details) => {
  const { send } = await open(protocol, "gpt-5.6");
  const marked = user(text(LONG, { prompt_cache_breakpoint: { mode: "explicit" } }));
  const after = (words) => [{ role: "assistant", content: words }, user(text("more"))];
  const first = (await send({ [key]: [marked, ...after("one")] })).usage[details];
  const second = (await send({ [key]: [user(text(LONG)), ...after("two")] })).usage[details];
  expect(first.cached_tokens).toBe(0);
  expect(second.cached_tokens).toBeGreaterThan(2500);
  expect(second.cached_tokens + second.cache_write_tokens).toBe(first.cache_write_tokens);
});
