import { basename, isAbsolute, resolve } from "node:path";
import { unescape as percentDecode } from "node:querystring";
import { groupBy } from "../../../base/collections/group-by.ts";
import { entryAt, isWithin, nameOf, realPath } from "../../../base/files/paths.ts";
import type { Exclusions } from "../../../workspace/markers/exclusion.ts";

/** What a path printed by a tool means in this project. */
export interface Location {
  /** From the project's root if the file lies there. Otherwise as printed. */
  readonly path: string;
  /** False for dependencies, runtimes and system headers, where no repair is made. */
  readonly own: boolean;
  /** Also true if the path could mean an excluded file, or if it leads to no file at all. */
  readonly excluded: boolean;
}

export type Locate = (printed: string) => Location;

export interface ProjectFiles extends Pick<Exclusions, "root" | "over"> {
  /** From the root, with forward slashes. Excluded files are among them. */
  readonly files: readonly string[];
  readonly hasExclusions: boolean;
}

const LONGEST_PATH = 1000;
const FOREIGN = /(^|\/)(node_modules|site-packages)\//;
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

  const locate: Locate = (printed) => {
    const path = FILE_URL.test(printed) ? percentDecode(printed.replace(FILE_URL, "")) : printed;
    // A network path is not looked up, since that would contact its server.
    if (URL_SCHEME.test(path) || /^[\\/]{2}/.test(path))
      return { path: printed, own: false, excluded: hasExclusions && !path.startsWith("node:") };

    const direct = resolve(root, path);
    const others = isAbsolute(path) ? [] : filesEndingIn(path).map((file) => resolve(root, file));
    const exists = others.includes(direct) || entryAt(direct) !== undefined;
    const meant = (!exists && others.length === 1 && others[0]) || direct;
    const inside = [meant, realPath(meant)].find((one) => isWithin(one, root));
    const name = inside ? nameOf(inside, root) : path;
    const isMissing = !exists && others.length === 0;
    return {
      path: name,
      own: inside !== undefined && !FOREIGN.test(name),
      excluded: (isMissing && hasExclusions) || [direct, ...others].some((one) => over(one)),
    };
  };

  const known = new Map<string, Location>();
  return (printed) => {
    const location = known.get(printed) ?? locate(printed.slice(0, LONGEST_PATH));
    known.set(printed, location);
    return location;
  };
}
