import { groupBy } from "../base/collections/group-by.ts";
import { formatBytes, plural } from "../base/text/bytes.ts";
import { type Sizes, tokensPerByte, total } from "../history/meter.ts";
import type { FilingCause } from "../journal/format/events.ts";
import type { Command, Feature } from "../session/feature.ts";
import type { View } from "../session/view.ts";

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
export function statusLine({ own }: View): string {
  const { last, totals, tokensPerByte: reported } = own.requests;
  if (!last) return "";
  const tokens = total(last.sent) * tokensPerByte(reported);
  const use = last.window
    ? `${percent(tokens, last.window)} full`
    : `${Math.round(tokens / 1000)}k tokens`;
  return `desk ${use}, ${percent(totals.bare - totals.sent, totals.bare || 1)} saved`;
}

function deskLines({ own }: View): string[] {
  const { last, totals } = own.requests;
  const { items: filed, folded, receipts } = own.filing;
  if (!last) return ["Nothing has been sent yet."];
  const parts = Object.entries(CONTENTS).flatMap(([key, name]) => {
    const size = last.sent[key as keyof Sizes];
    return size > 0 ? [`${name} ${formatBytes(size)}`] : [];
  });
  const items = [...filed.values(), ...folded.values()];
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
  async run(view) {
    const lines = deskLines(view);
    for (const feature of features) lines.push(...((await feature.status?.(view)) ?? []));
    return lines.join("\n");
  },
});
