import { UserError } from "../../base/user-error.ts";
import type { Usage } from "../../contract/item.ts";
import { type Event, JOURNAL_VERSION, type Recorded } from "../../journal/format/events.ts";
import { LineFile } from "../../journal/line-file.ts";
import { noSavings, type Savings } from "../../journal/state/request-savings.ts";
import { savingsReader } from "./savings.ts";

/** Savings, with the provider's own counts of tokens. */
export type Amounts = Savings & { -readonly [Key in keyof Usage]: number };

/** A run of one session's requests, on one day and to one model. */
export interface Spending {
  /** In local time, as YYYY-MM-DD. */
  readonly day: string;
  readonly project: string;
  readonly model: string;
  readonly amounts: Amounts;
}

export const noAmounts = (): Amounts => ({
  input: 0,
  output: 0,
  cacheRead: 0,
  cacheWrite: 0,
  ...noSavings(),
});

const NEEDED: Event["type"][] = [
  "opened",
  "priced",
  "request",
  "usage",
  "recalled",
  "folded",
  "read",
];
/** Receipts and notes are most of a journal, and are passed over without being parsed. */
const UNNEEDED = new RegExp(`^\\{"type":"(?!(?:${NEEDED.join("|")})")`);

function dayOf(time: number): string {
  const offset = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offset).toISOString().slice(0, 10);
}

/** What a journal tells of spending. Damaged lines are counted, and left out. */
export function readSpending(path: string): { spending: Spending[]; damaged: number } {
  const { apply, savings } = savingsReader();
  let runs: Spending[] = [];
  let counted = noSavings();
  let [session, project, damaged] = ["", "", 0];

  /** Savings come as a running total, so a run gets what that has grown by. */
  function endRun(): void {
    const [amounts, total] = [runs.at(-1)?.amounts, savings.total];
    if (amounts)
      for (const key of Object.keys(total) as (keyof Savings)[])
        amounts[key] += total[key] - counted[key];
    counted = total;
  }

  function take(event: Recorded): void {
    const run = runs.at(-1);
    if (event.type === "opened") {
      if (event.version > JOURNAL_VERSION)
        throw new UserError(`${path} is from a newer Cleardesk. Upgrade Cleardesk.`);
      // A fork's journal starts with a copy of its source's, whose spending is counted there.
      if (event.session !== session) [runs, counted] = [[], noSavings()];
      [session, project] = [event.session, String(event.root)];
    }
    if (event.type === "request") {
      const [day, model] = [dayOf(event.at), String(event.model)];
      requireNumbers([...Object.values(event.sent), ...Object.values(event.bare), event.rewritten]);
      if (day !== run?.day || model !== run.model) {
        endRun();
        runs.push({ day, project, model, amounts: noAmounts() });
      }
    }
    if (event.type === "usage") {
      const keys = ["input", "output", "cacheRead", "cacheWrite"] as const;
      requireNumbers(keys.map((key) => event[key]));
      if (run) for (const key of keys) run.amounts[key] += event[key];
    }
    apply(event);
  }

  for (const { text } of new LineFile(path).read()) {
    if (UNNEEDED.test(text)) continue;
    try {
      take(JSON.parse(text));
    } catch (error) {
      if (UserError.is(error)) throw error;
      damaged++;
    }
  }
  endRun();
  // A figure that is not finite comes from a damaged line, and would turn every total into NaN.
  const spending = runs.filter(({ amounts }) => Object.values(amounts).every(Number.isFinite));
  return { spending, damaged: damaged + runs.length - spending.length };
}

function requireNumbers(values: readonly unknown[]): void {
  if (!values.every(Number.isFinite)) throw new TypeError("A figure is missing.");
}
