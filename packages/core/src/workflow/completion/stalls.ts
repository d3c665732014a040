import { UserError } from "../../base/user-error.ts";
import type { Entry } from "../../history/ledger.ts";
import type { Feature } from "../../session/feature.ts";

const NUDGE_AT = 3;

const PROMISE =
  /^(?:(?:ok(?:ay)?|now|next|first|then|so|alright),? )*(?:let me|let's|i'll|i will|i'm going to|i am going to)(?: (?:now|first|just|quickly|go ahead and))* (?:check|read|look|run|fix|update|edit|search|inspect|open|create|write|implement|add|change|examine|start|apply|verify|test|try|do|make|proceed|continue|investigate)\b/;
const CONDITION = /\?|\b(?:if|once|when|after|unless|until|later)\b/;

/** Whether a reply's last sentence announces an action that depends on nothing. English only. */
export function promisesAction(text: string): boolean {
  const sentence =
    text
      .trim()
      .slice(-400)
      .split(/(?<=[.!?])\s+|\n/)
      .at(-1) ?? "";
  const plain = sentence.toLowerCase().replaceAll("\u2019", "'").trim();
  return PROMISE.test(plain) && !CONDITION.test(plain);
}

/** The newest results, one for each reply, while they are the same failure of the same call. */
function repeatedFailures(entries: readonly Entry[]): Entry[] {
  const sameness = ({ partner, original }: Entry) =>
    JSON.stringify([partner?.action?.tool, partner?.original.input, original.text]);
  const run: Entry[] = [];
  for (let at = entries.length - 1; at >= 0; at--) {
    const entry = entries[at] as Entry;
    if (entry.item.kind === "user") break;
    if (entry.item.kind !== "result") continue;
    if (!entry.failed || (run[0] && sameness(run[0]) !== sameness(entry))) break;
    if (entry.step !== run.at(-1)?.step) run.push(entry);
  }
  return run;
}

export const stalls: Feature = {
  async notes(session, entries) {
    const run = repeatedFailures(entries);
    const [latest] = run;
    if (!latest || run.length < NUDGE_AT) return [];
    const tool = latest.action?.tool;
    if (run.length > NUDGE_AT) {
      session.record({ type: "intervened", cause: "stop" });
      throw new UserError(
        `The run was stopped: the model made the same failing call to ${tool} ${run.length} times, despite a reminder. Tell it what to try instead.`,
      );
    }
    const text = `That call to ${tool} has failed the same way ${NUDGE_AT} times. Do something else, or tell the user what blocks you.`;
    return [{ id: `repeat ${latest.handle}`, once: true, text }];
  },

  async status({ state }) {
    return state.interventions.includes("stop")
      ? ["The last run was stopped, because the model made no progress."]
      : [];
  },
};
