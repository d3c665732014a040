import { loadPicomatch } from "../../../base/lazy-libraries.ts";

const LONGEST_PATTERN = 500;
const MOST_CHOICES = 256;
// Backtracking within a name grows with the name's length to the power of its stars.
const MOST_STARS = 3;
const NAME_OPTIONS = {
  dot: true,
  nobrace: true,
  noextglob: true,
  nonegate: true,
  literalBrackets: false,
  windows: false,
};

/** Splits on commas outside braces and brackets. */
export const splitPatterns = (list: string): string[] =>
  (list.match(/(?:\{[^{}]*\}|\[[^[\]]*\]|[^,\n])+/g) ?? []).map((p) => p.trim()).filter(Boolean);

export const matchesEverything = (pattern: string): boolean =>
  pattern === "**" || pattern === "**/*" || pattern === "*";

/** Why a pattern cannot be used, if it cannot. */
export function patternFault(pattern: string): string | undefined {
  if (pattern.length > LONGEST_PATTERN) return `is longer than ${LONGEST_PATTERN} characters`;
  if (pattern.startsWith("!")) return "is an exclusion, which is not supported";
  if (pattern.includes("${")) return "holds a variable, which is not filled in";
  const groups = pattern.match(/\{[^{}]*\}/g) ?? [];
  if (groups.reduce((count, group) => count * group.split(",").length, 1) > MOST_CHOICES)
    return `has more than ${MOST_CHOICES} combinations of braces`;
  const choices = expandBraces(pattern);
  if (choices.some((choice) => /[{}]/.test(choice))) return "has nested or unpaired braces";
  const names = choices.flatMap((choice) => choice.split(/[/\\]/));
  if (names.some((name) => name.split(/\*+/).length > MOST_STARS + 1))
    return `has more than ${MOST_STARS} stars in one name`;
  return undefined;
}

/** VS Code's braces do not nest and have no ranges, and `{ts}` is a choice of one. */
function expandBraces(pattern: string): string[] {
  return pattern
    .split(/\{([^{}]*)\}/)
    .map((part, at) => (at % 2 ? part.split(",") : [part]))
    .reduce((heads, tails) => heads.flatMap((head) => tails.map((tail) => head + tail)));
}

/** One choice of a pattern's braces. */
export interface Glob {
  /** Text that every matching path holds: a quick way to rule most paths out. */
  readonly literal: string;
  /** Takes a lower-cased path from the project's root, with forward slashes. */
  test(path: string): boolean;
}

/**
 * Compiles a pattern that has no fault, by VS Code's rules: case is ignored and a leading globstar
 * is implied. VS Code tests the absolute path, so that `src/**` matches every file of a project
 * kept under ~/src. Here the project's root is the top, and `/` or `./` anchors a pattern to it.
 */
export function compilePattern(pattern: string): Glob[] {
  return expandBraces(pattern.toLowerCase().replaceAll("\\", "/")).map((choice) => {
    const anchored = choice.replace(/^\.?\//, "");
    const steps = (anchored === choice ? `**/${choice}` : anchored).split("/");
    const literal = anchored
      .split(/\[.*\]|\/?\*\*\/?|[*?]/)
      .reduce((longest, part) => (part.length > longest.length ? part : longest));
    return { literal, test: (path) => path.includes(literal) && follows(steps, path.split("/")) };
  });
}

/** Tracks every depth that the steps so far can reach, so that globstars never backtrack. */
function follows(steps: readonly string[], names: readonly string[]): boolean {
  let depths = [0];
  for (const step of steps) {
    const [least] = depths;
    if (least === undefined) return false;
    depths =
      step === "**"
        ? Array.from({ length: names.length - least + 1 }, (_, more) => least + more)
        : depths.filter((depth) => nameMatches(step, names[depth])).map((depth) => depth + 1);
  }
  return depths.includes(names.length);
}

const compiled = new Map<string, RegExp>();

function nameMatches(step: string, name: string | undefined): boolean {
  if (name === undefined || !/[*?[]/.test(step)) return step === name;
  let expression = compiled.get(step);
  if (!expression) {
    // To VS Code, `**.cs` is `*.cs`, and the parentheses of `(auth)` are ordinary characters.
    const glob = step
      .replace(/\*+/g, "*")
      .replace(/[()|+"]/g, "[$&]")
      .replaceAll("[!", "[^");
    expression = loadPicomatch().makeRe(glob, NAME_OPTIONS);
    compiled.set(step, expression);
  }
  return expression.test(name);
}
