import { createContext, Script } from "node:vm";
import type { PicomatchOptions } from "picomatch";
import { loadPicomatch } from "../lazy-libraries.ts";
import { UserError } from "../user-error.ts";
import { clip } from "./bytes.ts";

const SAFE_STEPS = 1e7;
const PATIENCE_MS = 1000;

let clock: { script: Script; context: object } | undefined;

function againstClock(run: () => boolean): boolean {
  clock ??= { script: new Script("run()"), context: createContext() };
  return clock.script.runInContext(Object.assign(clock.context, { run }), { timeout: PATIENCE_MS });
}

/** Lower-case text that every match holds. Empty for a glob with any of the rarer signs. */
function fixedTextIn(glob: string): string {
  if (/[^\w./*?{},-]/.test(glob)) return "";
  const runs = glob.replace(/\{.*\}|\{.*/, "*").match(/[\w.-]+/g) ?? [];
  const words = runs.filter((run) => /\w/.test(run));
  return words.reduce((a, b) => (b.length > a.length ? b : a), "").toLowerCase();
}

/**
 * `picomatch`, except that it cannot hang. A match backtracks over the name once for each wildcard,
 * so one that could take long runs against a clock, and throws a UserError when that runs out.
 */
export function globMatcher(
  globs: readonly string[],
  options: PicomatchOptions,
): (name: string) => boolean {
  const matchers = globs.map((glob) => {
    const matches = loadPicomatch()(glob, options);
    const stars = /[+*]\(|\)[+*]/.test(glob) ? Infinity : (glob.match(/\*+/g)?.length ?? 0);
    const choices = 2 ** (glob.match(/[,|(]/g)?.length ?? 0);
    const fixedText = fixedTextIn(glob);
    return (name: string): boolean => {
      // This settles most names, for far less than a match costs.
      if (!name.toLowerCase().includes(fixedText)) return false;
      if (choices * (name.length + 2) ** stars < SAFE_STEPS) return matches(name);
      try {
        return againstClock(() => matches(name));
      } catch (cause) {
        const message = `The pattern ${clip(glob, 100)} takes too long to match. Use a simpler one.`;
        throw new UserError(message, { cause });
      }
    };
  });
  return (name) => matchers.some((matches) => matches(name));
}
