import type { Dialect } from "./dialect.ts";
import type { Item, Usage } from "./item.ts";

/** A recorded message, linked to the one that the model saw before it. */
export interface RecordedMessage {
  readonly items: readonly Item[];
  readonly previous: RecordedMessage | undefined;
  /** Set on a reply: the request that it answered, which held all the messages before it. */
  readonly answers?: RecordedRequest | undefined;
}

export interface RecordedRequest {
  readonly at: number;
  readonly model: string;
  readonly protocol: string;
  readonly usage: Usage | undefined;
}

/** One host's file, opened. */
export interface Transcript {
  readonly host: string;
  readonly dialect: Dialect;
  /** Where the host ran. */
  readonly directory: string;
  /** The file's records, or the messages of its one record. */
  readonly entries: readonly unknown[];
  /**
   * Called for each entry in turn. Returns the message if it is a new one, and may throw on damage.
   */
  read(entry: unknown): RecordedMessage | undefined;
}

/** Opens a file's JSON records, if they are in its format. */
export type TranscriptFormat = (records: readonly unknown[]) => Transcript | undefined;

/** A message and those before it, oldest first. */
export function historyOf(last: RecordedMessage | undefined): RecordedMessage[] {
  const history: RecordedMessage[] = [];
  for (let message = last; message; message = message.previous) history.push(message);
  return history.reverse();
}

/** The history after a compaction: its summary, then the messages from `firstKept` to `last`. */
export function compacted(
  summary: readonly Item[],
  firstKept: RecordedMessage | undefined,
  last: RecordedMessage | undefined,
): RecordedMessage {
  const history = historyOf(last);
  // What an earlier compaction kept is a copy with the same items.
  const from = history.findIndex(({ items }) => items === firstKept?.items);
  return (from < 0 ? [] : history.slice(from))
    .filter(({ items }) => !items.some(({ kind }) => kind === "system" || kind === "summary"))
    .reduce<RecordedMessage>((previous, { items }) => ({ items, previous }), {
      items: summary,
      previous: undefined,
    });
}
