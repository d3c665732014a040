import type { PlainCommand } from "./plain-commands.ts";

const PATCH_OPTION = /^(?:-[a-z]*[puc]|--patch|--cc|--unified|-[UL])/;
const SUMMARY_OPTION = /^--(?:(?:num|short|dir)?stat|name-only|name-status|summary|check)\b/;
/** `--line-prefix` and `--output-indicator-old`, which git lets one abbreviate. */
const RESHAPING_OPTION = /^--(?:li|output-)/;

function printsPatch(words: readonly string[]): boolean {
  const has = (pattern: RegExp) => words.some((word) => pattern.test(word));
  if (words[0] !== "git" || !has(/^(?:diff|show|log)$/)) return false;
  return has(PATCH_OPTION) || (has(/^(?:diff|show)$/) && !has(SUMMARY_OPTION));
}

/** These leave each line as it is and below its header, or print none. */
const keepsHeaders = ([program, ...args]: readonly string[]) =>
  program === "head" || program === "wc" || (program === "cat" && args.length === 0);

/**
 * Whether a line parts the lines of git's patch from their headers, as `git diff | tail` does. An
 * excluded file's former lines are no longer on disk, so the screen knows them only by their header.
 */
export function breaksUpPatch(parts: readonly PlainCommand[]): boolean {
  let isPatch = false;
  return parts.some(({ words, readsPipe }) => {
    if (readsPipe) return isPatch && !keepsHeaders(words);
    isPatch = printsPatch(words);
    return isPatch && words.some((word) => RESHAPING_OPTION.test(word));
  });
}
