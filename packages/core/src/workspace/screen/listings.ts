import { basename, posix } from "node:path";
import { type Exclusion, MARKER } from "../markers/exclusion.ts";
import { HEAD, type Line } from "./lines.ts";
import type { Lookup } from "./lookup.ts";
import type { Mention, Mentions } from "./mentions.ts";

/** What listings print before a path. */
const BEFORE_PATH = [
  /^[\s|]*"?$/,
  /^\s*(?:[MADRCUT?! ]{1,2}|[RC]\d+)\s+(?:\S+ -> )?"?$/,
  /^[\s#]*(?:modified|deleted|new file|renamed|copied|typechange|both \w+): /,
  /^\s*(?:(?:create|delete) mode \d+|rename|copy|Only in|Files|Binary files?|==>|Would remove) /,
  // Sizes, counts, modes and hashes: du, wc, git --numstat, ls-tree, sha256sum.
  /^\s*(?:(?:\d[\da-f.,]*[KMGT]?|[a-f][\da-f]{6,}|-|blob|tree)\s+)+"?$/,
  /^[\d\s]*[-dl][-rwxsStT]{9}\S*\s/,
];
const LONG_FORMAT =
  /^[\d\s]*[-dlpscb][-rwxsStT]{9}\S*\s.*?\s(?:\d\d:\d\d\S*|[A-Z][a-z]{2} +\d+ +\d{4})\s+(.+?)(?: -> .*)?$/;
const GRAPH = /\|\s+(?:\d+(?: [-+]*)?|Bin\b.*)$/;
const SHORTENED = /^ \.\.\.(?:\S*\/)([^\s/]+)\s+\|/;
const BRANCHES = /^(?:[\s│├└─]|[|`]-- |\|(?=\s)|- )*/;
const NOT_BARE = /[;={│├└]|\/\S|-- /;
const DETAILS = /^\[[^\]]*\]\s+/;

/** How many lines in a row must end in an inner path before they count as a listing. */
const RUN = 3;

/** Withholds the names inside excluded directories. `listed` is the one that the command lists. */
export function screenListings(
  lines: readonly Line[],
  mentions: Mentions,
  lookup: Lookup,
  listed: Exclusion | undefined,
): void {
  screenPaths(lines, mentions, lookup);
  for (const exclusion of lookup.exclusions) {
    screenOutlines(lines, exclusion, lookup);
    screenBareNames(lines, exclusion, lookup, exclusion === listed);
  }
}

/** One path to a line, as `find`, `du` and git print them, and the headings of `ls -R`. */
function screenPaths(lines: readonly Line[], mentions: Mentions, lookup: Lookup): void {
  let run: Line[] = [];
  for (const [at, line] of lines.entries()) {
    const mention = line.withheldFor || line.kept ? undefined : mentions[at];
    if (mention && mention.before === "" && /^(?:\/[^:]*)?:$/.test(mention.after))
      withholdEntries(lines, at + 1, mention.exclusion, lookup);
    if (mention?.isOutermost) continue;
    if (mention && !line.isSetting && isListed(mention, lookup))
      line.withheldFor = mention.exclusion;
    if (mention?.inside && endsInKnownName(mention, lookup) && !/["'`(=]$/.test(mention.before)) {
      run.push(line);
      if (run.length >= RUN) for (const one of run.slice(-RUN)) one.withheldFor = mention.exclusion;
    } else run = [];
    // `git diff --stat` cuts a long path from the left.
    const name = SHORTENED.exec(line.text.slice(0, HEAD))?.[1];
    if (name && !lookup.isPermittedName(name))
      line.withheldFor ??= lookup.exclusions.find((exclusion) => lookup.hasName(exclusion, name));
  }
}

function endsInKnownName({ exclusion, after }: Mention, lookup: Lookup): boolean {
  return lookup.hasName(exclusion, posix.basename(after.replace(/:$/, "")));
}

function isListed(mention: Mention, lookup: Lookup): boolean {
  const { before, after, inside } = mention;
  if (before === "Only in ") return true;
  if (GRAPH.test(after)) return inside || /[{}]/.test(after + before);
  if (!inside || after.includes("*")) return false;
  // Git quotes a path with unusual letters, and gives them in octal.
  if (/^\s*"$/.test(before)) return /\/\d{3}.*"$/.test(after);
  if (!BEFORE_PATH.some((pattern) => pattern.test(before))) return false;
  // An indented path, or one with blanks in it, is told from prose by the name at its end.
  if (before.trim() !== "" || (before === "" && /^[^\s,;]+$/.test(after))) return true;
  return endsInKnownName(mention, lookup);
}

/** The names on a line of `ls`, in its short or long format. */
function namesOn(text: string): string[] {
  const names = LONG_FORMAT.exec(text)?.slice(1, 2) ?? text.trim().split(/\s{2,}|\t|, /);
  return names.map((name) => name.replace(/^\[? ?'|' ?\]?,?$|[/*@,]$/g, ""));
}

const isFiller = (name: string) => /^(?:\.\.?|total [\d.]+[KMG]?)$/.test(name);

function withholdEntries(
  lines: readonly Line[],
  from: number,
  exclusion: Exclusion,
  lookup: Lookup,
): void {
  const isEntry = (name: string) => isFiller(name) || lookup.hasName(exclusion, name);
  let end = from;
  while (lines[end]?.text && !lines[end]?.text.endsWith(":")) end++;
  // With another heading after it the block is plainly the directory's, even if its files are gone.
  const isWhole = lines[end]?.text === "" && lines[end + 1]?.text.endsWith(":");
  for (const line of lines.slice(from, end)) {
    const text = line.text.slice(0, HEAD);
    if (!isWhole && !LONG_FORMAT.test(text) && !namesOn(text).some(isEntry)) return;
    line.withheldFor = exclusion;
  }
}

function outlineEntry(line: Line | undefined): { depth: number; name: string } {
  const text = line?.text.slice(0, HEAD) ?? "";
  const depth = BRANCHES.exec(text)?.[0].length ?? 0;
  const name = text.slice(depth).replace(DETAILS, "").split(" -> ")[0] ?? "";
  return {
    depth,
    name: name.slice(name.lastIndexOf("/", name.length - 2) + 1).replace(/[/*]$/, ""),
  };
}

/** What `tree` and its kin indent below the directory's name. */
function screenOutlines(lines: readonly Line[], exclusion: Exclusion, lookup: Lookup): void {
  const own = basename(exclusion.directory);
  for (let at = 0; at < lines.length; at++) {
    const text = lines[at]?.text ?? "";
    if (!text.endsWith(own) && !text.endsWith(`${own}/`)) continue;
    const parent = outlineEntry(lines[at]);
    if (parent.name !== own) continue;
    const names: string[] = [];
    for (;;) {
      const { depth, name } = outlineEntry(lines[at + 1 + names.length]);
      if (depth <= parent.depth) break;
      names.push(name);
    }
    // A permitted directory of the same name has entries that the excluded one lacks.
    const known = names.filter((name) => lookup.hasName(exclusion, name)).length;
    const permitted = names.filter((name) => lookup.isPermittedName(name)).length;
    if (known * 2 <= names.length || (known < names.length && permitted === names.length)) continue;
    for (const line of lines.slice(at + 1, at + 1 + names.length)) line.withheldFor = exclusion;
    at += names.length;
  }
}

/** A listing with no heading: a block of lines that hold nothing but names from the directory. */
function screenBareNames(
  lines: readonly Line[],
  exclusion: Exclusion,
  lookup: Lookup,
  isListedByCommand: boolean,
): void {
  let block: Line[] = [];
  let telling = 0;
  let isApart = true;
  const endBlock = (endsApart: boolean) => {
    if (telling >= (isListedByCommand ? 1 : isApart && endsApart ? 2 : Infinity))
      for (const line of block) line.withheldFor = exclusion;
    block = [];
    telling = 0;
  };
  for (const line of lines) {
    const text = line.text.slice(0, HEAD);
    if (line.withheldFor && block.length === 0) continue;
    const names = line.kept || line.isSetting ? [] : bareNamesOn(line, isListedByCommand);
    const isKnown = (name: string) => isFiller(name) || lookup.hasName(exclusion, name);
    if (names.length > 0 && names.every(isKnown)) {
      block.push(line);
      for (const name of names)
        if (name === MARKER) telling += 2;
        else if (!isFiller(name) && !lookup.isPermittedName(name)) telling++;
      continue;
    }
    // Next to other names, or under a heading, the block belongs to some other directory's listing.
    const isProse = text === "" || (text.trim().includes(" ") && !LONG_FORMAT.test(text));
    if (block.length > 0) endBlock(isProse);
    isApart = isProse && !text.endsWith(":");
  }
  endBlock(true);
}

/** In the output of a command that lists the directory, a path or a branch of a tree counts too. */
function bareNamesOn(line: Line, isListedByCommand: boolean): string[] {
  const text = line.text.slice(0, HEAD);
  if (!NOT_BARE.test(text) || LONG_FORMAT.test(text)) return namesOn(text);
  return isListedByCommand ? [outlineEntry(line).name] : [];
}
