import { dirname, join, posix } from "node:path";
import { Git } from "../../../base/git/git.ts";
import { LOCK_FILE } from "../../../config/defaults.ts";
import type { Config } from "../../../config/schema.ts";
import { type Exclusions, exclusionName, MARKER } from "../../../workspace/markers/exclusion.ts";

/**
 * The files that gates judge, with the config and exclusions that apply to them. Throughout the
 * phases, paths are relative to `root` and have forward slashes.
 */
export interface Checkout {
  readonly root: string;
  readonly config: Config;
  readonly exclusions: Exclusions;
  /** Variables that git, and the filters that it runs, do not inherit. */
  readonly secretVariables?: RegExp | undefined;
}

export const gitIn = ({ root, secretVariables }: Checkout): Git =>
  new Git({ cwd: root, secretVariables });

/** Files that the phases themselves bring about, and that so count as nobody's work. */
export const isBookkeeping = (path: string, { phases }: Config): boolean =>
  path === LOCK_FILE ||
  posix.basename(path) === MARKER ||
  phases.some(({ record }) => record?.file === path);

/** The outermost excluded directory, or the glob, over a path: a nested one's name is itself excluded. */
export function excludedDirectory(
  path: string,
  { root, exclusions }: Checkout,
): string | undefined {
  let outermost = exclusions.over(join(root, path));
  while (outermost && !outermost.glob && dirname(outermost.directory) !== outermost.directory) {
    const above = exclusions.over(dirname(outermost.directory));
    if (!above) break;
    outermost = above;
  }
  return outermost && exclusionName(outermost);
}

/** A path as a message may show it. */
export function shown(path: string, checkout: Checkout): string {
  const closed = excludedDirectory(path, checkout);
  return closed === undefined
    ? path
    : `a file in the excluded ${closed.endsWith("/") ? "directory " : ""}${closed}`;
}

/** The first `most` items, and a count of the rest. */
export const firstFew = (items: readonly string[], most: number): string[] =>
  items.length > most ? [...items.slice(0, most), `and ${items.length - most} more`] : [...items];
