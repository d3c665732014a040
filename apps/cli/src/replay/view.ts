import { compare, type Pair, type Replayed, summarize } from "@cleardesk/core/replay";
import { plural } from "@cleardesk/core/report";
import type { Figure, Page, Table } from "../report/page/model.ts";
import { count, percent, reportedFigures, sessionView } from "../report/view.ts";

export interface ReplayedSession extends Replayed {
  readonly name: string;
  readonly host: string;
}

const against = (managed: number, bare: number) => `${count(managed)} (${count(bare)})`;

const brief = (tokens: number) => tokens.toLocaleString("en", { notation: "compact" });

/** What was saved, given the share that remains. A small loss must not round to "0%". */
const saved = (share: number) =>
  (1 - share).toLocaleString("en", {
    style: "percent",
    ...(Math.abs(1 - share) < 0.01 && { maximumSignificantDigits: 1 }),
  });

const costsMore = ({ bare, managed }: Pair) => managed.cost > bare.cost;

function rowOf(name: string, { bare, managed }: Pair): string[] {
  const { sent, cost, losses } = compare({ bare, managed });
  return [
    name,
    count(bare.requests),
    saved(cost),
    saved(sent),
    against(managed.cacheBreaks, bare.cacheBreaks),
    `${count(managed.losses)}, or ${percent(losses)}`,
  ];
}

function valuesOf({ bare, managed }: Pair): (number | null)[] {
  const { sent, cost } = compare({ bare, managed });
  return [null, bare.requests, 1 - cost, 1 - sent, managed.cacheBreaks, managed.losses];
}

function figuresOf({ bare, managed }: Pair): Figure[] {
  const { sent, cost, losses } = compare({ bare, managed });
  return [
    { label: "Input cost saved", value: saved(cost), note: "after cache breaks and refetches" },
    {
      label: "Tokens saved",
      value: saved(sent),
      note: `${brief(managed.sent)} sent in place of ${brief(bare.sent)}`,
    },
    {
      label: "Cache breaks",
      value: count(managed.cacheBreaks),
      note: `${count(bare.cacheBreaks)} without Cleardesk`,
    },
    {
      label: "Refetches",
      value: count(managed.losses),
      note: `${percent(losses)} on top of ${plural(bare.requests, "request")}`,
    },
  ];
}

export function replayPage(
  sessions: readonly ReplayedSession[],
  cacheRead: number | undefined,
): Page & { overview: Table } {
  const { median, ...pooled } = summarize(sessions);
  const models = [...new Set(sessions.flatMap(({ account }) => account.models))];
  const middle = ["Median", "", saved(median.cost), saved(median.sent), "", percent(median.losses)];
  const dearer = sessions.filter(costsMore).length;
  return {
    title: "What Cleardesk would have saved",
    total: { title: `All ${sessions.length} sessions, estimated`, figures: figuresOf(pooled) },
    overview: {
      title: plural(sessions.length, "session") + (dearer ? `, of which ${dearer} cost more` : ""),
      columns: ["Session", "Requests", "Cost saved", "Tokens saved", "Cache breaks", "Refetches"],
      numeric: [1, 2, 3, 4, 5],
      rows: sessions.map((session) => rowOf(session.name, session)),
      values: sessions.map(valuesOf),
      totals: sessions.length > 1 ? [rowOf("Total", pooled), middle] : [],
    },
    sessions: sessions.map((session) => ({
      warning: costsMore(session) ? "cost more" : undefined,
      ...sessionView(session, [
        { title: "This session, estimated", figures: figuresOf(session) },
        {
          title: "Tokens reported by the provider in the recording",
          figures: reportedFigures(session.account),
        },
      ]),
    })),
    notes: [
      "Savings are estimates, against the same session without Cleardesk. Its cache breaks are in brackets.",
      `Cost is of input, by the cache rules of ${models.join(", ")}${cacheRead ? `, with reads at ${cacheRead}` : ""}.`,
      "A refetch is one more request, billed where a reply needed text that Cleardesk had removed.",
      "Otherwise the model acts as recorded, so task success is unmeasured.",
    ],
  };
}
