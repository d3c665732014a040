import type { RecordedMessage, TranscriptFormat } from "@cleardesk/core/transcript";
import type { Plugin } from "@opencode/plugin";
import { usageOf } from "../shared/billing.ts";
import { createDialect } from "./dialect.ts";
import { translate } from "./messages.ts";

type Stored = Awaited<ReturnType<Plugin.Context["session"]["context"]>>[number];
type StoredOf<Type> = Extract<Stored, { type: Type }>;
type Message = Parameters<typeof translate>[0]["messages"][number];
type PartIn<Role> = Extract<Message, { role: Role }>["content"][number];

interface Export {
  data?: Export;
  info?: { location?: { directory?: string } };
  messages?: unknown;
}

/** What `opencode session export` prints, or the server's export route returns. */
export const v2Export: TranscriptFormat = ([record]) => {
  const document: Export = Object(record);
  const { info, messages: entries } = document.data ?? document;
  const directory = info?.location?.directory;
  if (typeof directory !== "string" || !Array.isArray(entries)) return undefined;
  let last: RecordedMessage | undefined;

  function read(entry: unknown): RecordedMessage {
    const stored = entry as Stored;
    const failed = stored.type === "assistant" && stored.error !== undefined;
    const { items } = translate({ system: [], messages: lower(stored) }, () => failed);
    const isCheckpoint = stored.type === "compaction" && items.length > 0;
    const answers = stored.type === "assistant" ? requestOf(stored) : undefined;
    last = { items, previous: isCheckpoint ? undefined : last, answers };
    return last;
  }
  return { host: "opencode-v2", dialect: createDialect(() => []), directory, entries, read };
};

function requestOf(stored: StoredOf<"assistant">): RecordedMessage["answers"] {
  const { time, model, tokens, error, content } = stored;
  if (error && content.length === 0) return undefined;
  const usage = tokens && usageOf(tokens);
  return { at: time.created, model: model.id, protocol: model.providerID, usage };
}

const text = (text: string) => ({ type: "text", text }) as const;
const injected = (content: string): Message => ({ role: "user", content: [text(content)] });

/** A stored message as 2.2.5 hands it to the request hook, less some words of framing. */
function lower(stored: Stored): Message[] {
  switch (stored.type) {
    case "user": {
      const skills = (stored.skills ?? []).flatMap((skill) => skill.text ?? []);
      const files = (stored.files ?? []).map(attachment);
      const typed: Message = { role: "user", content: [text(stored.text)], metadata: {} };
      return [...skills.map(injected), typed, { role: "user", content: files }];
    }
    case "synthetic":
    case "skill":
      return [injected(stored.text)];
    case "system":
      return [{ role: "system", content: [text(stored.text)] }];
    case "shell":
      return [injected(`${stored.command}\n${stored.output?.output ?? ""}`)];
    case "compaction": {
      if (stored.status !== "completed") return [];
      const recent = stored.metadata?.recent;
      const tail = recent ? `\n<recent-context>\n${recent}\n</recent-context>` : "";
      return [injected(`<conversation-checkpoint>\n${stored.summary}${tail}`)];
    }
    case "assistant":
      return lowerReply(stored);
    default:
      return [];
  }
}

function attachment({ mime, data }: { mime: string; data: string }): PartIn<"user"> {
  if (mime === "text/plain" || mime === "application/x-directory")
    return text(Buffer.from(data, "base64").toString());
  return {
    type: "media",
    media: { mediaType: mime, source: { type: "base64", data } },
  } as PartIn<"user">;
}

function lowerReply({ content }: StoredOf<"assistant">): Message[] {
  const results: PartIn<"tool">[] = [];
  const parts = content.map((part): PartIn<"assistant"> => {
    if (part.type !== "tool") return { type: part.type, text: part.text };
    const { id, name, state, executed } = part;
    const call = { id, name, providerExecuted: executed === true };
    if (state.status === "completed") {
      const value = state.content.map((piece) => ({ ...piece, name: "" }));
      results.push({ ...call, type: "tool-result", result: { type: "content", value } });
    }
    if (state.status === "error")
      results.push({ ...call, type: "tool-result", result: { type: "error", value: state } });
    return { ...call, type: "tool-call", input: state.input };
  });
  return [
    { role: "assistant", content: parts },
    { role: "tool", content: results },
  ];
}
