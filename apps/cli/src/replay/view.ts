import { compare, type Pair, type Replayed, summarize } from "@cleardesk/core/replay";
import { formatBytes, plural } from "@cleardesk/core/report";
import type { Figure, Page, Table } from "../report/page/model.ts";
import { count, percent, reportedFigures, sessionView } from "../report/view.ts";

export interface ReplayedSession extends Replayed {
  readonly name: string;
  readonly host: string;
}

const against = (managed: number, bare: number) => `${count(managed)} (${count(bare)})`;

function rowOf(name: string, { bare, managed }: Pair): string[] {
  const { sent, cost } = compare({ bare, managed });
  return [
    name,
    count(bare.requests),
    percent(sent),
    percent(cost),
    against(managed.cacheBreaks, bare.cacheBreaks),
    `${against(managed.blindEdits, bare.blindEdits)} of ${count(managed.edits)}`,
  ];
}

function figuresOf({ bare, managed }: Pair): Figure[] {
  const { sent, cost, blindEdits } = compare({ bare, managed });
  const sizes = `${formatBytes(managed.sent)} in place of ${formatBytes(bare.sent)}`;
  return [
    { label: "Sent", value: percent(sent), note: sizes },
    { label: "Input cost", value: percent(cost), note: "of the cost without Cleardesk" },
    {
      label: "Cache breaks",
      value: count(managed.cacheBreaks),
      note: `in ${plural(bare.requests, "request")}`,
    },
    {
      label: "Blind edits",
      value: percent(blindEdits),
      note: `${managed.blindEdits} of ${plural(managed.edits, "edit")}`,
    },
  ];
}

export function replayPage(
  sessions: readonly ReplayedSession[],
  cacheRead: number,
): Page & { overview: Table } {
  const { median, ...pooled } = summarize(sessions);
  const middle = [
    "Median",
    "",
    percent(median.sent),
    percent(median.cost),
    "",
    percent(median.blindEdits),
  ];
  return {
    title: "What Cleardesk would have saved",
    overview: {
      title: plural(sessions.length, "session"),
      columns: ["Session", "Requests", "Sent", "Cost", "Cache breaks", "Blind edits"],
      numeric: [1, 2, 3, 4, 5],
      rows: sessions.map((session) => rowOf(session.name, session)),
      totals: sessions.length > 1 ? [rowOf("Pooled", pooled), middle] : [],
    },
    sessions: sessions.map((session) =>
      sessionView(session, [
        { title: "Estimated by replay", figures: figuresOf(session) },
        {
          title: "Tokens reported by the provider in the recording",
          figures: reportedFigures(session.account),
        },
      ]),
    ),
    notes: [
      "Sent and cost are estimates, as a share of the run without Cleardesk. Its counts are in brackets.",
      `Cost is of input alone, with cached text at ${cacheRead} and the rest at 1.25.`,
      "A blind edit changes a file that had been read, with no read of it left in the request.",
      "The model's actions are replayed as recorded, so task success is unmeasured.",
    ],
  };
}
