import { dirname, join, posix } from "node:path";
import { LOCK_FILE } from "../../../config/defaults.ts";
import type { Config } from "../../../config/schema.ts";
import { type Exclusions, MARKER } from "../../../workspace/markers/exclusion.ts";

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

/** The first `most` items, and a count of the rest. */
export const firstFew = (items: readonly string[], most: number): string[] =>
  items.length > most ? [...items.slice(0, most), `and ${items.length - most} more`] : [...items];
