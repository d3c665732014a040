import { homedir } from "node:os";
import { sep } from "node:path";
import { messageOf } from "@cleardesk/core/errors";
import {
  type Amounts,
  addSavings,
  formatDollars,
  formatTokens,
  groupBy,
  journalPaths,
  noAmounts,
  plural,
  readSpending,
  type Spending,
} from "@cleardesk/core/report";
import { withProgress } from "../progress.ts";
import { printable, tableText } from "./text.ts";
import { count } from "./view.ts";

const GROUPINGS = { day: "Day", project: "Project", model: "Model" } as const;
type Grouping = keyof typeof GROUPINGS;

const COLUMNS = ["Requests", "Input", "Cached", "Output", "Cost", "Saved", "Saved $"];
/** The width that is left for a name, beside the figures, in a terminal of 80 columns. */
const NAME_COLUMNS = 18;

const NOTES = `Input, Cached and Output are the provider's counts of tokens. The rest are
estimates. Savings are net of cache rewrites and recalls. Dollars are at the
host's prices, and leave out requests for which it gave none.`;

const sumOf = (spending: readonly Spending[]): Amounts =>
  spending.reduce((sum, { amounts }) => addSavings(sum, amounts), noAmounts());

/** Days in order, and otherwise the most used first. */
function totalsBy(grouping: Grouping, spending: readonly Spending[]) {
  return Array.from(
    groupBy(spending, (each) => each[grouping]),
    ([name, group]) => ({ name, ...sumOf(group) }),
  ).sort((a, b) => (grouping === "day" ? (a.name < b.name ? -1 : 1) : b.sent - a.sent));
}

function rowOf(name: string, amounts: Amounts): string[] {
  const money = (dollars: number) => (amounts.pricedRequests > 0 ? formatDollars(dollars) : "-");
  const short = name.startsWith(homedir() + sep) ? `~${name.slice(homedir().length)}` : name;
  return [
    // The start is cut, because paths and models' ids differ at their ends.
    short.length > NAME_COLUMNS ? `…${short.slice(1 - NAME_COLUMNS)}` : short,
    count(amounts.requests),
    formatTokens(amounts.input + amounts.cacheWrite),
    formatTokens(amounts.cacheRead),
    formatTokens(amounts.output),
    money(amounts.spentDollars),
    formatTokens(amounts.tokens),
    money(amounts.dollars),
  ];
}

/** `report --all`. A journal that cannot be read is named, and the others still count. */
export async function reportAll({ json }: { readonly json?: boolean }): Promise<void> {
  const problems: string[] = [];
  const sessions = await withProgress("Reading sessions", async (show) =>
    journalPaths().map((path, at, { length }) => {
      show(`Reading ${plural(length, "session")}`, at / length);
      try {
        const { spending, damaged } = readSpending(path);
        if (damaged > 0) problems.push(`${path}: left out ${plural(damaged, "damaged line")}.`);
        return spending;
      } catch (error) {
        problems.push(messageOf(error));
        return [];
      }
    }),
  );
  const spending = sessions.flat();
  const used = sessions.filter(({ length }) => length > 0).length;
  const total = sumOf(spending);
  const groupings = Object.keys(GROUPINGS) as Grouping[];

  if (json) {
    const lists = groupings.map((by) => [
      `${by}s`,
      totalsBy(by, spending).map(({ name, ...amounts }) => ({ [by]: name, ...amounts })),
    ]);
    console.log(JSON.stringify({ sessions: used, total, ...Object.fromEntries(lists), problems }));
  } else if (used === 0)
    console.log(
      "No session has run with Cleardesk. Start one, or try cleardesk replay on earlier ones.",
    );
  else {
    const tables = groupings.map((by) =>
      tableText({
        title: `By ${by}`,
        columns: [GROUPINGS[by], ...COLUMNS],
        numeric: COLUMNS.map((_, at) => at + 1),
        rows: totalsBy(by, spending).map((each) => rowOf(each.name, each)),
        totals: [rowOf("Total", total)],
      }),
    );
    console.log([plural(used, "session"), ...tables, NOTES].join("\n\n"));
  }
  for (const problem of problems) console.error(printable(problem));
}
