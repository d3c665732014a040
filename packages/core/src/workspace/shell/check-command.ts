import { dirname } from "node:path";
import { entryAt, isWithin, placeOf, realPath } from "../../base/files/paths.ts";
import type { Exclusion, Exclusions } from "../markers/exclusion.ts";
import { type PathUse, pathUses } from "./path-uses.ts";

/**
 * The exclusion that a shell command would read, list or change with plain file commands, if any.
 * What cannot be told from the text passes, and its output is screened like any other. So does a
 * search that only passes through an exclusion, if `known()` or `all()` lists that one.
 */
export async function checkCommand(
  command: string,
  cwd: string,
  exclusions: Exclusions,
): Promise<Exclusion | undefined> {
  let listed: readonly Exclusion[] | undefined;
  /** The screen can withhold only what lies in a directory that it is told of. */
  const isScreened = async ({ directory }: Exclusion) => {
    const covers = (other: Exclusion) => isWithin(directory, other.directory);
    if (exclusions.known().some(covers)) return true;
    listed ??= await exclusions.all();
    return listed.some(covers);
  };
  for (const use of pathUses(command, cwd)) {
    const { access, path, byGlob } = use;
    const over = exclusions.over(path);
    // `grep -r x *` is no worse than `grep -r x .`: neither asks for the excluded directory.
    if (over && !(byGlob && access === "read" && !exclusions.over(dirname(path)))) return over;
    for (const met of over ? [over] : await metBelow(use, exclusions))
      if (access !== "read" || !(await isScreened(met))) return met;
  }
  return undefined;
}

/** The exclusions that a command takes in by descending into a directory. */
async function metBelow({ access, path, descends }: PathUse, exclusions: Exclusions) {
  if (access !== "remove" && access !== "copy" && !descends) return [];
  const top = access === "remove" ? placeOf(path) : realPath(path);
  // The screen is told of every exclusion in the project, so a search there needs no walk.
  const isSearchOfProject = access === "read" && isWithin(top, exclusions.root);
  return isSearchOfProject || !entryAt(top)?.isDirectory() ? [] : exclusions.below(top);
}

/**
 * The absolute paths that a command's plain file commands and redirections write, move or delete.
 */
export function writtenPaths(command: string, cwd: string): string[] {
  const uses = pathUses(command, cwd);
  const written = uses.filter(({ access }) => access !== "read" && access !== "copy");
  return [...new Set(written.map(({ path }) => path))];
}
