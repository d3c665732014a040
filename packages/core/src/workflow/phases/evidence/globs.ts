import { posix } from "node:path";
import { globMatcher } from "../../../base/text/glob.ts";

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
