import { groupBy } from "../base/collections/group-by.ts";
import { formatBytes, plural } from "../base/text/bytes.ts";
import { type Sizes, tokensPerByte, total } from "../history/meter.ts";
import type { FilingCause } from "../journal/events.ts";
import type { Command, Feature, Run } from "../session/feature.ts";
import { perSession, type Session } from "../session/session.ts";

export const CAUSES: Record<FilingCause, string> = {
  consumed: "tagged for one use",
  repaid: "old, and the saving repaid the cache rewrite",
  "cold-cache": "old, and the cache was cold",
  window: "old, and the window needed the room",
  oversize: "too large for the window",
  command: "filed by you",
  unpaired: "its call was compacted away",
};

export const CONTENTS: Record<keyof Sizes, string> = {
  system: "instructions and tools",
  user: "your messages",
  prose: "replies",
  arguments: "tool calls",
  reads: "file reads",
  results: "other output",
  receipt: "receipt",
};

const RECENT = 5;
const percent = (part: number, whole: number) =>
  `${Math.max(0, Math.round((100 * part) / whole))}%`;

/** The quiet line that a terminal keeps on show. */
function statusLine({ state }: Session, contextTokens: number): string {
  const { last, totals } = state;
  const tokens = last ? total(last.sent) * tokensPerByte(state.tokensPerByte) : 0;
  const use =
    contextTokens > 0
      ? `${percent(tokens, contextTokens)} full`
      : `${Math.round(tokens / 1000)}k tokens`;
  return `desk ${use}, ${percent(totals.bare - totals.sent, totals.bare || 1)} saved`;
}

const shown = perSession(() => ({ line: "" }));

const notify = ({ id, project }: Session, text: string) =>
  project.host.notify(id, { level: "status", text });

export function showStatus(session: Session, contextTokens: number): void {
  const line = statusLine(session, contextTokens);
  // At the start of a turn too, for a terminal that has just attached.
  const isNews =
    line !== shown(session).line || session.ledger.entries.at(-1)?.item.kind !== "result";
  shown(session).line = line;
  if (isNews) notify(session, line);
}

/**
 * Lends the status line to work that takes time. OpenCode 1.19.5 drops a plugin tool's own
 * progress.
 */
export async function withProgress<Result>(
  session: Session,
  run: Run,
  work: (run: Run) => Promise<Result>,
): Promise<Result> {
  try {
    return await work({ ...run, progress: (line) => notify(session, line) });
  } finally {
    notify(session, shown(session).line);
  }
}

function deskLines({ state }: Session): string[] {
  const { last, totals, filed, receipts } = state;
  if (!last) return ["Nothing has been sent yet."];
  const parts = Object.entries(CONTENTS).flatMap(([key, name]) => {
    const size = last.sent[key as keyof Sizes];
    return size > 0 ? [`${name} ${formatBytes(size)}`] : [];
  });
  const items = [...filed.values()];
  const byCause = groupBy(items, ({ cause }) => cause);
  return [
    `On the desk: ${formatBytes(total(last.sent))} of ${formatBytes(total(last.bare))} (${parts.join(", ")})`,
    `Saved ${percent(totals.bare - totals.sent, totals.bare)} over ${plural(totals.requests, "request")}, with ${plural(totals.breaks, "cache break")}`,
    ...Array.from(
      byCause,
      ([cause, group]) =>
        `Left the desk: ${plural(group.length, "item")}, ${formatBytes(group.reduce((sum, { bytes }) => sum + bytes, 0))} (${CAUSES[cause]})`,
    ),
    ...items
      .slice(-RECENT)
      .map(({ handle, label, bytes }) => `  ${handle} ${label}, ${formatBytes(bytes)}`),
    ...(receipts.size > 0 ? [`Compacted ${plural(receipts.size, "time")}, into one receipt`] : []),
  ];
}

export const statusCommand = (features: readonly Feature[]): Command => ({
  name: "context-status",
  description: "Show what is on the desk, what left it and why",
  async run(session) {
    const lines = deskLines(session);
    for (const feature of features) lines.push(...((await feature.status?.(session)) ?? []));
    return lines.join("\n");
  },
});
