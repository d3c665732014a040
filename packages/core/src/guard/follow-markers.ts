import { isAbsolute } from "node:path";
import { childOf, isWithin } from "../base/files/paths.ts";
import { CONFIG_FILE } from "../config/defaults.ts";
import { sinceLastReply } from "../history/exchanges.ts";
import { type Decision, type Step, tellOnce } from "../session/step.ts";
import type { HistoryView, View } from "../session/view.ts";
import { type Exclusion, exclusionName, MARKER } from "../workspace/markers/exclusion.ts";
import { finishKilledBuilds } from "../workspace/markers/maintain.ts";
import { guidanceFault } from "../workspace/markers/marker-file.ts";
import type { MarkerView } from "../workspace/markers/markers.ts";

/** Whether shell commands, and other plugins' tools, run only if the user has allowed them. */
export const isStrict = ({ shared, config }: View): boolean =>
  shared.markers.excluded.length > 0 && config.shell === "strict";

/** Journals the directories that are excluded now. One whose marker has gone stays among them. */
export const followMarkers: Step = async (view) => {
  await finishKilledBuilds(view.project.root);
  const { exclusions } = view;
  return journalMarkers(view, exclusions, await exclusions.all());
};

/**
 * The same, except that a large tree is not searched again. That is safe between a turn's start and
 * a program's output, because the file tools check each path for themselves.
 */
export const followMarkersCheaply: Step = (view) => {
  const { exclusions, project } = view;
  return project.markers.isSlowToScan
    ? journalMarkers(view, exclusions, exclusions.known())
    : followMarkers(view);
};

export const followMarkersForRequest: Step<HistoryView> = async (view) =>
  view.project.markers.isSlowToScan && (await bringsOnlyCheckedPaths(view))
    ? followMarkersCheaply(view)
    : followMarkers(view);

/** Whether a request adds nothing but results that come from paths known to be permitted. */
async function bringsOnlyCheckedPaths(view: HistoryView): Promise<boolean> {
  const { id, entries, exclusions, project } = view;
  const { running, foreignTools } = view.shared.policy;
  if (entries.at(-1)?.item.kind !== "result") return false;
  if (running.size === 0) return true;
  if ([...running].some((session) => session !== id)) return false;
  const { shownPaths } = await import("../workspace/shell/shown-paths.ts");
  const step = sinceLastReply(entries);
  return step.every(({ item, action }) => {
    if (!action) return item.kind === "prose" || item.kind === "thinking";
    if (foreignTools.has(action.tool) || action.kind === "unknown") return false;
    if (action.kind !== "shell") return true;
    const [cwd = project.directory] = action.paths;
    // Not `resolve`, which would take `link/..` for the link's own directory.
    const isPermitted = (path: string) =>
      !exclusions.over(isAbsolute(path) ? path : childOf(cwd, path));
    return shownPaths(action.command ?? "")?.every(isPermitted) ?? false;
  });
}

function journalMarkers(
  view: View,
  exclusions: MarkerView,
  excluded: readonly Exclusion[],
): Decision[] {
  const { project, shared, config } = view;
  if (exclusions.partial)
    return [
      {
        type: "stopped",
        text: `${project.root} has too many directories to search for markers. Start the host in a smaller directory.`,
      },
    ];
  const onDisk = excluded.length > 0 && project.markers.view({ configured: config.markers });
  const isGone = ({ directory, glob }: Exclusion) =>
    onDisk &&
    (glob
      ? !onDisk
          .known()
          .some(
            (one) => one.directory === directory && one.glob?.except.length === glob.except.length,
          )
      : !onDisk.over(directory));
  const unmarked = excluded.filter(isGone);
  const isSame = JSON.stringify(excluded) === JSON.stringify(shared.markers.excluded);
  const unreadable = isSame
    ? []
    : excluded.flatMap(({ directory }) => guidanceFault(directory) ?? []);
  const notices = [
    ...unreadable.map(({ message }) => `${message} Its directory is excluded all the same.`),
    ...unmarked.map(({ name, glob }) =>
      glob
        ? `${CONFIG_FILE} no longer excludes all of ${name}. It stays excluded in this session; to open it, run /context-allow ${name}`
        : `The marker in ${name} is gone. The directory stays excluded in this session; put the marker back, or run /context-allow ${name}`,
    ),
    ...exclusions.nearMisses.map(
      (file) => `${project.name(file)} excludes nothing. To make it a marker, name it ${MARKER}`,
    ),
  ];
  return [
    ...(isSame ? [] : [{ type: "closed" as const, directories: excluded }]),
    ...notices.flatMap((text) => tellOnce(view, text)),
  ];
}

/** Adds a marker that a path has led to, which may lie where no search for markers goes. */
export function noteMarker({ shared, project }: View, met: Exclusion): Decision[] {
  const { excluded, allowed } = shared.markers;
  if (excluded.some(({ directory }) => isWithin(met.directory, directory))) return [];
  const directories = project.markers
    .view({ held: [...excluded, met], opened: [...allowed] })
    .known();
  return [{ type: "closed", directories }];
}

/** A marker can arrive unnoticed, inside a dependency, so the user hears what it does to the shell. */
export const announceStrictMode: Step = (view) => {
  if (!isStrict(view)) return [];
  const [first] = view.shared.markers.excluded;
  return tellOnce(
    view,
    `The model's shell commands need your consent, because ${first && exclusionName(first)} is excluded by ${first?.glob ? CONFIG_FILE : MARKER} and the project is in strict mode. Those in "tasks" and "allowCommands" in cleardesk.json run at once. To allow all, with their output screened, set "shell": "screened".`,
  );
};
