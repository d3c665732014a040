import type { Exclusion } from "../markers/exclusion.ts";
import { HEAD, type Line } from "./lines.ts";
import type { MentionFinder } from "./mentions.ts";

// `git log --graph` draws its lines to the left of the diff.
const OPENING = /^([ |]*)(?:diff (?:--git|--cc|--combined|-\w+) |Index: |--- )/;
const HEADER =
  /^(?:index |--- |\+\+\+ |={10}|(?:old|new|deleted) (?:file )?mode |mode |(?:dis)?similarity |rename |copy |Binary files )/;
const HUNK = /^@@(?: -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@|@)/;
const NEXT_SECTION = /^(?:diff -|commit [\da-f]{7})/;

/** Withholds the sections of a diff that are about excluded files, whatever their lines are. */
export function screenDiffs(lines: readonly Line[], finder: MentionFinder, command: string): void {
  const unmarked = /--(?:word-diff|color-words|binary)/.test(command);
  for (let at = 0; at < lines.length; at++) {
    const exclusion = sectionAt(lines, at, finder);
    if (!exclusion) continue;
    const end = sectionEnd(lines, at, unmarked);
    for (const line of lines.slice(at, end)) line.withheldFor = exclusion;
    at = end - 1;
  }
}

function sectionAt(
  lines: readonly Line[],
  at: number,
  finder: MentionFinder,
): Exclusion | undefined {
  const text = lines[at]?.text.slice(0, HEAD) ?? "";
  const opening = OPENING.exec(text)?.[0];
  if (!opening) return undefined;
  const next = lines[at + 1]?.text ?? "";
  if (!opening.endsWith("--- ")) return finder.find(text)?.exclusion;
  return next.includes("+++ ") ? (finder.find(text) ?? finder.find(next))?.exclusion : undefined;
}

/** `unmarked` is for diffs whose lines do not begin with a sign, and so cannot be counted. */
function sectionEnd(lines: readonly Line[], start: number, unmarked: boolean): number {
  const margin = OPENING.exec(lines[start]?.text ?? "")?.[1]?.length ?? 0;
  let inHunks = false;
  let old = 0;
  let fresh = 0;
  for (let at = start + 1; at < lines.length; at++) {
    const text = lines[at]?.text.slice(margin) ?? "";
    const hunk = HUNK.exec(text);
    const sign = text[0] ?? " ";
    if (NEXT_SECTION.test(text) || lines[at]?.string !== lines[start]?.string) return at;
    if (hunk) {
      // A merge's combined hunk has more than two counts, and ends where the signs do.
      const omitted = hunk[0] === "@@@" ? Infinity : 1;
      old = Number(hunk[1] ?? omitted);
      fresh = Number(hunk[2] ?? omitted);
      inHunks = true;
    } else if (old + fresh > 0 && " +-".includes(sign)) {
      if (sign !== "+") old--;
      if (sign !== "-") fresh--;
    } else if (!unmarked && !(inHunks ? sign === "\\" : HEADER.test(text))) return at;
  }
  return lines.length;
}
