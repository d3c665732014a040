import type { Block } from "@cleardesk/billing";
import { blockOf } from "./billing.ts";
import { type CachedBody, findBadMark, messageBlocks, openaiPrompt } from "./openai-prompt.ts";
import {
  type Content,
  type Message,
  mergeRuns,
  type Protocol,
  promptTokens,
  splitSystem,
  textOf,
} from "./protocol.ts";
import { sign, verify } from "./signature.ts";

interface Item {
  type?: string;
  id?: string;
  role?: "system" | "developer" | "user" | "assistant";
  content?: Content;
  call_id?: string;
  name?: string;
  arguments?: string;
  output?: Content;
  encrypted_content?: string;
}

interface Body extends CachedBody {
  instructions?: string;
  input: Item[];
  tools?: { name: string }[];
}

/** What `encrypted_content` holds: its own item, and the item that the reasoning led to. */
interface Reasoning {
  id: string;
  tokens: number;
  next: { id: string; callId?: string | undefined };
}

/** Ends the id of an item that followed reasoning. */
const REASONED = "r";

function toMessage(item: Item): Message {
  const { type, role = "assistant", call_id: id = "", name = "" } = item;
  if (type === "function_call_output")
    return { role: "tool", text: textOf(item.output), callId: id };
  if (type === "function_call") {
    return {
      role: "assistant",
      text: "",
      calls: [{ id, name, args: JSON.parse(item.arguments ?? "") }],
    };
  }
  return { role: role === "developer" ? "system" : role, text: textOf(item.content) };
}

/** Hosts may leave out item ids. Then a call is known by its call id, and a message by its role. */
function isNext({ next }: Reasoning, item: Item = {}): boolean {
  if (item.id) return item.id === next.id;
  return next.callId ? item.call_id === next.callId : item.role === "assistant";
}

function findFault(item: Item, index: number, input: Item[]): string | undefined {
  const { type = "message", id } = item;
  if (type === "item_reference") return `Item with id '${id}' not found: nothing is stored`;
  if (type !== "reasoning") {
    const orphaned = id?.endsWith(`_${REASONED}`) && input[index - 1]?.type !== "reasoning";
    return orphaned
      ? `Item '${id}' was provided without its required 'reasoning' item`
      : findBadMark(item.role, item.content);
  }
  const reasoning = verify<Reasoning>(item.encrypted_content);
  if (!reasoning || (id && id !== reasoning.id)) {
    return `The encrypted content for item ${id} could not be verified`;
  }
  if (isNext(reasoning, input[index + 1])) return undefined;
  return `Item '${reasoning.id}' of type 'reasoning' was provided without its required following item`;
}

function blocksOf(item: Item): Block[] {
  const { type, role, content, output, call_id } = item;
  if (type === "function_call_output") return messageBlocks("tool", output, { call_id });
  if (role) return messageBlocks(role, content);
  const block = blockOf(type === "reasoning" ? "thinking" : "assistant", item);
  return [{ ...block, tokens: verify<Reasoning>(item.encrypted_content)?.tokens ?? block.tokens }];
}

/** The events between an item's start and its end. */
function deltasOf(item: Item, text: string, thinking: string | undefined): object[] {
  if (item.type === "function_call") {
    return [{ type: "response.function_call_arguments.delta", delta: item.arguments }];
  }
  if (item.type === "message") {
    return [
      { type: "response.content_part.added", content_index: 0, part: outputText("") },
      { type: "response.output_text.delta", content_index: 0, delta: text },
    ];
  }
  return [
    { type: "response.reasoning_summary_part.added", summary_index: 0, part: summaryText("") },
    { type: "response.reasoning_summary_text.delta", summary_index: 0, delta: thinking },
  ];
}

const outputText = (text: string) => ({ type: "output_text", text, annotations: [] });
const summaryText = (text: string) => ({ type: "summary_text", text });

export const openaiResponses: Protocol<Body> = {
  read({ instructions, input, tools = [] }) {
    const leading: Item[] = instructions ? [{ role: "system", content: instructions }] : [];
    const messages = mergeRuns([...leading, ...input].map(toMessage));
    return { ...splitSystem(messages), tools: tools.map(({ name }) => name) };
  },

  check: ({ input }) => ({ rejected: input.map(findFault).find(Boolean) }),

  prompt: (body) =>
    openaiPrompt(body, [
      ...messageBlocks("system", body.instructions),
      ...body.input.flatMap(blocksOf),
    ]),

  stream({ id, text, thinking, thinkingTokens, calls, usage }, { model }) {
    const output: (Item & { id: string; status?: string; summary?: object[] })[] = calls.map(
      (call) => ({
        type: "function_call",
        id: `fc_${call.id}`,
        status: "completed",
        call_id: call.id,
        name: call.name,
        arguments: JSON.stringify(call.args),
      }),
    );
    if (text) {
      const content = [outputText(text)];
      output.unshift({
        type: "message",
        id: `msg_${id}`,
        status: "completed",
        role: "assistant",
        content,
      });
    }
    const [first] = output;
    if (first && thinking !== undefined) {
      first.id += `_${REASONED}`;
      const reasoning: Reasoning = {
        id: `rs_${id}`,
        tokens: thinkingTokens,
        next: { id: first.id, callId: first.call_id },
      };
      const summary = [summaryText(thinking)];
      output.unshift({
        type: "reasoning",
        id: reasoning.id,
        summary,
        encrypted_content: sign(reasoning, thinkingTokens),
      });
    }
    const response = { id: `resp_${id}`, object: "response", created_at: 0, model };
    const counts = {
      input_tokens: promptTokens(usage),
      input_tokens_details: {
        cached_tokens: usage.cacheRead,
        cache_write_tokens: usage.cacheWrite,
      },
      output_tokens_details: { reasoning_tokens: thinkingTokens },
      output_tokens: usage.output,
      total_tokens: promptTokens(usage) + usage.output,
    };
    return [
      { type: "response.created", response: { ...response, status: "in_progress", output: [] } },
      ...output.flatMap((item, output_index) => [
        {
          type: "response.output_item.added",
          output_index,
          item: {
            ...item,
            arguments: item.arguments && "",
            content: item.content && [],
            summary: item.summary && [],
          },
        },
        ...deltasOf(item, text, thinking).map((event) => ({
          ...event,
          output_index,
          item_id: item.id,
        })),
        { type: "response.output_item.done", output_index, item },
      ]),
      {
        type: "response.completed",
        response: { ...response, status: "completed", output, usage: counts },
      },
    ];
  },
};
