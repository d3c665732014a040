import { type Body, blocksOf } from "./anthropic-body.ts";
import { anthropicPrompt, findBadMark } from "./anthropic-prompt.ts";
import { type Message, mergeRuns, type Protocol, textOf } from "./protocol.ts";
import { auditThinking } from "./thinking-binding.ts";

const BINDING_BETA = "thinking-binding-controls-2026-08-01";

export function toMessages({ role, content }: Body["messages"][number]): Message[] {
  return blocksOf(content).map(({ type, text = "", id = "", name = "", input = {}, ...block }) => {
    if (type === "tool_use") return { role, text, calls: [{ id, name, args: input }] };
    if (type !== "tool_result") return { role, text };
    return { role: "tool", text: textOf(block.content), callId: block.tool_use_id ?? "" };
  });
}

function findEmpty({ messages }: Body): string | undefined {
  const index = messages.findIndex(({ role, content }) => {
    const blocks = blocksOf(content);
    return role !== "system" && (blocks.length === 0 || blocks.some(({ text }) => text === ""));
  });
  return index < 0 ? undefined : `messages.${index}: content and text blocks must be non-empty`;
}

export const anthropic: Protocol<Body> = {
  read: (body) => ({
    system: textOf(body.system),
    tools: (body.tools ?? []).map(({ name }) => name),
    messages: mergeRuns(body.messages.flatMap(toMessages)),
  }),

  check(body, headers) {
    const control = body.thinking?.block_binding;
    if (control && !String(headers["anthropic-beta"]).includes(BINDING_BETA)) {
      return { rejected: `thinking.block_binding needs the beta header ${BINDING_BETA}` };
    }
    const { altered, unbound } = auditThinking(body);
    if (altered) return { rejected: `${altered}: \`thinking\` blocks cannot be modified` };
    if (unbound[0] && control?.prefix_mismatch_behavior !== "drop_block") {
      const reason = "The block is bound to a different conversation.";
      return { rejected: `${unbound[0]}: Invalid \`signature\` in \`thinking\` block. ${reason}` };
    }
    return { rejected: findEmpty(body) ?? findBadMark(body), droppedThinking: unbound.length };
  },

  prompt: anthropicPrompt,

  stream({ id, text, thinking, thinkingTokens, calls, usage }, body) {
    const blocks: [start: object, ...deltas: object[]][] = [];
    if (thinking !== undefined) {
      blocks.push([
        { type: "thinking", thinking: "", signature: "" },
        { type: "thinking_delta", thinking },
        {
          type: "signature_delta",
          signature: auditThinking(body).signNext(thinking, thinkingTokens),
        },
      ]);
    }
    if (text)
      blocks.push([
        { type: "text", text: "" },
        { type: "text_delta", text },
      ]);
    for (const { id, name, args } of calls) {
      blocks.push([
        { type: "tool_use", id, name, input: {} },
        { type: "input_json_delta", partial_json: JSON.stringify(args) },
      ]);
    }
    const counts = {
      input_tokens: usage.input,
      output_tokens: usage.output,
      cache_read_input_tokens: usage.cacheRead,
      cache_creation_input_tokens: usage.cacheWrite,
      cache_creation: {
        ephemeral_5m_input_tokens: usage.cacheWrite - usage.hourWrite,
        ephemeral_1h_input_tokens: usage.hourWrite,
      },
    };
    const message = { id: `msg_${id}`, type: "message", role: "assistant", model: body.model };
    const stop_reason = calls.length > 0 ? "tool_use" : "end_turn";
    return [
      { type: "message_start", message: { ...message, content: [], usage: counts } },
      ...blocks.flatMap(([content_block, ...deltas], index) => [
        { type: "content_block_start", index, content_block },
        ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
        { type: "content_block_stop", index },
      ]),
      { type: "message_delta", delta: { stop_reason, stop_sequence: null }, usage: counts },
      { type: "message_stop" },
    ];
  },
};
