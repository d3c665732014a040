import { compacted, type RecordedMessage, type TranscriptFormat } from "@cleardesk/core/transcript";
import type { SessionEntry, SessionHeader } from "@earendil-works/pi-coding-agent";
import { dialect } from "./dialect.ts";
import { type Message, translate } from "./messages.ts";

/** A session file: a header, then entries that form a tree. The requests of every branch count. */
export const piSession: TranscriptFormat = (entries) => {
  const header: Partial<SessionHeader> = Object(entries[0]);
  if (header.type !== "session") return undefined;
  const byId = new Map<string | null, RecordedMessage>();
  let last: RecordedMessage | undefined;

  function read(record: unknown): RecordedMessage {
    const entry = record as SessionEntry;
    const previous = entry.parentId === null ? undefined : (byId.get(entry.parentId) ?? last);
    const { items } = translate(messagesOf(entry));
    last =
      entry.type === "compaction"
        ? compacted(items, byId.get(entry.firstKeptEntryId), previous)
        : { items, previous, answers: requestOf(entry) };
    if (entry.id) byId.set(entry.id, last);
    return last;
  }
  return { host: "pi", dialect, directory: String(header.cwd), entries, read };
};

/**
 * As `sessionEntryToContextMessages` of Pi 1.11.0, which the CLI cannot count on being installed.
 */
function messagesOf(entry: SessionEntry): Message[] {
  const timestamp = 0;
  switch (entry.type) {
    case "message":
      return [{ ...entry.message, content: Object(entry.message).content ?? [] } as Message];
    case "custom_message":
      return [{ ...entry, role: "custom", timestamp }];
    case "branch_summary":
      return [{ ...entry, role: "branchSummary", timestamp }];
    case "compaction":
      return [
        ...(entry.systemMessage ? [entry.systemMessage] : []),
        { ...entry, role: "compactionSummary", timestamp },
      ];
    default:
      return [];
  }
}

function requestOf(entry: SessionEntry): RecordedMessage["answers"] {
  if (entry.type !== "message" || entry.message.role !== "assistant") return undefined;
  const { timestamp: at, model, api: protocol, usage, stopReason } = entry.message;
  return stopReason === "error" ? undefined : { at, model, protocol, usage };
}
