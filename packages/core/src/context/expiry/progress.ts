import { cached } from "../../base/cache/cached.ts";
import { changesFiles } from "../../history/action.ts";
import { checkNameOf, hasFailed, purposeOf } from "../../history/commands.ts";
import { turnOf } from "../../history/exchanges.ts";
import type { Entry } from "../../history/ledger.ts";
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

/**
 * A milestone ends a piece of work as a turn's end does: a commit, or all checks passing. Worked out
 * once for each request, since each has a view of its own.
 */
export const progressOf = cached(({ entries, own }: HistoryView): Progress => {
  const turn = turnOf(entries, own.requests.byKey);
  const [checks, others] = [new Map<string, Entry>(), new Map<string, Entry>()];
  let boundary = { index: 0, step: -1 };
  let [finished, edited, isInTurn] = [0, -1, false];
  const reach = (entry: Entry) => {
    finished = Math.max(boundary.index, edited + 1);
    boundary = entry;
  };
  for (const entry of entries) {
    const { item, action, step, index } = entry;
    // Several messages in a row begin one turn, and one that steers a run under way begins none.
    if (item.kind === "user" && !isInTurn && step > boundary.step) reach(entry);
    isInTurn ||= entry.handle === turn;
    if (item.kind !== "result" || !action) continue;
    const purpose = purposeOf(entry);
    if (!entry.failed && (changesFiles(action) || purpose === "commit")) edited = index;
    if (action.command === undefined) continue;

    const open = purpose === "check" ? checks : others;
    const name = purpose === "check" ? checkNameOf(entry) : action.command;
    open.delete(name);
    if (hasFailed(entry)) {
      // The model tries another search rather than mend one.
      if (purpose !== "search") open.set(name, entry);
    } else if (purpose === "commit" || (purpose === "check" && checks.size === 0)) {
      checks.clear();
      others.clear();
      if (edited > boundary.index || step - boundary.step > BASELINE_REQUESTS) reach(entry);
    }
  }
  const failures = new Set([...checks.values(), ...others.values()]);
  return { boundary: boundary.index, finished, failures };
});

export const couldBeBoundary = (entry: Entry): boolean =>
  entry.item.kind === "user" ||
  (entry.item.kind === "result" && ["check", "commit"].includes(purposeOf(entry)));
