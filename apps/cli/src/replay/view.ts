import { compare, type Pair, type Replayed, summarize } from "@cleardesk/core/replay";
import { plural } from "@cleardesk/core/report";
import type { Figure, Page, Table } from "../report/page/model.ts";
import { count, percent, reportedFigures, sessionView } from "../report/view.ts";

export interface ReplayedSession extends Replayed {
  readonly name: string;
  readonly host: string;
}

const against = (managed: number, bare: number) => `${count(managed)} (${count(bare)})`;

function rowOf(name: string, { bare, managed }: Pair): string[] {
  const { sent, cost, losses } = compare({ bare, managed });
  return [
    name,
    count(bare.requests),
    percent(sent),
    percent(cost),
    against(managed.cacheBreaks, bare.cacheBreaks),
    `${count(managed.losses)}, or ${percent(losses)}`,
  ];
}

function figuresOf({ bare, managed }: Pair): Figure[] {
  const { sent, cost, losses } = compare({ bare, managed });
  const sizes = `of ${count(bare.sent)} tokens`;
  return [
    { label: "Sent", value: percent(sent), note: sizes },
    { label: "Input cost", value: percent(cost), note: "of the cost without Cleardesk" },
    {
      label: "Cache breaks",
      value: count(managed.cacheBreaks),
      note: `in ${plural(bare.requests, "request")}`,
    },
    {
      label: "Losses",
      value: percent(losses),
      note: `${plural(managed.losses, "more request")}, in the cost`,
    },
  ];
}

export function replayPage(
  sessions: readonly ReplayedSession[],
  cacheRead: number | undefined,
): Page & { overview: Table } {
  const { median, ...pooled } = summarize(sessions);
  const models = [...new Set(sessions.flatMap(({ account }) => account.models))];
  const middle = [
    "Median",
    "",
    percent(median.sent),
    percent(median.cost),
    "",
    percent(median.losses),
  ];
  return {
    title: "What Cleardesk would have saved",
    overview: {
      title: plural(sessions.length, "session"),
      columns: ["Session", "Requests", "Sent", "Cost", "Cache breaks", "Losses"],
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
      `Cost is of input, by the cache rules of ${models.join(", ")}${cacheRead ? `, with reads at ${cacheRead}` : ""}.`,
      "A loss is a reply that copies text which had left the request. Each is billed as one more fetch.",
      "Otherwise the model acts as recorded, so task success is unmeasured.",
    ],
  };
}
