import type { Input } from "@cleardesk/core";

/* The fields of Anthropic's Messages format that Cleardesk reads. All others pass as they are. */

export interface Mark {
  ttl?: string;
}

export interface Block {
  type: string;
  text?: string;
  thinking?: string;
  id?: string;
  name?: string;
  input?: Input;
  tool?: { name?: string };
  tool_use_id?: string;
  is_error?: boolean;
  content?: string | Block[];
  source?: { media_type?: string; data?: string };
  cache_control?: Mark;
}

export interface Message {
  role: string;
  content: string | Block[];
}

export interface Body {
  model?: string;
  max_tokens?: number;
  system?: string | Block[];
  tools?: { name: string; input_schema?: object; defer_loading?: boolean; cache_control?: Mark }[];
  messages: Message[];
}

export const MOST_MARKS = 4;

export const blocksOf = (content: string | Block[] = []): Block[] =>
  typeof content === "string" ? [{ type: "text", text: content }] : content;

/** Adds a text after one of a message's blocks, and moves that block's cache mark to it. */
export function addAfter(message: Message, block: Block, text: string): void {
  const blocks = typeof message.content === "string" ? [block] : message.content;
  const { cache_control } = block;
  delete block.cache_control;
  const added = { type: "text", text, ...(cache_control && { cache_control }) };
  message.content = blocks.toSpliced(blocks.indexOf(block) + 1, 0, added);
}

export function marksIn({ tools = [], system, messages }: Body): Mark[] {
  const marks: Mark[] = [];
  for (const blocks of [tools, system, ...messages.map(({ content }) => content)])
    if (Array.isArray(blocks))
      for (const { cache_control } of blocks) if (cache_control) marks.push(cache_control);
  return marks;
}
