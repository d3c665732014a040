import { dirname, join, posix } from "node:path";
import { type Exclusions, MARKER } from "../boundary/exclusion.ts";
import { LOCK_FILE } from "../config/defaults.ts";
import type { Config } from "../config/schema.ts";
import { globMatcher } from "../text/glob.ts";

/** Throughout this folder, paths are relative to `root` and have forward slashes. */
export interface Project {
  readonly root: string;
  readonly config: Config;
  readonly exclusions: Exclusions;
}

/** Files that the phases themselves bring about, and that so count as nobody's work. */
export const isBookkeeping = (path: string, { phases }: Config): boolean =>
  path === LOCK_FILE ||
  posix.basename(path) === MARKER ||
  phases.some(({ record }) => record?.file === path);

/** The outermost closed directory over a path: a nested one's name is itself closed. */
export function closedDirectory(path: string, { root, exclusions }: Project): string | undefined {
  let outermost = exclusions.over(join(root, path));
  while (outermost && dirname(outermost.directory) !== outermost.directory) {
    const above = exclusions.over(dirname(outermost.directory));
    if (!above) break;
    outermost = above;
  }
  return outermost?.name;
}

/** A path as a message may show it. */
export function shown(path: string, project: Project): string {
  const closed = closedDirectory(path, project);
  return closed === undefined ? path : `a file in the closed directory ${closed}/`;
}

export const normalGlob = (glob: string): string =>
  glob.replace(/^\.?\//, "").replace(/\/$/, "") || "**";

/** A directory stands for all below it, and `!glob` takes files out again. */
export function matcher(globs: readonly string[]): (path: string) => boolean {
  const anyOf = (list: string[]) =>
    globMatcher(
      // Parentheses are far more often a route's folder, as in `app/(shop)`, than a pattern.
      list
        .map((glob) => normalGlob(glob).replace(/[()]/g, "\\$&"))
        .flatMap((glob) => (posix.basename(glob).includes("*") ? [glob] : [glob, `${glob}/**`])),
      { dot: true, nonegate: true, noextglob: true },
    );
  const takes = anyOf(globs.filter((glob) => !glob.startsWith("!")));
  const drops = anyOf(globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1)));
  return (path) => takes(path) && !drops(path);
}

/** The first `most` items, and a count of the rest. */
export const firstFew = (items: readonly string[], most: number): string[] =>
  items.length > most ? [...items.slice(0, most), `and ${items.length - most} more`] : [...items];
