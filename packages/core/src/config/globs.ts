import { posix } from "node:path";
import { loadPicomatch } from "../base/lazy-libraries.ts";
import { globMatcher } from "../base/text/glob.ts";

/*
 * The config's one glob dialect, which the manual's "Globs" page describes. A list matches what
 * one of its patterns matches, less what one of its `!` patterns does, in whatever order.
 */

type Matcher = (name: string) => boolean;

export const isException = (glob: string) => glob.startsWith("!");
const rulesOf = (globs: readonly string[]) => globs.filter((glob) => !isException(glob));
const exceptionsOf = (globs: readonly string[]) =>
  globs.filter(isException).map((glob) => glob.slice(1));

const trimmed = (glob: string) => glob.replace(/^\.?\//, "").replace(/\/$/, "") || "**";

/** Parentheses are far more often a route's folder, as in `app/(shop)`, than a pattern. */
function plainForms(glob: string): string[] {
  const form = trimmed(glob).replace(/[()]/g, "\\$&");
  return posix.basename(form).includes("*") ? [form] : [form, `${form}/**`];
}

const plainly = (globs: readonly string[]): Matcher =>
  globMatcher(globs.flatMap(plainForms), { dot: true, nonegate: true, noextglob: true });

/** Everything that the writer of a prohibition may have meant. */
const broadly = (globs: readonly string[]): Matcher =>
  globMatcher(
    globs
      .flatMap((glob) => [trimmed(glob), ...plainForms(glob).slice(0, 1)])
      .flatMap((form) => [form, `${form}/**`]),
    { dot: true, nonegate: true, nocase: true },
  );

/**
 * Matches paths that are relative to the project, with forward slashes. In a list that allows or
 * denies changes, the patterns that forbid are read broadly.
 */
export function pathMatcher(globs: readonly string[], list?: "allow" | "deny"): Matcher {
  // To a shell, `!(src)` is a pattern for everything else, and no exception.
  const forbidding = globs.filter((glob) => !isException(glob) || glob.startsWith("!("));
  // A lone slash is too doubtful a way to allow everything.
  const rules = rulesOf(globs).filter((glob) => list !== "allow" || glob !== "/");
  const takes = list === "deny" ? broadly(forbidding) : plainly(rules);
  const drops = (list === "allow" ? broadly : plainly)(exceptionsOf(globs));
  return (path) => takes(path) && !drops(path);
}

/** The files and directories at or below which all of a list's matches lie. */
export const globBases = (globs: readonly string[]): string[] => [
  ...new Set(rulesOf(globs).map((glob) => loadPicomatch().scan(trimmed(glob)).base || ".")),
];

/** The files below `root` that a list matches, outside `node_modules`. */
export async function globFiles(globs: readonly string[], root: string): Promise<string[]> {
  const { glob } = await import("tinyglobby");
  const options = { cwd: root, dot: true, expandDirectories: false, ignore: "**/node_modules/**" };
  return (await glob(rulesOf(globs).flatMap(plainForms), options)).filter(pathMatcher(globs));
}

const names = (globs: readonly string[]): Matcher =>
  globMatcher(globs, { bash: true, noextglob: true, nonegate: true });

/** Matches the names of tools, which have no directories. */
export function toolMatcher(globs: readonly string[]): Matcher {
  const [takes, drops] = [names(rulesOf(globs)), names(exceptionsOf(globs))];
  return (tool) => takes(tool) && !drops(tool);
}

/** Looks a tool up in a map keyed by globs. The first key wins; a `!` key takes tools out of all. */
export function toolLookup<Value>(
  byGlob: Readonly<Record<string, Value>>,
): (tool: string) => Value | undefined {
  const exceptions = Object.keys(byGlob).filter(isException);
  const rules = Object.entries(byGlob).map(
    ([glob, value]) => [toolMatcher([glob, ...exceptions]), value] as const,
  );
  return (tool) => rules.find(([matches]) => matches(tool))?.[1];
}
