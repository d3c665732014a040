import { dirname } from "node:path";
import { isWithin, placeOf } from "../../base/files/paths.ts";
import type { Exclusion, Exclusions } from "../markers/exclusion.ts";
import { pathUses } from "./path-uses.ts";

/**
 * The exclusion that a shell command would read, list or change with plain file commands, if any.
 * What cannot be told from the text passes, and its output is screened like any other.
 */
export async function checkCommand(
  command: string,
  cwd: string,
  exclusions: Exclusions,
): Promise<Exclusion | undefined> {
  for (const { access, path, byGlob } of pathUses(command, cwd)) {
    const over = exclusions.over(path);
    // `grep -r x *` is no worse than `grep -r x .`, which the screen sees to.
    if (over && !(byGlob && access === "read" && !exclusions.over(dirname(path)))) return over;
    if (access !== "remove" && access !== "copy") continue;
    const parent = placeOf(path);
    const below = (await exclusions.all()).find(({ directory }) => isWithin(directory, parent));
    if (below) return below;
  }
  return undefined;
}

/**
 * The absolute paths that a command's plain file commands and redirections write, move or delete.
 */
export function writtenPaths(command: string, cwd: string): string[] {
  const uses = pathUses(command, cwd);
  const written = uses.filter(({ access }) => access !== "read" && access !== "copy");
  return [...new Set(written.map(({ path }) => path))];
}
