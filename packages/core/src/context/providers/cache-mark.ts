import type { Model } from "../../contract/item.ts";
import { SETTLED_END } from "../../history/placeholder.ts";
import { providerOf } from "./table.ts";

/* Adapters call this on a request's JSON body, since no host lets a plugin add a mark any earlier. */

interface Block {
  type?: string;
  text?: string;
  cache_control?: { type: string; ttl?: string } | undefined;
  prompt_cache_breakpoint?: { mode: string };
}

interface Message {
  role?: string;
  content?: string | Block[];
}

interface Body {
  tools?: Block[];
  system?: string | Block[];
  cache_control?: unknown;
  /** In Anthropic's Messages format, and in OpenAI's Responses format. */
  messages?: Message[];
  input?: string | Message[];
}

const MOST_MARKS = 4;
/** Anthropic rejects a block of blanks alone. */
const AFTER_SETTLED = new RegExp(`(?<=${SETTLED_END})(?=\\s*\\S)`);

/** Whether `markCache` knows this model's wire format and its provider takes a mark. */
export const takesCacheMark = (model: Model): boolean =>
  providerOf(model).mark?.protocol.test(model.protocol) ?? false;

/**
 * Puts a cache mark after the part of the history that will not be edited again. The next edit then
 * falls back to there, and on Claude a pause of up to an hour does too. Changes `body` in place.
 */
export function markCache(body: object): void {
  const { messages, input } = body as Body;
  if (Array.isArray(messages)) markMessages(body, messages);
  else if (Array.isArray(input)) {
    const settled = settledBlocks(input, "input_text").at(-1);
    if (settled) settled.prompt_cache_breakpoint = { mode: "explicit" };
  }
}

function markMessages({ tools = [], system, cache_control }: Body, messages: Message[]): void {
  const settled = settledBlocks(messages, "text").at(-1);
  if (!settled) return;
  const blocks = [tools, system, ...messages.map(({ content }) => content)].flatMap((content) =>
    Array.isArray(content) ? content : [],
  );
  const marks = blocks.filter((block) => block.cache_control).length + (cache_control ? 1 : 0);
  // With no mark of the host's, the user has turned caching off.
  if (marks === 0 || marks >= MOST_MARKS) return;
  // A one-hour mark may not follow a shorter one.
  for (const block of blocks.slice(0, blocks.indexOf(settled) + 1))
    if (block.cache_control || block === settled)
      block.cache_control = { ...block.cache_control, type: "ephemeral", ttl: "1h" };
}

/** Ends a block after each settled record: an entry holds whole blocks, and more text may follow. */
function settledBlocks(messages: Message[], type: string): Block[] {
  const split = ({ cache_control, ...block }: Block): Block[] =>
    (block.text ?? "").split(AFTER_SETTLED).map((text, at, { length }) => ({
      ...block,
      text,
      ...(cache_control && at === length - 1 && { cache_control }),
    }));
  const holdsRecord = (block: Block) => block.type === type && block.text?.includes(SETTLED_END);
  return messages.flatMap((message) => {
    const { role, content = [] } = message;
    const blocks = typeof content === "string" ? [{ type, text: content }] : content;
    if (role !== "user" || !blocks.some(holdsRecord)) return [];
    message.content = blocks.flatMap((block) => (holdsRecord(block) ? split(block) : block));
    return message.content.filter(holdsRecord);
  });
}
