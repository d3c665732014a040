import { basename, isAbsolute, resolve } from "node:path";
import { unescape as percentDecode } from "node:querystring";
import { groupBy } from "../../../base/collections/group-by.ts";
import { entryAt, isWithin, nameOf, realPath } from "../../../base/files/paths.ts";
import { FOREIGN_PATH } from "../../../base/logs/positions.ts";
import type { Exclusions } from "../../../workspace/markers/exclusion.ts";

/** What a path printed by a tool means in this project. */
export interface Location {
  /** From the project's root if the file lies there. Otherwise as printed. */
  readonly path: string;
  /** False for dependencies, runtimes and system headers, where no repair is made. */
  readonly own: boolean;
  readonly exists: boolean;
  /** Also true if the path could mean an excluded file, or if it leads to no file at all. */
  readonly excluded: boolean;
}

export interface Locate {
  (printed: string): Location;
  readonly root: string;
  /** For a tool that ran in a directory of the project, and so may print paths from there. */
  from(directory: string): Locate;
}

export interface ProjectFiles extends Pick<Exclusions, "root" | "over"> {
  /** From the root, with forward slashes. Excluded files are among them. */
  readonly files: readonly string[];
  readonly hasExclusions: boolean;
}

const LONGEST_PATH = 1000;
/** `file:/x`, `file:///x` and `file://localhost/x` are one path. A drive loses its slash. */
const FILE_URL = /^file:(?:\/\/(?:localhost)?(?=\/|[a-z]:))?(?:\/(?=[a-z](?::|%3a)))?/i;
/** Two letters at least, so that a drive is not taken for one. */
export const URL_SCHEME = /^[a-z][a-z\d+.-]+:/i;

export function createLocate({ root, over, files, hasExclusions }: ProjectFiles): Locate {
  const byName = groupBy(files, (file) => basename(file));

  /** Tools print paths from a package's directory, and some print only a file's name. */
  const filesEndingIn = (path: string) => {
    const ending = `/${path.replaceAll("\\", "/").replace(/^(?:\.\.?\/)+/, "")}`;
    return (byName.get(basename(ending)) ?? []).filter((file) => `/${file}`.endsWith(ending));
  };

  const listed = new Set(files.map((file) => resolve(root, file)));
  const exists = (path: string) => listed.has(path) || entryAt(path) !== undefined;

  const find = (printed: string, directory: string): Location => {
    const path = FILE_URL.test(printed) ? percentDecode(printed.replace(FILE_URL, "")) : printed;
    // A network path is not looked up, since that would contact its server.
    if (URL_SCHEME.test(path) || (/^[\\/]{2}/.test(path) && !path.startsWith(root))) {
      const excluded = hasExclusions && !path.startsWith("node:");
      return { path: printed, own: false, exists: false, excluded };
    }
    const direct = resolve(root, directory, path);
    const others = isAbsolute(path) ? [] : filesEndingIn(path).map((file) => resolve(root, file));
    const found =
      [direct, resolve(root, path)].find(exists) ?? (others.length === 1 ? others[0] : undefined);
    const meant = found ?? direct;
    // The root has its links resolved, and the tool's own directory may not.
    const real = isWithin(meant, root) ? meant : realPath(meant);
    const isInside = isWithin(real, root);
    const name = isInside ? nameOf(real, root) : path;
    const isMissing = !found && others.length === 0;
    return {
      path: name,
      own: isInside && !FOREIGN_PATH.test(name),
      exists: !isMissing,
      excluded: (isMissing && hasExclusions) || [meant, ...others].some((one) => over(one)),
    };
  };

  const from = (directory: string): Locate => {
    const known = new Map<string, Location>();
    const locate = (printed: string) => {
      const location = known.get(printed) ?? find(printed.slice(0, LONGEST_PATH), directory);
      known.set(printed, location);
      return location;
    };
    return Object.assign(locate, { root, from });
  };
  return from("");
}
