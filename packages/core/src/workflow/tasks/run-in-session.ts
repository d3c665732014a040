import { randomUUID } from "node:crypto";
import { digest } from "../../base/text/digest.ts";
import { UserError } from "../../base/user-error.ts";
import { placeholder } from "../../context/expiry/placeholder.ts";
import { librariesOf } from "../../guard/assist.ts";
import { lazyScreen } from "../../guard/screening.ts";
import { followMarkers, followPolicy } from "../../guard/watch.ts";
import type { Run } from "../../session/feature.ts";
import type { Session } from "../../session/session.ts";
import { keepMarkers } from "../../workspace/markers/maintain.ts";
import { runTask, type TaskStatus } from "./runner/run-task.ts";

export interface Outcome {
  readonly status: TaskStatus;
  /** For the model. */
  readonly report: string;
}

/** Runs a configured task for the model, a check or a gate, and journals its verdict. */
export async function runInSession(
  session: Session,
  name: string,
  {
    args = [],
    cwd,
    signal,
    progress,
  }: Run & { args?: readonly string[]; cwd?: string | undefined },
): Promise<Outcome> {
  const { config, project } = session;
  const task = Object.hasOwn(config.tasks, name) ? config.tasks[name] : undefined;
  if (!task)
    throw new UserError(
      `There is no task "${name}". Tasks: ${Object.keys(config.tasks).join(", ")}.`,
    );
  if (!project.host.trusted())
    throw new UserError(
      `"${name}" was not run: the host does not trust this project, so its config may run no commands. The user can trust it in the host.`,
    );

  const { status, report, log } = await guarded(session, () =>
    runTask(name, task, {
      root: cwd ?? project.root,
      args,
      exclusions: session.exclusions,
      // A new screen each time, since the task may be rewriting the excluded source.
      screen: (text) => lazyScreen(session)(text),
      secretVariables: project.host.profile?.secretVariables,
      signal,
      onProgress: progress && ((line) => progress(`${name}: ${line}`)),
    }),
  );
  const handle = digest("log", name, log);
  if (log) session.journal.store.put([{ handle, label: `log of task ${name}`, text: log }]);
  const whole = args.length === 0 && (cwd ?? project.root) === project.root;
  session.share({ type: "task", name, status, whole, handle });
  const repair =
    status === "failed" && session.closed.length > 0
      ? await librariesOf(session, signal).repair(log)
      : undefined;
  return {
    status,
    report: [report, repair, log && placeholder("full log", handle)].filter(Boolean).join("\n"),
  };
}

/**
 * Runs code that the model may have written. What that does to markers and policy files loosens
 * nothing. It ends the watch itself, because no request need follow a check or the user's gate.
 */
async function guarded<Result>(session: Session, work: () => Promise<Result>): Promise<Result> {
  const watch = { type: "running", session: `task ${randomUUID()}` } as const;
  session.share({ ...watch, running: true });
  const result = await keepMarkers(session.project.markers, session.config.markers, work);
  await followPolicy(session);
  await followMarkers(session);
  session.share({ ...watch, running: false });
  return result;
}
