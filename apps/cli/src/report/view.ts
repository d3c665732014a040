import {
  type Account,
  CONTENTS,
  formatBytes,
  formatDollars,
  formatTokens,
  plural,
  type Savings,
} from "@cleardesk/core/report";
import type { Figure, Group, SessionView, Table } from "./page/model.ts";

interface Named {
  readonly name: string;
  readonly host: string;
  readonly account: Account;
}

export const count = (value: number): string => value.toLocaleString("en");
export const percent = (share: number): string => `${Math.round(share * 100)}%`;
export const dateOf = (time: number): string => new Date(time).toLocaleString("sv").slice(0, 16);

/** The share saved: of the cost where the host gave prices, and otherwise of the tokens. */
export function shareSaved({
  pricedRequests,
  dollars,
  spentDollars,
  tokens,
  sent,
}: Savings): number {
  const [saved, spent] = pricedRequests > 0 ? [dollars, spentDollars] : [tokens, sent];
  return saved + spent > 0 ? saved / (saved + spent) : 0;
}

function savedFigures(savings: Savings): Figure[] {
  const { pricedRequests, tokens, leftOut, rewritten, refetched, dollars, spentDollars } = savings;
  const share = percent(shareSaved(savings));
  const inTokens = {
    label: "Tokens saved",
    value: formatTokens(tokens),
    note: `${formatTokens(leftOut)} left out, less ${formatTokens(rewritten)} rewritten and ${formatTokens(refetched)} for recalls`,
  };
  const money = `${formatDollars(dollars)}, with ${formatDollars(spentDollars)} spent`;
  const note = pricedRequests > 0 ? money : "of tokens, as the host gave no price";
  return [{ label: "Saved", value: share, note }, inTokens];
}

export function estimatedFigures({ estimated, requests, ...account }: Account): Figure[] {
  const { sent, bare, cacheBreaks, rewritten } = estimated;
  const filed = account.left.reduce((sum, { bytes = 0 }) => sum + bytes, 0);
  const recalling = new Set(account.recalls.map(({ request }) => request)).size;
  return [
    ...savedFigures(account.savings),
    {
      label: "Sent",
      value: formatBytes(sent),
      note: `in ${plural(requests.length, "request")}, of ${formatBytes(bare)} unfiltered`,
    },
    {
      label: "Cache breaks",
      value: count(cacheBreaks),
      note: `${formatBytes(rewritten)} rewritten`,
    },
    {
      label: "Filed",
      value: plural(account.left.length, "item"),
      note: formatBytes(filed),
    },
    { label: "Folded calls", value: count(account.folded) },
    {
      label: "Recalls",
      value: count(account.recalls.length),
      note: `in ${percent(recalling / Math.max(1, requests.length))} of requests`,
    },
  ];
}

export function reportedFigures({ reported, requests }: Account): Figure[] {
  if (reported.replies === 0) return [{ label: "Usage", value: "none reported" }];
  return [
    { label: "Uncached input", value: count(reported.input) },
    { label: "Cache reads", value: count(reported.cacheRead) },
    { label: "Cache writes", value: count(reported.cacheWrite) },
    { label: "Output", value: count(reported.output) },
    { label: "Requests counted", value: `${reported.replies} of ${requests.length}` },
  ];
}

const table = (title: string, columns: string[], rows: (string | number)[][]): Table => ({
  title,
  columns: ["Request", ...columns],
  numeric: [0, columns.indexOf("Size") + 1],
  rows: rows.map((row) => row.map(String)),
});

export function eventTables({ refusals, recalls, gates }: Account): Table[] {
  return [
    table(
      "Refusals",
      ["Tool", "Why"],
      refusals.map(({ request, tool, cause }) => [request, tool, cause]),
    ),
    table(
      "Recalls",
      ["What"],
      recalls.map(({ request, what }) => [request, what]),
    ),
    table(
      "Gates",
      ["Phase", "Result", "Run by"],
      gates.map(({ request, phase, passed, by }) => [
        request,
        phase,
        passed ? "passed" : "failed",
        by,
      ]),
    ),
  ];
}

export function sessionView({ name, host, account }: Named, groups: Group[]): SessionView {
  const { requests, marks, models, left } = account;
  const departures = left.map(({ request, what, bytes, why, handle = "" }) => [
    request,
    what,
    bytes === undefined ? "" : formatBytes(bytes),
    why,
    handle,
  ]);
  const started = requests.slice(0, 1).map(({ at }) => dateOf(at));
  return {
    name,
    about: [host, ...models, ...started].join(" · "),
    groups,
    layers: (Object.keys(CONTENTS) as (keyof typeof CONTENTS)[]).map((kind) => ({
      name: CONTENTS[kind],
      bare: requests.map(({ bare }) => bare[kind]),
      sent: requests.map(({ sent }) => sent[kind]),
    })),
    marks,
    tables: [
      {
        ...table("Removed", ["What", "Size", "Why", "Handle"], departures),
        values: left.map(({ request, bytes = 0 }) => [request, null, bytes]),
      },
      ...eventTables(account),
    ].filter(({ rows }) => rows.length > 0),
  };
}
