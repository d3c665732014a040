import { memoizeByOwner } from "../../base/cache/memoize.ts";
import { changesFiles } from "../../history/action.ts";
import { checkNameOf, hasFailed, purposeOf } from "../../history/commands.ts";
import { turnOf } from "../../history/exchanges.ts";
import type { Entry } from "../../history/ledger.ts";
import { tally } from "../../history/tally.ts";
import type { HistoryView } from "../../session/view.ts";

/** How far the work has got. Places are indexes of entries. */
export interface Progress {
  /** The user message that began the turn, or a later milestone. */
  readonly boundary: number;
  /**
   * What lies before this belongs to finished work. Files read after the last edit before the
   * boundary were read for what comes next, as when a plan is written and then approved.
   */
  readonly finished: number;
  /** Results of commands that failed, and that nothing since has put right. */
  readonly failures: ReadonlySet<Entry>;
}

/** A check that passes sooner than this, with nothing edited, only sets a baseline. */
const BASELINE_REQUESTS = 20;

const notStarted = () => ({
  boundary: { index: 0, step: -1 },
  finished: 0,
  edited: -1,
  isInTurn: false,
  /** What has failed, by the check's name or by the command. */
  checks: new Map<string, Entry>(),
  others: new Map<string, Entry>(),
});
type Work = ReturnType<typeof notStarted>;

/** A milestone ends a piece of work as a turn's end does: a commit, or all checks passing. */
function advance(work: Work, entry: Entry, turn: string | undefined): void {
  const { item, action, step, index } = entry;
  const { checks, others, boundary } = work;
  const reach = () => {
    work.finished = Math.max(boundary.index, work.edited + 1);
    work.boundary = entry;
  };
  // Several messages in a row begin one turn, and one that steers a run under way begins none.
  if (item.kind === "user" && !work.isInTurn && step > boundary.step) reach();
  work.isInTurn ||= entry.handle === turn;
  if (item.kind !== "result" || !action) return;
  const purpose = purposeOf(entry);
  if (!entry.failed && (changesFiles(action) || purpose === "commit")) work.edited = index;
  if (action.command === undefined) return;

  const open = purpose === "check" ? checks : others;
  const name = purpose === "check" ? checkNameOf(entry) : action.command;
  open.delete(name);
  if (hasFailed(entry)) {
    // The model tries another search rather than mend one.
    if (purpose !== "search") open.set(name, entry);
  } else if (purpose === "commit" || (purpose === "check" && checks.size === 0)) {
    checks.clear();
    others.clear();
    if (work.edited > boundary.index || step - boundary.step > BASELINE_REQUESTS) reach();
  }
}

const tallyOfTurn = memoizeByOwner<(entries: readonly Entry[]) => Readonly<Work>>();

/** The whole history is looked at once a turn, and after that only what is new. */
export function progressOf({ entries, own }: HistoryView): Progress {
  const turn = turnOf(entries, own.requests.byKey);
  const workIn = tallyOfTurn(entries, [turn], () =>
    tally(notStarted, (work, entry) => advance(work, entry, turn)),
  );
  const { boundary, finished, checks, others } = workIn(entries);
  const failures = new Set([...checks.values(), ...others.values()]);
  return { boundary: boundary.index, finished, failures };
}

export const couldBeBoundary = (entry: Entry): boolean =>
  entry.item.kind === "user" ||
  (entry.item.kind === "result" && ["check", "commit"].includes(purposeOf(entry)));
