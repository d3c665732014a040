import type { Entry } from "./ledger.ts";

/** Whether the history can be cut before an entry without parting a call from its result. */
export function startsExchange(entries: readonly Entry[], at: number): boolean {
  const [before, kind] = [entries[at - 1]?.item.kind, entries[at]?.item.kind];
  if (kind === "reply") return true;
  return (
    (kind === "user" || kind === "injected") &&
    before !== "user" &&
    before !== "injected" &&
    before !== "media"
  );
}

/**
 * Where the current exchange starts: at the last reply if its results are unanswered, else after
 * it.
 */
export function currentExchange(entries: readonly Entry[]): number {
  const reply = entries.findLastIndex(({ item }) => item.kind === "reply" && item.complete);
  const after = entries.slice(reply + 1);
  const next = after.find(({ index }) => startsExchange(entries, index));
  return after.some(({ item }) => item.kind === "result") || !next
    ? Math.max(reply, 0)
    : next.index;
}

/**
 * The handle of the user message that began the turn. One that steers a run under way begins
 * nothing: it follows a result that the model has yet to see.
 */
export function turnOf(
  entries: readonly Entry[],
  sentKeys: { has(key: string): boolean },
): string | undefined {
  const steers = ({ index }: Entry) => {
    const before = entries[index - 1];
    return before?.item.kind === "result" && !before.failed && !sentKeys.has(before.key);
  };
  return entries.findLast((entry) => entry.item.kind === "user" && !steers(entry))?.handle;
}

/** One assistant message, with the results of its calls. */
export interface Exchange {
  readonly reply: Entry;
  /** Its prose, thinking and calls. */
  readonly parts: readonly Entry[];
  readonly results: readonly Entry[];
  /** Whether a record could say all that it holds. */
  readonly canFold: boolean;
}

export function repliesIn(entries: readonly Entry[]): Exchange[] {
  const replies: { reply: Entry; parts: Entry[]; results: Entry[]; canFold: boolean }[] = [];
  for (const entry of entries) {
    const { item, partner } = entry;
    const last = replies.at(-1);
    if (item.kind === "reply")
      replies.push({ reply: entry, parts: [], results: [], canFold: !item.hasMore });
    else if (item.kind === "result" && partner) last?.results.push(entry);
    else if (last && (item.kind === "prose" || item.kind === "thinking" || item.kind === "call")) {
      last.parts.push(entry);
      if (item.kind === "call" && !partner) last.canFold = false;
    }
  }
  return replies;
}

/** The parts of the model's last reply, and all that has followed it. */
export const sinceLastReply = (entries: readonly Entry[]): Entry[] =>
  entries.slice(entries.findLastIndex(({ item }) => item.kind === "reply") + 1);
