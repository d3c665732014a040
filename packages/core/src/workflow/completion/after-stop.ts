import { messageOf, UserError } from "../../base/user-error.ts";
import type { Intervention } from "../../journal/events.ts";
import type { Run } from "../../session/feature.ts";
import type { Session } from "../../session/session.ts";
import { runConfigured } from "../tasks/feature.ts";
import { promisesAction } from "./stalls.ts";

const MOST_ROUNDS = 3;

const countOf = ({ state }: Session, cause: Intervention) =>
  state.interventions.filter((given) => given === cause).length;

/**
 * The checks that have not passed since this request's last edit. A subagent's are its parent's.
 */
function dueChecks(session: Session): string[] {
  const { config, shared, isSubagent } = session;
  if (isSubagent || !shared.edited || countOf(session, "incomplete") > 0) return [];
  return config.verify.filter((name) => shared.checks.get(name)?.status !== "passed");
}

const isEmptyPromise = (session: Session, text: string) =>
  countOf(session, "stop") === 0 && promisesAction(text);

export const mayContinue = (session: Session, text: string): boolean =>
  dueChecks(session).length > 0 || isEmptyPromise(session, text);

/** The message that keeps a run going after the model has stopped. Throws if the run has failed. */
export async function afterStop(
  session: Session,
  text: string,
  run: Run,
): Promise<string | undefined> {
  if (!isEmptyPromise(session, text)) return verify(session, run);
  if (countOf(session, "promise") === 0) {
    session.record({ type: "intervened", cause: "promise" });
    return "[Cleardesk] You announced an action but called no tool. Do it now, or say what blocks you.";
  }
  session.record({ type: "intervened", cause: "stop" });
  const unverified = await verify(session, run).then(() => "", messageOf);
  throw new UserError(
    `The run was stopped: the model kept announcing an action without calling a tool. Tell it what to do next.\n${unverified}`.trim(),
  );
}

async function verify(session: Session, run: Run): Promise<string | undefined> {
  const due = dueChecks(session);
  for (const name of due) {
    run.progress?.(`Checking the edits: ${name}`);
    const { status, report } = await runConfigured(session, name, run).catch((error) => ({
      status: "could-not-start",
      report: messageOf(error),
    }));
    if (status === "cancelled") return undefined;
    if (status === "passed") continue;
    const round = countOf(session, "verify") + 1;
    // The model cannot mend a task that does not start.
    if (round > MOST_ROUNDS || status === "could-not-start" || countOf(session, "stop") > 0) {
      const failing = dueChecks(session).join(", ");
      session.record({ type: "intervened", cause: "incomplete" });
      throw new UserError(
        `VERIFICATION_INCOMPLETE: the edits have not passed ${failing}.\n${report}`,
      );
    }
    session.record({ type: "intervened", cause: "verify" });
    return `[Cleardesk] You stopped with unchecked edits, so "${name}" was run (round ${round} of ${MOST_ROUNDS}). Mend what it found.\n${report}`;
  }
  const text = `Verified: ${due.join(", ")} passed.`;
  if (due.length > 0) session.project.host.notify(session.id, { level: "info", text });
  return undefined;
}
