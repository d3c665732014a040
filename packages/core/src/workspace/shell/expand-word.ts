import { homedir } from "node:os";
import { resolve } from "node:path";
import type { Word, WordPart } from "unbash";
import { listReadable } from "../../base/files/walk.ts";
import { globMatcher } from "../../base/text/glob.ts";

/** What the shell knows at one point of a script. */
export interface Scope {
  cwd: string;
  readonly variables: Map<string, readonly string[]>;
}

/** Stands for text that only running the command would give. No file has it in its name. */
export const UNKNOWN = "\uFFFF";

/** A word expands to no more alternatives than this; the screen sees to the rest. */
const MOST = 10_000;

/** Each part is added to every alternative, so a word of very many parts gets fewer. */
const MOST_STEPS = 1_000_000;

const LONGEST_NAME = 1000;

const escaped = (text: string) => text.replace(/[\\*?[\]{}()!+@|]/g, "\\$&");
const unescaped = (pattern: string) => pattern.replace(/\\(.)/gs, "$1");
const isPattern = (pattern: string) => /[*?[(]/.test(pattern.replace(/\\./gs, ""));

/** The arguments that a word becomes: quotes removed; variables, braces and globs expanded. */
export function expandWord(word: Word, scope: Scope): string[] {
  const patterns = word.parts ? combine(word.parts, scope) : [escaped(word.value)];
  return patterns.flatMap((pattern) => {
    const home = word.text.startsWith("~") && /^~(?:\/|$)/.test(pattern);
    const whole = home ? escaped(homedir()) + pattern.slice(1) : pattern;
    const matches = isPattern(whole) ? expandGlob(whole, scope.cwd) : [];
    return matches.length > 0 ? matches : [unescaped(whole)];
  });
}

function combine(parts: readonly WordPart[], scope: Scope): string[] {
  const most = Math.min(MOST, MOST_STEPS / parts.length);
  let heads = [""];
  for (const part of parts) {
    const tails = patternsOf(part, scope);
    heads = heads
      .slice(0, Math.ceil(most / tails.length))
      .flatMap((head) => tails.map((tail) => head + tail));
  }
  return heads;
}

function patternsOf(part: WordPart, scope: Scope): string[] {
  const variable = (name: string) =>
    (name === "PWD" ? [scope.cwd] : (scope.variables.get(name) ?? [UNKNOWN])).map(escaped);
  switch (part.type) {
    case "Literal":
    case "SingleQuoted":
    case "AnsiCQuoted":
      return [escaped(part.value)];
    case "DoubleQuoted":
    case "LocaleString":
      return combine(part.parts, scope);
    case "Glob":
    case "ExtendedGlob":
      return [part.text];
    case "BraceExpansion":
      return part.text.slice(1, -1).split(",");
    case "SimpleExpansion":
      return variable(part.text.slice(1));
    case "ParameterExpansion":
      return part.operation || part.prefix ? [UNKNOWN] : variable(part.parameter);
    case "CommandExpansion":
      return /^(?:\$\(pwd\)|`pwd`)$/.test(part.text) ? variable("PWD") : [UNKNOWN];
    default:
      return [UNKNOWN];
  }
}

export function expandGlob(pattern: string, cwd: string): string[] {
  let paths = [""];
  for (const [index, segment] of pattern.split("/").entries()) {
    const parents = paths.map((path) => (index === 0 ? "" : `${path}/`));
    // Matching takes time that grows with the power of the number of stars.
    if (segment.split("*").length > 5 || segment.length > LONGEST_NAME) return [];
    if (!isPattern(segment)) paths = parents.map((parent) => parent + unescaped(segment));
    else {
      const matches = globMatcher([segment], { nonegate: true, windows: false });
      paths = parents.slice(0, MOST).flatMap((parent) =>
        listReadable(resolve(cwd, parent))
          .filter(({ name }) => matches(name))
          .map(({ name }) => parent + name),
      );
    }
  }
  return paths.slice(0, MOST);
}
