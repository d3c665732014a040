import { compacted, type RecordedMessage, type TranscriptFormat } from "@cleardesk/core/transcript";
import { usageOf } from "../shared/billing.ts";
import { dialect } from "./dialect.ts";
import { type Message, translate } from "./messages.ts";
import { isLocal } from "./sessions.ts";

interface Export {
  info?: { directory?: string };
  messages?: unknown;
}

/** What `opencode export` prints. It holds the same messages that the request hook gets. */
export const v1Export: TranscriptFormat = ([record]) => {
  const { info: { directory } = {}, messages: entries }: Export = Object(record);
  if (typeof directory !== "string" || !Array.isArray(entries)) return undefined;
  const byId = new Map<string | undefined, RecordedMessage>();
  let last: RecordedMessage | undefined;
  let tailStart: string | undefined;

  function read(entry: unknown): RecordedMessage | undefined {
    const message = entry as Message;
    const { info, parts } = message;
    const compaction = parts.find(({ type }) => type === "compaction");
    if (compaction) tailStart = (compaction as { tail_start_id?: string }).tail_start_id;
    const { items } = translate(compaction || isLocal(message) ? [] : [message]);
    if (info.role === "user" || items.length === 0) last = { items, previous: last };
    else if (info.summary) last = compacted(items, byId.get(tailStart), last);
    else {
      const { time, modelID: model, providerID: protocol, tokens } = info;
      const usage = usageOf(tokens);
      last = { items, previous: last, answers: { at: time.created, model, protocol, usage } };
    }
    byId.set(info.id, last);
    return last;
  }
  return { host: "opencode-v1", dialect, directory, entries, read };
};
