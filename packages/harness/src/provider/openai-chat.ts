import { type CachedBody, findBadMark, messageBlocks, openaiPrompt } from "./openai-prompt.ts";
import {
  type Content,
  type Message,
  type Protocol,
  promptTokens,
  splitSystem,
  textOf,
} from "./protocol.ts";

interface ChatMessage {
  role: Message["role"] | "developer";
  content?: Content;
  tool_call_id?: string;
  tool_calls?: { id: string; function: { name: string; arguments: string } }[];
}

interface Body extends CachedBody {
  messages: ChatMessage[];
  tools?: { function: { name: string } }[];
}

function toMessage({ role, content, tool_call_id, tool_calls }: ChatMessage): Message {
  const calls = tool_calls?.map(({ id, function: { name, arguments: args } }) => ({
    id,
    name,
    args: JSON.parse(args),
  }));
  return {
    role: role === "developer" ? "system" : role,
    text: textOf(content),
    ...(calls && { calls }),
    ...(tool_call_id && { callId: tool_call_id }),
  };
}

export const openaiChat: Protocol<Body> = {
  read: (body) => ({
    ...splitSystem(body.messages.map(toMessage)),
    tools: (body.tools ?? []).map((tool) => tool.function.name),
  }),

  check: ({ messages }) => ({
    rejected: messages.map(({ role, content }) => findBadMark(role, content)).find(Boolean),
  }),

  // Many vendors speak this protocol, each with a cache of its own or none.
  prompt: (body) =>
    /gpt-/i.test(body.model)
      ? openaiPrompt(
          body,
          body.messages.flatMap(({ role, content, ...rest }) => messageBlocks(role, content, rest)),
        )
      : undefined,

  stream({ id, text, thinking, calls, usage }, { model }) {
    const chunk = (delta: object, finish_reason: string | null = null) => ({
      id,
      object: "chat.completion.chunk",
      model,
      choices: [{ index: 0, delta, finish_reason }],
    });
    const prompt = promptTokens(usage);
    return [
      chunk({ role: "assistant", reasoning_content: thinking }),
      ...(text ? [chunk({ content: text })] : []),
      ...calls.map(({ id, name, args }, index) =>
        chunk({
          tool_calls: [
            { index, id, type: "function", function: { name, arguments: JSON.stringify(args) } },
          ],
        }),
      ),
      {
        ...chunk({}, calls.length > 0 ? "tool_calls" : "stop"),
        usage: {
          prompt_tokens: prompt,
          completion_tokens: usage.output,
          total_tokens: prompt + usage.output,
          prompt_tokens_details: {
            cached_tokens: usage.cacheRead,
            cache_write_tokens: usage.cacheWrite,
          },
        },
      },
    ];
  },
};
