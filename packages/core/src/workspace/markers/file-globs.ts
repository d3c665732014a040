import { basename, dirname, join } from "node:path";
import { cached } from "../../base/cache/cached.ts";
import { IdleMap } from "../../base/cache/idle-map.ts";
import { entryAt, isWithin, nameWithin, realPath } from "../../base/files/paths.ts";
import { FileCache } from "../../base/files/version.ts";
import { listReadable, type TreeEntry, walk } from "../../base/files/walk.ts";
import { inSlices, type Steps } from "../../base/slices.ts";
import { globBases, pathMatcher } from "../../config/globs.ts";
import type { MarkerEntry } from "../../config/schema.ts";
import type { Exclusion, FileGlob } from "./exclusion.ts";
import { tidyGuidance } from "./marker-file.ts";

/*
 * The config's `markers[].files`. Each glob is one exclusion, however many files it matches, so a
 * generator that adds a file changes nothing that a session has journalled or sent.
 */

export type GlobExclusion = Exclusion & { readonly glob: FileGlob };

export const isGlob = (exclusion: Exclusion): exclusion is GlobExclusion =>
  exclusion.glob !== undefined;

const IDLE_MS = 30 * 60_000;
/** Too large to search for matches. A glob that starts inside one is searched from there. */
const NOT_SEARCHED = /^(?:\.git|node_modules|site-packages)$/;
const IN_DEPENDENCY = /(?<=(?:^|\/)(node_modules|site-packages))\/.*/s;

/** The exclusions that one entry of the config makes. */
export function globsOf({ files = [], guidance = "" }: MarkerEntry, root: string): GlobExclusion[] {
  const except = files.filter((glob) => glob.startsWith("!"));
  return files
    .filter((glob) => !except.includes(glob))
    .map((name) => ({
      directory: join(root, name.replace(/\/$/, "")),
      name,
      guidance: tidyGuidance(guidance),
      glob: { root, base: realPath(baseAsWritten(name, root)), except, opened: [] },
    }));
}

const baseAsWritten = (name: string, root: string) => join(root, globBases([name])[0] ?? "");

/**
 * One exclusion for each glob, less what the user has opened. Where two versions of a glob meet,
 * only the exceptions that both make are kept, so a changed config cannot open a file.
 */
export function mergeGlobs(
  globs: readonly GlobExclusion[],
  opened: readonly string[],
): GlobExclusion[] {
  const merged = new Map<string, GlobExclusion>();
  for (const next of globs) {
    const first = merged.get(next.directory) ?? next;
    const except = first.glob.except.filter((one) => next.glob.except.includes(one));
    merged.set(next.directory, { ...first, glob: { ...first.glob, except, opened: [] } });
  }
  return [...merged.values()]
    .filter(({ directory }) => !opened.includes(realPath(directory)))
    .map((one) => ({
      ...one,
      glob: { ...one.glob, opened: opened.filter((path) => covers(one, path)) },
    }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

const compiled = new IdleMap<string, (name: string) => boolean>(IDLE_MS);

const matcherOf = cached(({ name, glob: { root, base, except, opened } }: GlobExclusion) => {
  const globs = [name, ...except];
  const matches = compiled.use(globs.join("\0"), () => pathMatcher(globs, "deny"));
  const written = baseAsWritten(name, root);
  // `**/*_pb.js` means the project's files. A dependency's close only with its folder, or by name.
  const ownPart = (path: string) =>
    path.replace(IN_DEPENDENCY, (rest, folder) => (name.includes(folder) ? rest : ""));
  return (path: string): boolean => {
    // Where the glob starts with a link, it means the files that the link leads to.
    const named =
      base !== written && isWithin(path, base) ? written + path.slice(base.length) : path;
    return (
      named !== root &&
      isWithin(named, root) &&
      matches(ownPart(nameWithin(named, root))) &&
      !opened.some((other) => isWithin(path, other))
    );
  };
});

/** Whether an exclusion of either kind holds a path, which is absolute and has its links resolved. */
export const covers = (exclusion: Exclusion, path: string): boolean =>
  isGlob(exclusion) ? matcherOf(exclusion)(path) : isWithin(path, exclusion.directory);

/** Text, in lower case, that the path of each match holds. It is quick to look for. */
export const fixedTextOf = cached(({ name, glob: { root, base } }: GlobExclusion): string => {
  // A match behind a link has two paths.
  if (base !== baseAsWritten(name, root)) return "";
  const parts = /[{([|"]/.test(name)
    ? (/(?<=[})\]])[\w.-]*$/.exec(name) ?? [])
    : name.slice(name.search(/[*?]|$/)).split(/[*?\\/]/);
  const [longest] = parts.toSorted((a, b) => b.length - a.length);
  return (longest || basename(base)).toLowerCase();
});

/** Whether a glob could match something in a directory, whatever is there now. */
export const mayMatchIn = ({ glob: { base } }: GlobExclusion, directory: string): boolean =>
  isWithin(base, directory) || isWithin(directory, base);

export interface GlobMatch extends TreeEntry {
  readonly exclusion: GlobExclusion;
}

interface Listing {
  readonly directories: readonly TreeEntry[];
  /** Each with the index of a glob that matches it. */
  readonly matches: readonly (readonly [TreeEntry, number])[];
}

/** By set of globs. With these, a repeated search costs one `lstat` a directory. */
const listings = new IdleMap<string, FileCache<Listing>>(IDLE_MS, 16);

/** The files and directories that the globs among these exclusions match now. */
export function findMatches(exclusions: readonly Exclusion[]): Promise<GlobMatch[]> {
  const globs = exclusions.filter(isGlob);
  return globs.length > 0 ? inSlices(search(globs)) : Promise.resolve([]);
}

function* search(globs: readonly GlobExclusion[]): Steps<GlobMatch[]> {
  const cache = listings.use(JSON.stringify(globs), () => new FileCache());
  const matchers = globs.map(matcherOf);
  const matchesOf = (entry: TreeEntry) => {
    const matches: [TreeEntry, number][] = [];
    for (const [index, isMatch] of matchers.entries())
      if (isMatch(entry.path)) matches.push([entry, index]);
    return matches;
  };
  const found: GlobMatch[] = [];
  const add = (matches: Listing["matches"]) => {
    for (const [entry, index] of matches)
      found.push({ ...entry, exclusion: globs[index] as GlobExclusion });
  };
  const visited = new Set<string>();
  const list = (directory: string) => {
    visited.add(directory);
    const { directories, matches } = cache.get(directory, entryAt(directory), () => {
      const entries = listReadable(directory).filter(({ name }) => !NOT_SEARCHED.test(name));
      return {
        directories: entries.filter(({ kind }) => kind === "directory"),
        matches: entries.flatMap(matchesOf),
      };
    });
    add(matches);
    return directories;
  };
  // Sorted, so that a base inside another has been seen by the time that it comes up.
  for (const path of new Set(globs.map(({ glob }) => glob.base).sort())) {
    const stats = entryAt(path);
    if (!stats || visited.has(path) || visited.has(dirname(path))) continue;
    const kind = stats.isDirectory() ? "directory" : stats.isFile() ? "file" : "other";
    add(matchesOf({ path, name: basename(path), kind }));
    if (kind === "directory") for (const _ of walk(path, { list })) yield;
  }
  return found;
}
