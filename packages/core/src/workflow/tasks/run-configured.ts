import { randomUUID } from "node:crypto";
import { digest } from "../../base/text/digest.ts";
import { UserError } from "../../base/user-error.ts";
import { librariesOf } from "../../guard/assist.ts";
import { followMarkers } from "../../guard/follow-markers.ts";
import { followConfig, followLifecycleFile } from "../../guard/follow-policy.ts";
import { lazyScreen } from "../../guard/screen.ts";
import { placeholder } from "../../history/placeholder.ts";
import type { Job } from "../../session/feature.ts";
import type { View } from "../../session/view.ts";
import { keepMarkers } from "../../workspace/markers/maintain.ts";
import type { TaskStatus } from "./runner/task-result.ts";

export interface TaskCall {
  readonly name: string;
  readonly args?: readonly string[];
  /** Where it runs, if not in the project's root. */
  readonly cwd?: string | undefined;
}

export function requireTrust({ project }: View, what: string): void {
  if (project.host.trusted()) return;
  throw new UserError(
    `${what} was not run: the host does not trust this project, so its config may run no commands. The user can trust it in the host.`,
  );
}

/** Runs a configured task for the model, a check or a gate, and journals its verdict. */
export async function runConfigured(
  view: View,
  { name, args = [], cwd = view.project.root }: TaskCall,
  job: Job,
): Promise<{ status: TaskStatus; report: string }> {
  const { config, project, shared } = view;
  const task = Object.hasOwn(config.tasks, name) ? config.tasks[name] : undefined;
  if (!task)
    throw new UserError(
      `There is no task "${name}". Tasks: ${Object.keys(config.tasks).join(", ")}.`,
    );
  requireTrust(view, `"${name}"`);

  const { runTask } = await import("./runner/run-task.ts");
  const { status, report, log } = await asProgram(view, job, () =>
    runTask(name, task, {
      root: cwd,
      args,
      exclusions: view.exclusions,
      // A new screen each time, since the task may be rewriting the excluded source.
      screen: (text) => lazyScreen(view).apply(text),
      signal: job.signal,
      secretVariables: project.host.profile?.secretVariables,
      onProgress: (line) => job.progress(`${name}: ${line}`),
    }),
  );
  const handle = digest("log", name, log);
  const original = { handle, label: `log of task ${name}`, text: log };
  await job.record([
    ...(log ? [{ type: "stored" as const, original }] : []),
    { type: "task", name, status, whole: args.length === 0 && cwd === project.root, handle },
  ]);
  const repair =
    status === "failed" && shared.markers.excluded.length > 0
      ? await librariesOf(view, job.signal).repair(log)
      : undefined;
  return {
    status,
    report: [report, repair, log && placeholder("full log", handle)].filter(Boolean).join("\n"),
  };
}

/**
 * A task runs code that the model may have written, so what it does to markers and policy files
 * must loosen nothing. This says itself when it has ended: no request need follow a check or a gate.
 */
async function asProgram<Result>(view: View, job: Job, work: () => Promise<Result>) {
  const program = { type: "running", session: `task ${randomUUID()}` } as const;
  await job.record([{ ...program, running: true }]);
  const result = await keepMarkers(view.project.markers, view.config.markers, work);
  for (const follow of [followConfig, followLifecycleFile, followMarkers])
    await job.record(await follow(view));
  await job.record([{ ...program, running: false }]);
  return result;
}
