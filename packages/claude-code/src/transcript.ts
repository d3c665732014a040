import type { Item } from "@cleardesk/core";
import type { RecordedMessage, TranscriptFormat } from "@cleardesk/core/transcript";
import { createDialect } from "./host/dialect.ts";

/* The host's session files. Their format is not a published one. */

interface Block {
  type: string;
  text: string;
  thinking: string;
  id: string;
  name: string;
  input: Record<string, unknown>;
  tool_use_id: string;
  content?: string | Block[];
  is_error?: boolean;
  source: { media_type?: string; data?: string };
}

interface Line {
  type: string;
  uuid?: string;
  parentUuid?: string | null;
  timestamp: string;
  cwd?: string;
  isMeta?: boolean;
  isCompactSummary?: boolean;
  message: {
    id?: string;
    model: string;
    content: string | Block[];
    usage?: Partial<Record<string, number>>;
  };
}

/** A recording may come from another machine, so no name is looked up on this one. */
const dialect = createDialect({ skill: () => undefined, agent: () => undefined });

type Growing = RecordedMessage & { items: Item[] };

/**
 * Each block of a reply is a line, and the results of parallel calls hang from those lines as if
 * they were branches. So a reply and its results are gathered into one message.
 */
export const format: TranscriptFormat = (entries) => {
  const first = entries
    .map((entry): Line => Object(entry))
    .find(({ type, uuid }) => uuid && (type === "user" || type === "assistant"));
  if (!first) return undefined;
  /** By the id of a line, of a reply, or of a call. */
  const byId = new Map<string | undefined, Growing>();
  let last: Growing | undefined;

  function addReply(line: Line, previous: Growing | undefined): Growing {
    const { id = line.uuid, content } = line.message;
    const reply = byId.get(id) ?? {
      items: [{ kind: "reply", complete: true }],
      previous,
      answers: requestOf(line),
    };
    const parts = blocksOf(content).flatMap(replyItem);
    reply.items.splice(reply.items.findLastIndex(({ kind }) => kind !== "result") + 1, 0, ...parts);
    for (const part of parts) if (part.kind === "call") byId.set(part.id, reply);
    byId.set(id, reply);
    return reply;
  }

  function addUser(line: Line, previous: Growing | undefined): Growing {
    const kind = line.isCompactSummary ? "summary" : line.isMeta ? "injected" : "user";
    const items: Item[] = [];
    for (const block of blocksOf(line.message.content))
      if (block.type === "tool_result") byId.get(block.tool_use_id)?.items.push(resultItem(block));
      else if (block.type === "text") items.push({ kind, text: block.text });
      else if (block.type === "image") items.push({ kind: "media", ...attachment(block) });
    return { items, previous };
  }

  function read(entry: unknown): RecordedMessage | undefined {
    const line = entry as Line;
    // A resumed session repeats some of its lines.
    if (!line.uuid || byId.has(line.uuid)) return undefined;
    const previous = line.parentUuid ? (byId.get(line.parentUuid) ?? last) : undefined;
    const isReply = line.type === "assistant" && line.message.model !== "<synthetic>";
    const isContinued = isReply && byId.has(line.message.id);
    if (isReply) last = addReply(line, previous);
    else last = line.type === "user" ? addUser(line, previous) : { items: [], previous };
    byId.set(line.uuid, last);
    return isContinued ? undefined : last;
  }
  return { host: "claude-code", dialect, directory: String(first.cwd ?? "/"), entries, read };
};

function requestOf({ timestamp, message: { model, usage } }: Line): RecordedMessage["answers"] {
  return {
    at: Date.parse(timestamp),
    model,
    protocol: "anthropic",
    usage: usage && {
      input: usage.input_tokens ?? 0,
      output: usage.output_tokens ?? 0,
      cacheRead: usage.cache_read_input_tokens ?? 0,
      cacheWrite: usage.cache_creation_input_tokens ?? 0,
    },
  };
}

const blocksOf = (content: string | Block[]): Block[] =>
  typeof content === "string" ? [{ type: "text", text: content } as Block] : content;

const attachment = ({ source }: Block) => ({
  mime: source.media_type ?? "",
  data: source.data ?? "",
});

function replyItem({ type, text, thinking, id, name, input }: Block): Item[] {
  if (type === "text") return [{ kind: "prose", text }];
  if (type === "thinking") return [{ kind: "thinking", text: thinking }];
  return type === "tool_use" ? [{ kind: "call", id, tool: name, input }] : [];
}

function resultItem({ tool_use_id: id, content = "", is_error }: Block): Item {
  const blocks = blocksOf(content);
  const text = blocks.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n");
  const media = blocks.filter(({ type }) => type === "image").map(attachment);
  return { kind: "result", id, text, failed: is_error === true, media };
}
