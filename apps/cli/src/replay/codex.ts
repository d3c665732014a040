import { homedir } from "node:os";
import { join } from "node:path";
import type { Dialect, Item, Usage } from "@cleardesk/core";
import type { RecordedMessage, TranscriptFormat } from "@cleardesk/core/transcript";

/* Codex has no adapter, so its translation is here. A rollout logs items of the Responses API. */

type Content = string | { text?: string; image_url?: string }[];

interface Payload {
  type?: string;
  role?: string;
  content?: Content;
  summary?: Content;
  call_id: string;
  name: string;
  arguments?: string;
  input?: string;
  action?: Record<string, unknown>;
  output?: Content;
  cwd?: string;
  model?: string;
  message?: string;
  replacement_history?: Payload[];
  info?: { last_token_usage?: Partial<Record<string, number>> } | null;
}

interface Line {
  type: string;
  timestamp: string;
  payload: Payload;
}

const EXIT = /^(?:Process exited with code|Exit code:) (-?\d+)$|"metadata":\{"exit_code":(-?\d+)/m;
/** What Codex itself says in the user's role. */
const INJECTED = /^(?:<[a-z_]+>|# AGENTS\.md instructions)/;

const dialect: Dialect = {
  tools: {
    exec_command: { kind: "shell", command: "cmd", path: "workdir" },
    shell_command: { kind: "shell", path: "workdir" },
    shell: { kind: "shell", path: "workdir" },
    apply_patch: { kind: "patch", bulk: ["input"] },
    view_image: { kind: "read", path: "path" },
    update_plan: { kind: "todo" },
    request_user_input: { kind: "question" },
    spawn_agent: { kind: "delegate" },
  },
  fileTools: "apply_patch",
  spill: /(?!)/,
  passages: () => [],
};

const partsOf = (content: Content | null = []) =>
  typeof content === "string" ? [{ text: content }] : (content ?? []);

const textOf = (content: Content | undefined): string =>
  partsOf(content)
    .flatMap(({ text }) => text ?? [])
    .join("\n");

const mediaOf = (content: Content | undefined) =>
  partsOf(content).flatMap(({ image_url = "" }) => {
    const [head, mime = ""] = /^data:(.*?);base64,/.exec(image_url) ?? [];
    return head ? { mime, data: image_url.slice(head.length) } : [];
  });

/** A model may write arguments that are not JSON. Codex logs them, and answers with an error. */
function argumentsOf(json = ""): Record<string, unknown> {
  try {
    return { ...JSON.parse(json) };
  } catch {
    return { input: json };
  }
}

function itemsOf(payload: Payload): Item[] {
  const { type, role, call_id: id, name: tool } = payload;
  switch (type) {
    case "message": {
      const text = textOf(payload.content);
      if (role === "assistant") return [{ kind: "prose", text }];
      const kind = role !== "user" ? "system" : INJECTED.test(text) ? "injected" : "user";
      const media = mediaOf(payload.content).map((each): Item => ({ kind: "media", ...each }));
      return [{ kind, text }, ...media];
    }
    case "reasoning":
      return [{ kind: "thinking", text: textOf(payload.summary) }];
    case "function_call":
      return [{ kind: "call", id, tool, input: argumentsOf(payload.arguments) }];
    case "custom_tool_call":
      return [{ kind: "call", id, tool, input: { input: payload.input } }];
    case "local_shell_call":
      return [{ kind: "call", id, tool: "shell", input: { ...payload.action } }];
    case "function_call_output":
    case "custom_tool_call_output": {
      const text = textOf(payload.output);
      const [, plain, inJson] = EXIT.exec(text) ?? [];
      const exit = (plain ?? inJson) === undefined ? undefined : Number(plain ?? inJson);
      return [{ kind: "result", id, text, failed: !!exit, exit, media: mediaOf(payload.output) }];
    }
    default:
      return [];
  }
}

function usageOf(counts: Partial<Record<string, number>>): Usage {
  const { input_tokens = 0, cached_input_tokens = 0, output_tokens = 0 } = counts;
  const input = input_tokens - cached_input_tokens;
  return { input, output: output_tokens, cacheRead: cached_input_tokens, cacheWrite: 0 };
}

interface OpenReply extends RecordedMessage {
  items: Item[];
  answers: { at: number; model: string; protocol: string; usage: Usage | undefined };
}

/** Each part of a reply is a line, so a reply and its results are gathered into one message. */
const format: TranscriptFormat = (entries) => {
  const header: Partial<Line> = Object(entries[0]);
  if (header.type !== "session_meta") return undefined;
  let last: RecordedMessage | undefined;
  let reply: OpenReply | undefined;
  let model = "";
  /** The time of the last input, which is when the next request starts. */
  let at = Number.NaN;

  function read(entry: unknown): RecordedMessage | undefined {
    const { type, timestamp, payload } = entry as Line;
    if (type === "turn_context") model = payload.model ?? model;
    const counts = type === "event_msg" ? payload.info?.last_token_usage : undefined;
    if (counts && reply) reply.answers.usage ??= usageOf(counts);
    if (type === "compacted") {
      const kept = (payload.replacement_history ?? []).flatMap(itemsOf);
      const summary: Item = { kind: "summary", text: payload.message ?? "" };
      last = { items: [...kept, summary], previous: undefined };
      return last;
    }

    const items = type === "response_item" ? itemsOf(payload) : [];
    const kind = items[0]?.kind;
    if (!kind) return undefined;
    const isOutput = kind === "prose" || kind === "thinking" || kind === "call";
    if (!isOutput) at = Date.parse(timestamp);
    const open = last === reply ? reply : undefined;
    if (open && (kind === "result" || (isOutput && open.items.at(-1)?.kind !== "result"))) {
      open.items.push(...items);
      return undefined;
    }
    if (isOutput) {
      const answers = { at, model, protocol: "openai-responses", usage: undefined };
      reply = { items: [{ kind: "reply", complete: true }, ...items], previous: last, answers };
    }
    last = isOutput ? reply : { items, previous: last };
    return last;
  }
  return { host: "codex", dialect, directory: String(header.payload?.cwd ?? "/"), entries, read };
};

export const codex = {
  id: "codex",
  name: "Codex",
  format,
  store: {
    folder: join(process.env.CODEX_HOME || join(homedir(), ".codex"), "sessions"),
    byDirectory: false,
  },
};
