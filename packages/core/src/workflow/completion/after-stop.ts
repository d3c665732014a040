import { messageOf, UserError } from "../../base/user-error.ts";
import type { Intervention } from "../../journal/format/events.ts";
import type { Job } from "../../session/feature.ts";
import { tell } from "../../session/step.ts";
import type { View } from "../../session/view.ts";
import { runConfigured } from "../tasks/run-configured.ts";
import { announcesAction } from "./announcement.ts";

const MOST_ROUNDS = 3;

/** Hosts send a continuation in the user's role, where a model could take it for a go-ahead. */
const NOT_THE_USER =
  "This message is automatic. It is not from the user and approves nothing: any question that you asked the user still stands, and whatever waits for their answer must go on waiting.";

const countOf = ({ own }: View, cause: Intervention) =>
  own.interventions.inTurn.filter((given) => given === cause).length;

/** The checks that have not passed since this turn's last edit. A subagent's are its parent's. */
function dueChecks(view: View): string[] {
  const { edited, results } = view.shared.checks;
  if (view.isSubagent || !edited || countOf(view, "incomplete") > 0) return [];
  return view.config.verify.filter((name) => results.get(name)?.status !== "passed");
}

const isNudgeDue = (view: View, lastWords: string) =>
  view.config.nudge && countOf(view, "promise") === 0 && announcesAction(lastWords);

export const mayContinue = (view: View, lastWords: string): boolean =>
  dueChecks(view).length > 0 || isNudgeDue(view, lastWords);

/** The message that keeps a run going after the model has stopped. Throws if the run has failed. */
export async function afterStop(
  view: View,
  lastWords: string,
  job: Job,
): Promise<string | undefined> {
  if (!isNudgeDue(view, lastWords)) return verify(view, job);
  await job.record([{ type: "intervened", cause: "promise" }]);
  return `[Cleardesk] You announced an action but called no tool.\n${NOT_THE_USER} If the action needs no answer, you can make the call. Otherwise end your turn.`;
}

async function verify(view: View, job: Job): Promise<string | undefined> {
  const due = dueChecks(view);
  for (const name of due) {
    job.progress(`Checking the edits: ${name}`);
    const { status, report } = await runConfigured(view, { name }, job).catch((error) => ({
      status: "could-not-start",
      report: messageOf(error),
    }));
    if (status === "cancelled") return undefined;
    if (status === "passed") continue;
    const round = countOf(view, "verify") + 1;
    // The model cannot mend a task that does not start.
    if (round > MOST_ROUNDS || status === "could-not-start") {
      const failing = dueChecks(view).join(", ");
      await job.record([{ type: "intervened", cause: "incomplete" }]);
      throw new UserError(
        `VERIFICATION_INCOMPLETE: the edits have not passed ${failing}.\n${report}`,
      );
    }
    await job.record([{ type: "intervened", cause: "verify" }]);
    return `[Cleardesk] You stopped with unchecked edits, so "${name}" was run (round ${round} of ${MOST_ROUNDS}).\n${NOT_THE_USER} Mend what the check found, as far as that needs no answer.\n${report}`;
  }
  if (due.length > 0) await job.record([tell(`Verified: ${due.join(", ")} passed.`, "info")]);
  return undefined;
}
