import { globMatcher } from "../base/text/glob.ts";

const matchers = new Map<string, (name: string) => boolean>();

/** Whether a tool's name fits a name or glob from the config. */
export function matchesName(pattern: string, name: string): boolean {
  const matcher =
    matchers.get(pattern) ??
    globMatcher([pattern], { bash: true, noextglob: true, nonegate: true });
  matchers.set(pattern, matcher);
  return matcher(name);
}
