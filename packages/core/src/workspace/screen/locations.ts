import type { Exclusion } from "../markers/exclusion.ts";
import { HEAD, type Line } from "./lines.ts";
import type { Lookup } from "./lookup.ts";
import type { Mention, Mentions } from "./mentions.ts";

/** What may precede the path of a search hit: nothing, a revision or a drive. */
const HIT_START = /^(?:[^\s:]+:)?"?$/;
/** The rest of the path; then a line, with or without a column, or a bare colon; then the text. */
const LOCATED = /^[^:]*?(?::(\d+)(:\d+)?(?::|$|(?= ))|\(\d+(,\d+)?\):|:)(.*)$/s;
/** A line of context, as `grep -C` prints it. */
const CONTEXT = /^\S*?(?:-\d+-|\.\w+-)/;
const POSITION = /^[^\s:]*(?::\d|\(\d|", line \d)/;
const MESSAGE = /^(?: (?:- )?\S.*[A-Za-z]{2}|in [`'])/;
const EXCERPT = /^\s*(?:>\s*)?\d+\s*[|│]/;
const AROUND_EXCERPT = /^[\s|│^~]*$|^\s*[|│]/;
const NUMBERED = /^\s*(?:Line )?\d+[-:]|^--$/;
const STYLISH = /^\s+\d+:\d+\s+(?:error|warning)/;

/**
 * Sorts the lines that point into an excluded file. A search hit is withheld. A diagnostic or stack
 * frame stays, without the excerpt below it.
 */
export function screenLocations(lines: readonly Line[], mentions: Mentions, lookup: Lookup): void {
  let excerptEnd = 0;
  for (const [at, line] of lines.entries()) {
    const mention = line.withheldFor ? undefined : mentions[at];
    if (!mention?.inside) continue;
    if (isHit(mention, lookup, [lines[at - 1], lines[at + 1]]))
      line.withheldFor = mention.exclusion;
    else if (line.isJson) continue;
    else if (POSITION.test(mention.after)) {
      line.kept = true;
      if (at >= excerptEnd) excerptEnd = withholdExcerpt(lines, at + 1, mention.exclusion);
    } else if (mention.before.trim() === "" && !mention.after.includes(": ")) {
      if (STYLISH.test(lines[at + 1]?.text.slice(0, HEAD) ?? "")) line.kept = true;
      else withholdHits(lines, at, mention.exclusion);
    }
  }
}

function isHit(
  mention: Mention,
  lookup: Lookup,
  neighbours: readonly (Line | undefined)[],
): boolean {
  if (!HIT_START.test(mention.before) || mention.before === "file:") return false;
  const located = LOCATED.exec(mention.after);
  const [, line, column, parenColumn, text = ""] = located ?? [];
  const path = mention.after.slice(0, mention.after.length - text.length);
  if (/^\S*?-\d+-/.test(path) || (!located && CONTEXT.test(mention.after))) return true;
  if (!located || (!line && text === "")) return false;
  // One `path:12` opens Node's report of an uncaught error. Several are the counts of `grep -c`.
  if (text === "" && !path.endsWith(":"))
    return !column && neighbours.some((other) => /^\S+:\d+$/.test(other?.text ?? ""));
  if (text === "") return !column && !parenColumn && !/^\s*\S/.test(neighbours[1]?.text ?? "x");
  // The index is current, so a hit would be in it.
  return !MESSAGE.test(text) || lookup.hasLine(text) || /^ [*/]/.test(text);
}

/** Returns where the excerpt ends. */
function withholdExcerpt(lines: readonly Line[], from: number, exclusion: Exclusion): number {
  for (let at = from; at < lines.length; at++) {
    const line = lines[at] as Line;
    const text = line.text.slice(0, HEAD);
    if (EXCERPT.test(text)) line.withheldFor = exclusion;
    else if (!AROUND_EXCERPT.test(text) || (text === "" && at > from)) return at;
  }
  return lines.length;
}

/** Hits grouped under their file's path, as ripgrep and some hosts print them. */
function withholdHits(lines: readonly Line[], heading: number, exclusion: Exclusion): void {
  for (let at = heading + 1; NUMBERED.test(lines[at]?.text.slice(0, HEAD) ?? ""); at++)
    for (const line of lines.slice(at - 1, at + 1)) line.withheldFor = exclusion;
}
