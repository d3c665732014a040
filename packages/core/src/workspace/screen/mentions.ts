import { basename, dirname, join, resolve } from "node:path";
import { entryAt, nameOf, realPath } from "../../base/files/paths.ts";
import type { Exclusion } from "../markers/exclusion.ts";
import { covers, fixedTextOf, type GlobExclusion, isGlob } from "../markers/file-globs.ts";
import { HEAD } from "./lines.ts";
import type { Lookup } from "./lookup.ts";

/** A path in a line that leads to or into an excluded directory, or to a match of a glob. */
export interface Mention {
  readonly exclusion: Exclusion;
  /** The line up to the path. */
  readonly before: string;
  /** The line after the directory's name, with forward slashes. For a match, from its last slash. */
  readonly after: string;
  /** Whether the path goes on into the directory. */
  readonly inside: boolean;
  /** A match in an open directory. Like an excluded directory's, its name may be shown. */
  readonly isOutermost?: boolean;
}

/** The mention in each line of a text. */
export type Mentions = readonly (Mention | undefined)[];

const DELIMITER = /[\s"'`(<[{:=,]/;
const NAME_GOES_ON = /[\w.@-]/;
const WORDS = /[^\s"'`(<[{:=,]+/g;
/** What `grep -C` puts after a path. */
const CONTEXT_LINE = /-\d+-.*/;
const AFTER_PATH = /[)\]}>.;]+$/;
/** What git and builds put before a path that is relative to somewhere else. */
const LEAD = /^(?:(?:\.{1,3}|[abciow12])?\/)+/;
const FIRST_NAME = /^\/([^/\s:"'(),]+)/;
const slashed = (path: string) => (path.includes("\\") ? path.replaceAll("\\", "/") : path);

interface Matched {
  readonly exclusion: Exclusion;
  readonly path: string;
}

/** Reads the paths in one text, which came from a command run in `cwd`. */
export class MentionFinder {
  /** The exclusion in which the command ran, if any. */
  readonly here: Exclusion | undefined;
  readonly #lookup: Lookup;
  readonly #cwd: string;
  readonly #spellings: { exclusion: Exclusion; last: string; directory: string }[];
  readonly #globs: readonly GlobExclusion[];
  /** A path without one of these matches no glob. Empty text, where `cwd` already has it. */
  readonly #fixedTexts: readonly string[];
  readonly #matched = new Map<string, Matched | undefined>();
  readonly #resolved = new Map<string, string | undefined>();

  constructor(lookup: Lookup, cwd: string) {
    this.#lookup = lookup;
    this.#cwd = cwd;
    this.#globs = lookup.exclusions.filter(isGlob);
    this.#fixedTexts = this.#globs
      .map(fixedTextOf)
      .map((fixed) => (cwd.toLowerCase().includes(fixed) ? "" : fixed));
    this.#spellings = lookup.exclusions
      .filter(({ glob }) => !glob)
      .map((exclusion) => ({
        exclusion,
        last: basename(exclusion.directory),
        directory: slashed(exclusion.directory),
      }));
    this.here = this.over(".");
  }

  /** The exclusion over a path as a command names it. */
  over(path: string): Exclusion | undefined {
    const absolute = this.#real(path) ?? resolve(this.#cwd, path);
    return this.#lookup.exclusions.find((exclusion) => covers(exclusion, absolute));
  }

  find(line: string): Mention | undefined {
    return this.#findByName(line) ?? this.#findByGlob(line) ?? this.#findThroughLink(line);
  }

  #findByGlob(line: string): Mention | undefined {
    if (this.#globs.length === 0) return undefined;
    const text = slashed(line.slice(0, HEAD));
    const lower = text.toLowerCase();
    const mayMatch = this.#fixedTexts.some((fixed) => lower.includes(fixed));
    if (!mayMatch && !this.#lookup.hasMatchesInside) return undefined;
    for (const { 0: word, index } of text.matchAll(WORDS)) {
      const whole = word.replace(AFTER_PATH, "");
      for (const path of new Set([word.replace(CONTEXT_LINE, ""), whole])) {
        const name = path.slice(path.lastIndexOf("/") + 1);
        if (!mayMatch && this.#lookup.matchesNamed(name).length === 0) continue;
        const end = index + path.length;
        // A path with a blank or a bracket in it is more than one word.
        const spelledOut = this.#lookup
          .matchesNamed(name)
          .map((match) => nameOf(match.path, match.exclusion.glob.root))
          .find((known) => known.length > path.length && text.endsWith(known, end));
        let start = end - (spelledOut ?? path).length;
        while (start > 0 && !DELIMITER.test(text[start - 1] ?? "")) start--;
        const found = name && this.#matchFor(text.slice(start, end), name);
        if (!found) continue;
        const { exclusion } = found;
        const isOutermost = !covers(exclusion, dirname(found.path));
        const after = `/${name}${text.slice(end)}`;
        return { exclusion, before: text.slice(0, start), after, inside: true, isOutermost };
      }
    }
    return undefined;
  }

  /** The match that a word stands for. It need not exist: a diff also names files that are gone. */
  #matchFor(word: string, name: string): Matched | undefined {
    const named = this.#lookup.matchesNamed(name);
    if (named.length === 0 && !/[./]/.test(word)) return undefined;
    if (this.#matched.has(word)) return this.#matched.get(word);
    const bare = word.replace(LEAD, "");
    // Most words of a log are ruled out by their text, which is far cheaper than asking the disk.
    const spellings = new Set([word, bare].map((one) => resolve(this.#cwd, one)));
    const isLikely = (path: string) => this.#globs.some((glob) => covers(glob, path));
    if (named.length === 0 && ![...spellings].some(isLikely)) {
      this.#matched.set(word, undefined);
      return undefined;
    }
    const real = this.#real(word);
    const elsewhere = named
      .map(({ path }) => path)
      .filter((path) => slashed(path).endsWith(`/${bare}`));
    const isPermitted = this.#real(bare) !== undefined && !this.over(bare);
    const meanings = real ? [real] : isPermitted ? [] : [...elsewhere, resolve(this.#cwd, bare)];
    const [found] = meanings.flatMap((path) =>
      this.#globs.filter((glob) => covers(glob, path)).map((exclusion) => ({ exclusion, path })),
    );
    this.#matched.set(word, found);
    return found;
  }

  #findByName(line: string): Mention | undefined {
    for (const { exclusion, last, directory } of this.#spellings) {
      // Of a path with a line break in it, a listing's line shows only the end.
      const tail = exclusion.name.slice(exclusion.name.lastIndexOf("\n") + 1);
      if (tail !== exclusion.name && line.startsWith(`${tail}/`))
        return { exclusion, before: "", after: line.slice(tail.length), inside: true };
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

  /** A link hides the directory's name, so the disk is asked about paths that end in a known file. */
  #findThroughLink(line: string): Mention | undefined {
    const text = slashed(line.slice(0, HEAD));
    if (!text.includes("/") && !text.endsWith(":")) return undefined;
    for (const { 0: word, index: start } of text.matchAll(WORDS)) {
      const slash = word.lastIndexOf("/");
      const name = word.slice(slash + 1).replace(CONTEXT_LINE, "");
      const isHeading = word.length === text.length - 1 && text.endsWith(":");
      const isKnown = (one: Exclusion) => this.#lookup.hasName(one, name);
      if (!isHeading && (slash < 1 || !this.#lookup.exclusions.some(isKnown))) continue;
      const directory = isHeading ? word : word.slice(0, slash);
      const exclusion = this.over(directory);
      if (!exclusion || this.here) continue;
      const after = text.slice(start + directory.length);
      return { exclusion, before: text.slice(0, start), after, inside: !isHeading };
    }
    return undefined;
  }

  /** Undefined if there is nothing at the path. */
  #real(path: string): string | undefined {
    if (!this.#resolved.has(path)) {
      const absolute = resolve(this.#cwd, path);
      this.#resolved.set(path, entryAt(absolute) && realPath(absolute));
    }
    return this.#resolved.get(path);
  }

  #leadsTo(exclusion: Exclusion, path: string, after: string): boolean {
    if (path === exclusion.directory) return true;
    const real = this.#real(path);
    if (real !== undefined) return real === exclusion.directory;
    // Git prints paths from the repository's top, in diffs behind a letter, and a build prints them
    // from wherever it ran.
    const bare = `/${path.replace(LEAD, "")}`;
    if (bare.endsWith(slashed(exclusion.directory).replace(/^\/?/, "/"))) return true;
    if (!slashed(exclusion.directory).endsWith(bare)) return false;
    if (bare.endsWith(`/${exclusion.name}`)) return true;
    if (entryAt(join(exclusion.directory.slice(0, -bare.length), ".git"))) return true;
    return this.#lookup.hasName(exclusion, FIRST_NAME.exec(after)?.[1] ?? "");
  }
}
