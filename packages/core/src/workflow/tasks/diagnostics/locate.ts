import { resolve } from "node:path";
import { unescape as percentDecode } from "node:querystring";
import { isWithin, nameOf } from "../../../base/files/paths.ts";
import type { Exclusions } from "../../../workspace/markers/exclusion.ts";

/** What a path printed by a tool means in this project. */
export interface Location {
  readonly path: string;
  /** False for dependencies, runtimes and system headers, where no repair is made. */
  readonly own: boolean;
  readonly excluded: boolean;
}

export type Locate = (printed: string) => Location;

const LONGEST_PATH = 1000;
const FOREIGN = /^node:|(^|[\\/])(node_modules|site-packages)[\\/]/;

export function createLocate(exclusions: Exclusions): Locate {
  const { root } = exclusions;
  const known = new Map<string, Location>();
  const locate: Locate = (printed) => {
    const path = printed.startsWith("file://")
      ? percentDecode(printed.replace(/^file:\/\/(\/(?=[a-z]:))?/i, ""))
      : printed;
    const absolute = resolve(root, path);
    const inside = isWithin(absolute, root);
    return {
      path: inside ? nameOf(absolute, root) : path,
      own: inside && !FOREIGN.test(nameOf(absolute, root)),
      excluded: exclusions.over(absolute) !== undefined,
    };
  };
  return (printed) => {
    const location = known.get(printed) ?? locate(printed.slice(0, LONGEST_PATH));
    known.set(printed, location);
    return location;
  };
}
