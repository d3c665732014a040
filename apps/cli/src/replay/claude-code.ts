import { homedir } from "node:os";
import { join } from "node:path";
import type { Dialect, Item } from "@cleardesk/core";
import type { RecordedMessage, TranscriptFormat } from "@cleardesk/core/transcript";

/* Claude Code has no adapter, so its translation is here. Its format is not a published one. */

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

const dialect: Dialect = {
  tools: {
    Read: { kind: "read", path: "file_path" },
    Edit: { kind: "edit", path: "file_path", bulk: ["old_string", "new_string"] },
    MultiEdit: { kind: "edit", path: "file_path", bulk: ["edits"] },
    NotebookEdit: { kind: "edit", path: "notebook_path", bulk: ["new_source"] },
    Write: { kind: "write", path: "file_path", bulk: ["content"] },
    Bash: { kind: "shell" },
    PowerShell: { kind: "shell" },
    Grep: { kind: "search", path: "path" },
    Glob: { kind: "search", path: "path" },
    LS: { kind: "list", path: "path" },
    Skill: { kind: "skill" },
    TodoWrite: { kind: "todo" },
    AskUserQuestion: { kind: "question" },
    Task: { kind: "delegate" },
    Agent: { kind: "delegate" },
    WebFetch: { kind: "web" },
    WebSearch: { kind: "web" },
  },
  fileTools: "Read, Grep, Glob, Edit and Write",
  gutter: /^ *(\d+)[→\t]/,
  spill: /Full output saved to: (.+)$/m,
  endings: [{ pattern: /^Exit code (\d+)/, outcome: "exit $1", failed: true }],
  passages: () => [],
};

type Growing = RecordedMessage & { items: Item[] };

/**
 * Each block of a reply is a line, and the results of parallel calls hang from those lines as if
 * they were branches. So a reply and its results are gathered into one message.
 */
const format: TranscriptFormat = (entries) => {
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

export const claudeCode = {
  id: "claude-code",
  name: "Claude Code",
  format,
  store: {
    folder: join(process.env.CLAUDE_CONFIG_DIR || join(homedir(), ".claude"), "projects"),
    byDirectory: true,
  },
};
