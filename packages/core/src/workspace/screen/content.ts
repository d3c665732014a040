import type { Exclusion } from "../markers/exclusion.ts";
import { LEAST_WEIGHT, WINDOW } from "./fingerprints.ts";
import { HEAD, type Line } from "./lines.ts";
import type { Lookup, Match } from "./lookup.ts";

/** What `git blame`, `cat -n`, diffs, compilers and the hosts' readers put before a line. */
const GUTTER =
  /^\s*(?:\^?[\da-f]{7,40} [^)]*\d\)|(?:> *|Line )?\d+(?:\s*[-:|│→]|\s|$)|[-+<>|!]{1,2})?\s*/;
const SEARCH_HIT = /^\S+[-:]\s*$/;
const IMPORT = /^(?:import|from|use|using|package|#\s*include|require)\b/;
/** Words that all source has, and that therefore add no weight. */
const KEYWORDS =
  /\b(?:return|else|break|continue|default|catch|finally|throw|export|const|function|constructor|true|false|null|undefined|None|True|False|this|self)\b/g;
const CLOSING = /^[\s)\]};,]+$/;

// The weight (letters and digits) at which a line is evidence by itself: behind a known gutter, and
// behind any text. Less will do for a line that is most of its file.
const TELLING = 12;
const TELLING_ALONE_IN_FILE = 5;
const TELLING_IN_TEXT = 20;
const TELLING_IN_SMALL_FILE = 8;
/** The weight at which lighter lines in a row are evidence together. */
const TELLING_TOGETHER = 16;

const gutterOf = (text: string) => GUTTER.exec(text.slice(0, HEAD))?.[0] ?? "";

/** Withholds lines of excluded files, and the common lines between them. */
export function screenContent(lines: readonly Line[], lookup: Lookup): void {
  // A stretch is a row of lines that could all be from excluded files.
  let stretch: Line[] = [];
  let suspects: number[] = [];
  let evidence = 0;
  let exclusion: Exclusion | undefined;
  const endStretch = () => {
    if (evidence >= TELLING_TOGETHER) {
      let last = suspects.at(-1) ?? 0;
      while (isClosing(stretch[last + 1])) last++;
      for (const line of stretch.slice(suspects[0], last + 1)) {
        exclusion = line.withheldFor ?? exclusion;
        line.withheldFor = exclusion;
      }
    }
    stretch = [];
    suspects = [];
    evidence = 0;
    exclusion = undefined;
  };
  for (const line of lines) {
    if (stretch.length > 0 && stretch[0]?.string !== line.string) endStretch();
    if (line.withheldFor || line.kept) {
      if (!line.withheldFor) screenQuotation(line, lookup);
      if (stretch.length > 0) endStretch();
      continue;
    }
    const match = lookup.match(line.text);
    const weight = match?.exclusion ? evidenceOf(line.text, match) : 0;
    const isWhole = match !== undefined && isGutter(match.prefix, line.text);
    const from = weight > 0 ? match?.exclusion : isWhole ? undefined : pieceOf(line, lookup);
    if (from) {
      exclusion ??= from;
      evidence += weight || TELLING_TOGETHER;
      if (!weight || weight >= TELLING_TOGETHER) line.withheldFor = from;
      suspects.push(stretch.push(line) - 1);
    } else if (stretch.length === 0) continue;
    else if (isCommon(line.text, match)) stretch.push(line);
    else endStretch();
  }
  endStretch();
  withholdReplaced(lines);
}

function isGutter(prefix: string, text: string): boolean {
  return prefix.length <= gutterOf(text).length || SEARCH_HIT.test(prefix.slice(0, HEAD));
}

function evidenceOf(text: string, { weight, prefix, inSmallFile }: Match): number {
  const source = text.slice(prefix.length).trimStart();
  if (!isGutter(prefix, text))
    return weight >= (inSmallFile ? TELLING_IN_SMALL_FILE : TELLING_IN_TEXT) ? TELLING_TOGETHER : 0;
  if (IMPORT.test(source) && !inSmallFile) return LEAST_WEIGHT;
  if (weight >= TELLING_IN_TEXT * 2) return TELLING_TOGETHER;
  const isValue =
    /\d/.test(source) && (inSmallFile || (weight >= 6 && /[=:].{0,40}\d{3}/.test(source)));
  if (isValue) return TELLING_TOGETHER;
  const own = weight - (source.match(KEYWORDS) ?? []).join("").length;
  return own >= (inSmallFile ? TELLING_ALONE_IN_FILE : TELLING)
    ? TELLING_TOGETHER
    : Math.max(own, 1);
}

/** The exclusion whose secret the text holds, or from one of whose long lines it was cut. */
function pieceOf({ text, isJson }: Line, lookup: Lookup): Exclusion | undefined {
  const secret = isJson ? undefined : lookup.secretIn(text);
  if (secret || text.length < WINDOW) return secret;
  const { exclusion, windows, excluded } = lookup.overlap(text);
  // JSON around a little excluded text is not lost whole: its strings are judged one by one.
  if (isJson)
    return excluded > windows * (text.includes("\\n") ? 0.9 : 0.5) ? exclusion : undefined;
  return excluded >= 4 || excluded * 2 >= windows ? exclusion : undefined;
}

/** A search hit in a permitted file is never taken for part of a stretch, however common it is. */
function isCommon(text: string, match: Match | undefined): boolean {
  const gutter = gutterOf(text);
  if (match) return match.prefix.length <= gutter.length;
  const rest = text.slice(gutter.length);
  return rest.length < WINDOW * 3 && rest.replace(/[^\p{L}\d]/gu, "").length < LEAST_WEIGHT;
}

function isClosing(line: Line | undefined): boolean {
  return line !== undefined && CLOSING.test(line.text.slice(gutterOf(line.text).length));
}

/** A message may end by quoting its source line, and then loses only that. */
function screenQuotation(line: Line, lookup: Lookup): void {
  const match = lookup.match(line.text);
  if (!match?.exclusion || match.weight < TELLING_IN_TEXT) return;
  line.withheldFor = match.exclusion;
  if (line.end - line.start === line.text.length) line.start += match.prefix.length;
}

/** In a diff cut off from its header, what an excluded line replaced is excluded too. */
function withholdReplaced(lines: readonly Line[]): void {
  for (let at = lines.length - 2; at >= 0; at--) {
    const line = lines[at] as Line;
    const next = lines[at + 1] as Line;
    if (next.withheldFor && /^-(?!-- )/.test(line.text) && /^(?:\+|-(?!-- ))/.test(next.text))
      line.withheldFor ??= next.withheldFor;
  }
}
