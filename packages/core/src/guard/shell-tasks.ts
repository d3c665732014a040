import { cached } from "../base/cache/cached.ts";
import type { Project } from "../session/project.ts";
import type { Step } from "../session/step.ts";
import type { CallView, View } from "../session/view.ts";
import { keepMarkers } from "../workspace/markers/maintain.ts";
import { isStrict } from "./follow-markers.ts";

/*
 * A generator often wipes its output directory, marker and all. `run_task` puts the marker back, so
 * the same task must not lose it in the shell. Other commands are left alone: after `git stash -u`
 * or a change of branch, a marker that came back would be in git's way.
 */

interface RunningTask {
  readonly session: string;
  readonly call: string;
  /** Puts the markers back. If the host dies first, the next session finds the build and does so. */
  end(): Promise<void>;
}

const runningIn = cached((_project: Project) => new Set<RunningTask>());

export const keepMarkersOfTask: Step<CallView> = async (view) => {
  const { action, config, project, id, call } = view;
  if (action.kind !== "shell" || !isStrict(view)) return [];
  const { hasTaskCommand } = await import("../workspace/shell/judge-command.ts");
  if (!hasTaskCommand(action.command ?? "", config.tasks, project.root)) return [];
  await new Promise<void>((started, failed) => {
    const kept: Promise<void> = keepMarkers(project.markers, config.markers, () => {
      return new Promise<void>((ended) => {
        const end = () => {
          ended();
          return kept;
        };
        runningIn(project).add({ session: id, call: call.id, end });
        started();
      });
    });
    kept.catch(failed);
  });
  return [];
};

/** After a call, for that call. Otherwise for all, since hosts do not report every call's end. */
export const restoreMarkersOfTask: Step<View & Partial<CallView>> = async ({
  project,
  id,
  call,
}) => {
  const running = runningIn(project);
  for (const task of running) {
    if (task.session !== id || (call && call.id !== task.call)) continue;
    running.delete(task);
    await task.end();
  }
  return [];
};
