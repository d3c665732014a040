import { runProcess } from "../../../base/process/run-process.ts";
import type { Task } from "../../../config/tasks.ts";
import type { Exclusions } from "../../../workspace/markers/exclusion.ts";
import { commandWithArgs } from "../../../workspace/shell/check-args.ts";
import { createLocate } from "../diagnostics/locate.ts";
import { judgeRun, type ScreenOutput } from "./judge-run.ts";
import { showProgress } from "./progress.ts";
import { projectFiles } from "./project-files.ts";
import { watchReports } from "./report-files.ts";
import type { TaskResult } from "./task-result.ts";

export interface TaskOptions {
  /** The directory in which the task runs. */
  readonly root: string;
  /** From the model: appended to the task's command, if it allows that. */
  readonly args?: readonly string[] | undefined;
  /** Asked after the run too, so it must stay closed where the task may delete a marker. */
  readonly exclusions: Exclusions;
  /** Called several times, during the run and after it. */
  readonly screen: ScreenOutput;
  readonly signal?: AbortSignal | undefined;
  /** From the host's profile. */
  readonly secretVariables?: RegExp | undefined;
  /** Receives the latest line of output, screened, once a second. */
  readonly onProgress?: ((line: string) => void) | undefined;
}

const DEFAULT_TIMEOUT_SECONDS = 300;

/**
 * Runs a configured task. Refused arguments throw a UserError before anything starts, and a fault
 * in the screen is thrown too. Whatever happens to the process is a result.
 */
export async function runTask(name: string, task: Task, options: TaskOptions): Promise<TaskResult> {
  const { root, args = [], exclusions, screen, signal, onProgress } = options;
  const command = commandWithArgs(args, { name, task, exclusions });
  const readReports = await watchReports(task.reports ?? [], root);
  const progress = onProgress && showProgress(screen, onProgress);
  const run = await runProcess(command, {
    cwd: root,
    timeoutMs: (task.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS) * 1000,
    env: { NO_COLOR: "1", FORCE_COLOR: undefined },
    secretVariables: options.secretVariables,
    signal,
    onOutput: progress?.add,
  });
  progress?.stop();
  const locate = createLocate(await projectFiles(exclusions));
  const reports = await readReports(locate);
  return judgeRun(run, { name, locate, screen, reports, allowNoTests: task.allowNoTests });
}
