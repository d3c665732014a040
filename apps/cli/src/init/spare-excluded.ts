import { posix } from "node:path";
import { CONFIG_FILE, type MarkerEntry } from "@cleardesk/core/config";
import { addIgnores, removeIgnores } from "./formatter-ignores.ts";
import type { Change } from "./plan.ts";
import type { Tasks } from "./tasks/find-tasks.ts";
import { Folder } from "./tasks/folder.ts";
import { membersOf, readPackage } from "./tasks/node-packages.ts";
import { RUNS_GENERATOR } from "./tasks/proposal.ts";

/*
 * A formatter that rewrites generated code fills each commit with changes that the next run of the
 * generator undoes. Formatters share no way to leave a path out, so each is told in its own.
 */

const FORMATS = /\b(format|fmt|prettier|biome|ruff|black)\b/;

/** The tasks, and the formatters' own files, changed so that excluded files stay as generated. */
export function spareExcluded(
  root: string,
  tasks: Tasks,
  markers: readonly MarkerEntry[],
): { tasks: Tasks; changes: Change[] } {
  const folder = new Folder(root);
  const paths = pathsOf(markers);
  if (paths.length === 0 || formatsGenerated(folder, tasks)) return { tasks, changes: [] };
  const hasFormatTask = Object.keys(tasks).some((name) => /\bformat\b/.test(name));
  return {
    tasks: Object.fromEntries(
      Object.entries(tasks).map(([name, task]) => [
        name,
        { ...task, run: [...task.run, ...optionsFor(task.run, paths)] },
      ]),
    ),
    changes: hasFormatTask ? inEachPackage(folder, paths, addIgnores) : [],
  };
}

/** Undoes what `spareExcluded` wrote to the formatters' files. */
export const stopSparing = (root: string, markers: readonly MarkerEntry[]): Change[] =>
  inEachPackage(new Folder(root), pathsOf(markers), removeIgnores);

const pathsOf = (markers: readonly MarkerEntry[]) =>
  markers.flatMap(({ directory, files = [] }) =>
    // The formatters disagree on exceptions and braces.
    directory ? [directory] : files.some((glob) => /^!|[{,]/.test(glob)) ? [] : files,
  );

const inEachPackage = (root: Folder, paths: readonly string[], plan: typeof addIgnores) =>
  packagesOf(root).flatMap(({ folder }) =>
    plan(folder, folder.directory ? below(folder.directory, paths) : [...paths, CONFIG_FILE]),
  );

function packagesOf(root: Folder) {
  const top = readPackage(root);
  return [top, ...membersOf(top)];
}

/** Where generating ends with formatting, the committed code is formatted and must stay so. */
function formatsGenerated(root: Folder, tasks: Tasks): boolean {
  const scripts = packagesOf(root).flatMap(({ scripts }) => Object.entries(scripts));
  const files = Object.entries(tasks).flatMap(([name, { run }]) =>
    name.includes("generate") ? run.filter((word) => /\.(sh|py)$/.test(word)) : [],
  );
  return [
    ...scripts.flatMap(([name, text]) =>
      /gen(erate)?\b/.test(name) || RUNS_GENERATOR.test(text) ? text : [],
    ),
    ...files.map(root.read),
  ].some((text) => FORMATS.test(text.replace(/[.-]format\b/g, "")));
}

/** The paths as a tool that works in `directory` names them. */
const below = (directory: string, paths: readonly string[]) =>
  paths.flatMap((path) => {
    if (!directory || path.startsWith("**/")) return path;
    return path.startsWith(`${directory}/`) ? posix.relative(directory, path) : [];
  });

function optionsFor(run: readonly string[], all: readonly string[]): string[] {
  const runs = (tool: string) => run.some((word) => posix.basename(word) === tool);
  const paths = below(run[1] === "--directory" ? (run[2] ?? "") : "", all);
  if (paths.length === 0) return [];
  // Only recent versions of `ruff format` have this setting as an option of its own.
  if (runs("ruff")) return ["--config", `extend-exclude=${JSON.stringify(paths)}`];
  // Black takes one regular expression. It replaces the project's, and few set this one.
  const asPattern = (path: string) =>
    path
      .replace(/^\*\*\//, "")
      .replace(/[.+?()[\]$^|]/g, "\\$&")
      .replace(/\*+/g, ".*");
  return runs("black") ? [`--force-exclude=/(${paths.map(asPattern).join("|")})(/|$)`] : [];
}
