import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { entryAt, isWithin, nameOf, realPath } from "../../base/files/paths.ts";
import { UserError } from "../../base/user-error.ts";
import type { Exclusion, Exclusions } from "../markers/exclusion.ts";
import { covers, findMatches, isGlob, mayMatchIn } from "../markers/file-globs.ts";
import { refusal } from "../markers/refusal.ts";

/** Room for pruning on a command line. Directories past it are searched, and their hits dropped. */
const ARGUMENT_BYTES = process.platform === "win32" ? 28_000 : 400_000;

/** Where ripgrep runs, what it skips, and how its answers map back to paths. */
export interface Scope {
  readonly cwd: string;
  readonly target: string;
  /** To follow the caller's globs, since the last glob that matches wins. */
  readonly pruning: readonly string[];
  /** The absolute path of a reported name, as the caller spelled it. Undefined if it is excluded. */
  admit(name: string): string | undefined;
}

/** Whether a search from `path` could meet anything excluded. If not, the host's own is safe. */
export async function reachesExclusion(path: string, exclusions: Exclusions): Promise<boolean> {
  if (exclusions.over(path)) return true;
  const start = realPath(path);
  if (!entryAt(start)?.isDirectory()) return false;
  // Outside the project, finding out costs as much as the pruned search itself.
  if (!isWithin(start, exclusions.root)) return true;
  if (exclusions.known().some((one) => isGlob(one) && mayMatchIn(one, start))) return true;
  return (await worthPruning(start, exclusions)).length > 0 || exclusions.partial;
}

export async function scopeOf(path: string, exclusions: Exclusions): Promise<Scope> {
  const exclusion = exclusions.over(path);
  if (exclusion) throw new UserError(refusal(exclusion));
  const start = realPath(path);
  const entry = entryAt(start);
  if (!entry?.isDirectory()) {
    if (!entry?.isFile())
      throw new UserError(`${path} is not a file or directory. Check the path.`);
    return { cwd: dirname(start), target: `./${basename(start)}`, pruning: [], admit: () => path };
  }
  let room = ARGUMENT_BYTES;
  const pruning = (await worthPruning(start, exclusions))
    .map(({ directory }) => `--glob=!/${nameOf(directory, start).replace(/[\\*?[\]{}]/g, "\\$&")}/`)
    .filter((argument) => {
      room -= Buffer.byteLength(argument) + 3;
      return room > 0;
    });
  // ripgrep reports no link, so a file is excluded only by its directory or by a glob.
  const globs = exclusions.known().filter(isGlob);
  const verdicts = new Map<string, boolean>();
  const isExcluded = (directory: string) => {
    if (!verdicts.has(directory)) {
      const over = exclusions.over(directory);
      verdicts.set(directory, over !== undefined && !isGlob(over));
    }
    return verdicts.get(directory);
  };
  return {
    cwd: start,
    target: ".",
    // Git's index lists the names of excluded files.
    pruning: ["--glob=!.git", ...pruning],
    // Pruning is for speed. This check also holds for a marker that was not pruned.
    admit(name) {
      const file = join(start, name);
      const isGarbled = name.includes("\uFFFD") && !existsSync(file);
      const isMatched = globs.some((glob) => covers(glob, file));
      return isGarbled || isMatched || isExcluded(name.endsWith("/") ? file : dirname(file))
        ? undefined
        : join(path, name);
    },
  };
}

/** Some of the excluded directories below one, and in the project at least one if there is any. */
async function worthPruning(start: string, exclusions: Exclusions): Promise<readonly Exclusion[]> {
  const isInside = (one: Exclusion) => !isGlob(one) && isWithin(one.directory, start);
  const known = exclusions.known().filter(isInside);
  return known.length > 0 ? known : (await exclusions.below(start)).filter(isInside);
}

/** What a search from a directory leaves out. It is the same whatever is searched for. */
export async function skippedFrom(path: string, exclusions: Exclusions): Promise<Exclusion[]> {
  const start = realPath(path);
  const matches = (await findMatches(exclusions.known())).filter((one) =>
    isWithin(one.path, start),
  );
  const globs = new Set(matches.map(({ exclusion }) => exclusion));
  return [...(await worthPruning(start, exclusions)), ...globs];
}
