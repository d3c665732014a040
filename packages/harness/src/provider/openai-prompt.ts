// https://developers.openai.com/api/docs/guides/prompt-caching
import { type Block, openaiRules } from "@cleardesk/billing";
import { blockOf, type Prompt } from "./billing.ts";
import type { Content } from "./protocol.ts";

/** What both of OpenAI's protocols say about caching. */
export interface CachedBody {
  model: string;
  tools?: object[];
  prompt_cache_key?: string;
  prompt_cache_options?: Parameters<typeof openaiRules>[1];
}

const KINDS: Record<string, Block["kind"]> = {
  system: "system",
  developer: "system",
  user: "user",
  tool: "result",
};

const isMarked = (part: object) => "prompt_cache_breakpoint" in part;

export const findBadMark = (role: string | undefined, content: Content): string | undefined =>
  role === "assistant" && Array.isArray(content) && content.some(isMarked)
    ? "prompt_cache_breakpoint cannot be set on the assistant's output"
    : undefined;

/** A block for each part of the content. A string and a list of one text are the same prompt. */
export function messageBlocks(role: string, content: Content, rest: object = {}): Block[] {
  const parts = typeof content === "string" ? [{ text: content }] : (content ?? []);
  return (parts.length > 0 ? parts : [{}]).map((part, at) =>
    blockOf(
      KINDS[role] ?? "assistant",
      [part.text ?? part, at === 0 && rest],
      // The request's options set the lifetime, so any number will do.
      isMarked(part) ? 1 : undefined,
    ),
  );
}

export function openaiPrompt(body: CachedBody, messages: Block[]): Prompt {
  const { model, tools = [], prompt_cache_key, prompt_cache_options } = body;
  return {
    scope: JSON.stringify([
      model,
      prompt_cache_key,
      prompt_cache_options?.ttl,
      prompt_cache_options?.mode,
    ]),
    rules: openaiRules(model, prompt_cache_options),
    blocks: [blockOf("system", tools), ...messages],
  };
}
