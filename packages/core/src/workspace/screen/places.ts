import { basename, resolve } from "node:path";
import { entryAt, isWithin, realPath } from "../../base/files/paths.ts";
import type { Exclusion } from "../markers/exclusion.ts";
import { HEAD } from "./lines.ts";
import type { Lookup } from "./lookup.ts";

/** A path in a line that leads to or into an excluded directory. */
export interface Place {
  readonly exclusion: Exclusion;
  /** The line up to the path. */
  readonly before: string;
  /** The line after the directory's name, with forward slashes. */
  readonly after: string;
  /** Whether the path goes on into the directory. */
  readonly inside: boolean;
}

/** The place in each line of a text. */
export type Found = readonly (Place | undefined)[];

const DELIMITER = /[\s"'`(<[{:=,]/;
const NAME_GOES_ON = /[\w.@-]/;
const FIRST_NAME = /^\/([^/\s:"'(),]+)/;
const slashed = (path: string) => (path.includes("\\") ? path.replaceAll("\\", "/") : path);

/** Reads the paths in one text, which came from a command run in `cwd`. */
export class Places {
  /** The exclusion in which the command ran, if any. */
  readonly here: Exclusion | undefined;
  readonly #lookup: Lookup;
  readonly #cwd: string;
  readonly #spellings: { exclusion: Exclusion; last: string; directory: string }[];
  readonly #resolved = new Map<string, string | undefined>();

  constructor(lookup: Lookup, cwd: string) {
    this.#lookup = lookup;
    this.#cwd = cwd;
    this.#spellings = lookup.exclusions.map((exclusion) => ({
      exclusion,
      last: basename(exclusion.directory),
      directory: slashed(exclusion.directory),
    }));
    this.here = this.over(".");
  }

  /** The exclusion over a path as a command names it. */
  over(path: string): Exclusion | undefined {
    const absolute = resolve(this.#cwd, path);
    return this.#lookup.exclusions.find(({ directory }) => isWithin(absolute, directory));
  }

  find(line: string): Place | undefined {
    for (const { exclusion, last, directory } of this.#spellings) {
      if (!line.includes(last)) continue;
      const text = slashed(line.slice(0, HEAD));
      for (let at = text.indexOf(last); at >= 0; at = text.indexOf(last, at + 1)) {
        const end = at + last.length;
        if (NAME_GOES_ON.test(text[end] ?? "")) continue;
        // The directory's own path may have blanks in it; what stands before it may not.
        const known = [directory, exclusion.name].find((path) => text.endsWith(path, end)) ?? last;
        let start = end - known.length;
        while (start > 0 && !DELIMITER.test(text[start - 1] ?? "")) start--;
        const after = text.slice(end);
        if (!this.#leadsTo(exclusion, text.slice(start, end), after)) continue;
        const inside = /^\/[^\s:"'*]/.test(after);
        return { exclusion, before: text.slice(0, start), after, inside };
      }
    }
    return undefined;
  }

  #leadsTo(exclusion: Exclusion, path: string, after: string): boolean {
    if (path === exclusion.directory) return true;
    if (!this.#resolved.has(path)) {
      const absolute = resolve(this.#cwd, path);
      this.#resolved.set(path, entryAt(absolute) && realPath(absolute));
    }
    const real = this.#resolved.get(path);
    if (real !== undefined) return real === exclusion.directory;
    // Git prints paths from the repository's top, in diffs behind a letter, and a build prints them
    // from wherever it ran.
    const bare = `/${path.replace(/^(?:(?:\.{1,3}|[abciow12])?\/)+/, "")}`;
    if (bare.endsWith(slashed(exclusion.directory).replace(/^\/?/, "/"))) return true;
    if (!slashed(exclusion.directory).endsWith(bare)) return false;
    if (bare.endsWith(`/${exclusion.name}`)) return true;
    return this.#lookup.hasName(exclusion, FIRST_NAME.exec(after)?.[1] ?? "");
  }
}
