import { isRefusal } from "../../guard/refuse.ts";
import type { Entry } from "../../history/ledger.ts";
import type { Feature } from "../../session/feature.ts";
import type { Note } from "../../session/note.ts";
import type { Step } from "../../session/step.ts";
import type { HistoryView } from "../../session/view.ts";

const NOTE_AT = 3;

/** Whether the call was turned down before it ran, by us or by the host. Trying again cannot help. */
const neverRan = (view: HistoryView, result: Entry): boolean =>
  isRefusal(view, result) ||
  Boolean(view.project.host.dialect.rejection?.test(result.original.text));

/** The newest results, one for each reply, while they are the same failure of the same call. */
function repeatedFailures(view: HistoryView): Entry[] {
  const sameness = ({ partner, original }: Entry) =>
    JSON.stringify([partner?.action?.tool, partner?.original.input, original.text]);
  const repeats: Entry[] = [];
  for (let at = view.entries.length - 1; at >= 0 && repeats.length <= NOTE_AT; at--) {
    const entry = view.entries[at] as Entry;
    if (entry.item.kind === "user") break;
    if (entry.item.kind !== "result") continue;
    // A host may hand a rejected call to a harmless tool, which then explains the mistake.
    const failed = entry.failed || (entry.action?.kind === "harmless" && neverRan(view, entry));
    if (!failed || (repeats[0] && sameness(repeats[0]) !== sameness(entry))) break;
    if (entry.step !== repeats.at(-1)?.step) repeats.push(entry);
  }
  return repeats;
}

export function repeatNotes(view: HistoryView): Note[] {
  const repeats = repeatedFailures(view);
  const [latest] = repeats;
  if (!latest || repeats.length !== NOTE_AT) return [];
  const advice = neverRan(view, latest)
    ? "It cannot succeed. Do something else, or tell the user what blocks you."
    : "Unless you are waiting for something to change, try another way.";
  const text = `That call to ${latest.action?.tool} has failed the same way ${NOTE_AT} times. ${advice}`;
  return [{ id: `repeat ${latest.handle}`, once: true, text }];
}

/** A call that ran is never a reason to stop: it may be waiting for a server or a file. */
export const stopHopelessRepeats: Step<HistoryView> = (view) => {
  const repeats = repeatedFailures(view);
  const [latest] = repeats;
  if (!latest || repeats.length <= NOTE_AT || !neverRan(view, latest)) return [];
  return [
    { type: "intervened", cause: "stop" },
    {
      type: "stopped",
      text: `The run was stopped: the model made the same failing call to ${latest.action?.tool} ${repeats.length} times, despite a reminder. Tell it what to try instead.`,
    },
  ];
};

export const stalls: Feature = {
  status: ({ own }) =>
    own.interventions.inTurn.includes("stop")
      ? ["The last run was stopped, because the model made no progress."]
      : [],
};
