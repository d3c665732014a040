import { glob } from "tinyglobby";
import { nameOf } from "../../../base/files/paths.ts";
import { listFiles } from "../../../base/git/list-files.ts";
import type { Exclusions } from "../../../workspace/markers/exclusion.ts";
import { findMatches } from "../../../workspace/markers/file-globs.ts";
import type { ProjectFiles } from "../diagnostics/locate.ts";

/** A walk that takes longer ends with the names that it has. */
const WALK_MS = 2000;

const walk = (cwd: string) =>
  glob("**", {
    cwd,
    absolute: true,
    ignore: "**/node_modules/**",
    followSymbolicLinks: false,
    signal: AbortSignal.timeout(WALK_MS),
  });

/** The files that a path in a task's output may mean. */
export async function projectFiles(exclusions: Exclusions): Promise<ProjectFiles> {
  const { root } = exclusions;
  const [listed, excluded] = await Promise.all([listFiles(root), exclusions.all()]);
  // Git often ignores what is excluded, because it is generated.
  const unlisted = listed
    ? excluded.flatMap(({ directory, glob }) => (glob ? [] : directory))
    : [root];
  const walked = (await Promise.all(unlisted.map(walk))).flat().map((file) => nameOf(file, root));
  const matched = (await findMatches(excluded)).filter(({ kind }) => kind === "file");
  return {
    root,
    over: (path) => exclusions.over(path),
    files: [
      ...new Set([...(listed ?? []), ...walked, ...matched.map(({ path }) => nameOf(path, root))]),
    ],
    hasExclusions: excluded.length > 0 || exclusions.partial,
  };
}
