import { formatDollars, formatTokens } from "../base/text/amounts.ts";
import { clip, plural } from "../base/text/bytes.ts";
import { estimate, stillThere } from "../context/inventory/named.ts";
import { restorableItems } from "../context/inventory/restore.ts";
import { type Sizes, total } from "../history/meter.ts";
import type { FilingCause } from "../journal/format/events.ts";
import type { Savings } from "../journal/state/request-savings.ts";
import type { Command, Feature } from "../session/feature.ts";
import type { View } from "../session/view.ts";

export const CAUSES: Record<FilingCause, string> = {
  consumed: "tagged for one use",
  repaid: "old, and the saving repaid the cache rewrite",
  "cold-cache": "old, and the cache was cold",
  window: "old, and the window needed the room",
  oversize: "too large for the window",
  command: "discarded by you",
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

/** What is left of 80 columns inside a host's dialog or transcript. */
const COLUMNS = 70;
const BAR_COLUMNS = 24;
const LARGEST = 5;
const LATEST = 3;
/** What a host's footer can spare at 80 columns. */
const LINE_BYTES = 32;

const percent = (part: number, whole: number) => `${Math.round((100 * part) / (whole || 1))}%`;

/** Hosts show the window's use and the bill themselves, so this gives the saving and the phase. */
export function statusLine({ own, shared, config }: View): string {
  const { requests, pricedRequests, tokens, dollars } = own.savings.total;
  if (requests === 0) return "";
  const isMoney = pricedRequests === requests && Math.abs(dollars) >= 0.005;
  const amount = isMoney
    ? formatDollars(Math.abs(dollars))
    : `${formatTokens(Math.abs(tokens))} tokens`;
  const verb = (isMoney ? dollars : tokens) < 0 ? "added" : "saved";
  const phase = config.phases[shared.phases.index]?.name;
  return clip(phase ? `${verb} ~${amount}, ${phase}` : `Cleardesk ${verb} ~${amount}`, LINE_BYTES);
}

function windowLines({ own }: View): string[] {
  const { last } = own.requests;
  if (!last) return ["Nothing has been sent yet."];
  const { tokens, isReported } = own.savings.lastRequest;
  const size = `${isReported ? "" : "~"}${formatTokens(tokens)}`;
  const use = last.window
    ? `${size} of ${formatTokens(last.window)} tokens (${percent(tokens, last.window)})`
    : `${size} tokens`;
  const parts = (Object.keys(CONTENTS) as (keyof Sizes)[])
    .map((kind) => ({ name: CONTENTS[kind], share: last.sent[kind] / total(last.sent) }))
    .sort((a, b) => b.share - a.share);
  const cellsOf = ({ share }: { share: number }) => Math.round(share * BAR_COLUMNS);
  // Kinds that would have an empty bar share one row, so that a dialog needs less scrolling.
  const small = parts.filter((part) => cellsOf(part) === 0 && part.share > 0);
  const rest = { name: "the rest", share: small.reduce((sum, { share }) => sum + share, 0) };
  const bars = [...parts.filter(cellsOf), ...(small.length > 1 ? [rest] : small)].map((part) => {
    const bar = "█".repeat(cellsOf(part)).padEnd(BAR_COLUMNS, "░");
    return `  ${bar} ${`~${formatTokens(part.share * tokens)}`.padStart(6)}  ${part.name}`;
  });
  return [`Context: ${use}. A ~ marks an estimate.`, ...bars];
}

function savingsLines(savings: Savings): string[] {
  const { requests, pricedRequests, tokens, dollars, spentDollars, leftOut } = savings;
  if (requests === 0) return [];
  const net = (gain: number, amount: string) => `~${amount} ${gain < 0 ? "added" : "saved"}`;
  const amounts = [net(tokens, `${formatTokens(Math.abs(tokens))} tokens`)];
  const details = [
    `~${formatTokens(Math.abs(leftOut))} ${leftOut < 0 ? "added" : "left out"}, ~${formatTokens(savings.rewritten)} rewritten in the cache, ~${formatTokens(savings.refetched)} for recalls`,
  ];
  if (pricedRequests > 0) {
    const scope =
      pricedRequests < requests ? ` for ${plural(pricedRequests, "priced request")}` : "";
    const change = `${percent(Math.abs(dollars), spentDollars + dollars)} ${dollars < 0 ? "more" : "less"}`;
    amounts.push(net(dollars, formatDollars(Math.abs(dollars))));
    details.push(`cost ~${formatDollars(spentDollars)}${scope}, ~${change} than without Cleardesk`);
  }
  return [
    `This session: ${amounts.join(", ")}, over ${plural(requests, "request")}`,
    ...details.map((line) => `  ${line}`),
  ];
}

/** Labels hold the model's text, which must not steer the terminal. */
function row(start: string, label: string, end = ""): string {
  const room = Math.max(16, COLUMNS - start.length - end.length);
  return start + clip(label.replace(/\p{Cc}/gu, " "), room) + end;
}

function largestLines(view: View): string[] {
  const rows = stillThere(view)
    .slice(0, LARGEST)
    .map(({ handle, bytes, label }) =>
      row(`  ${handle} ${estimate(view, bytes).padStart(6)}  `, label),
    );
  return rows.length > 0 ? ["Largest (/context-discard takes a handle or a path):", ...rows] : [];
}

function filedLines(view: View): string[] {
  const { items, folded, receipts } = view.own.filing;
  const all = new Map([...folded.values(), ...items.values()].map((item) => [item.handle, item]));
  const rows = restorableItems(view)
    .flatMap(({ handle }) => all.get(handle) ?? folded.get(handle) ?? [])
    .slice(0, LATEST)
    .map(({ handle, label, cause }) =>
      row(`  ${handle}  `, label, ` (${CAUSES[cause].split(",")[0]})`),
    );
  const bytes = [...all.values()].reduce((sum, item) => sum + item.bytes, 0);
  const hint = rows.length > 0 ? " (/context-restore brings one back):" : "";
  return [
    ...(all.size > 0
      ? [`Filed: ${plural(all.size, "item")}, ${estimate(view, bytes)} tokens${hint}`]
      : []),
    ...rows,
    ...(receipts.size > 0 ? [`Compacted ${plural(receipts.size, "time")}, into one receipt`] : []),
  ];
}

export const statusCommand = (features: readonly Feature[]): Command => ({
  name: "context-status",
  description: "Show what fills the context, what was saved, and what is excluded",
  async run(view) {
    const lines = [
      ...windowLines(view),
      ...savingsLines(view.own.savings.total),
      ...largestLines(view),
      ...filedLines(view),
    ];
    for (const feature of features) lines.push(...((await feature.status?.(view)) ?? []));
    return lines.join("\n");
  },
});
