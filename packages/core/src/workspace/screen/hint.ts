import { resolve } from "node:path";
import { isWithin, LONGEST_PATH, nameOf, realPath } from "../../base/files/paths.ts";
import { FOREIGN_PATH } from "../../base/logs/positions.ts";
import type { Exclusion } from "../markers/exclusion.ts";
import type { MentionFinder } from "./mentions.ts";

/** Where a text came from, if known. It only ever adds to what the text itself gives away. */
export interface Hint {
  readonly command?: string | undefined;
  readonly cwd?: string | undefined;
  /** Looks only for the lines of excluded files, and not for their names. */
  readonly linesOnly?: boolean;
}

const MOST_PATHS = 20;
const LEADING_CD = /^\s*cd\s+(?:"([^"]+)"|'([^']+)'|([^\s;&|]+))\s*(?:&&|;)/;
const WORD = /(?:"[^"]*"|'[^']*'|[^\s;&|<>()"'])+/g;
const PRINTS_FILES = /^(?:cat|head|tail|nl|tac|bat)$/;
const LISTS = /^(?:ls|dir|tree|find|fd|du|eza|ls-tree|ls-files)$/;

const wordsOf = (command: string) =>
  (command.match(WORD) ?? []).map((word) => word.replace(/["']/g, ""));

/** The directory to which the output's paths are relative. */
export function directoryOf({ command = "", cwd = "." }: Hint, root: string): string {
  const [, double, single, bare] = LEADING_CD.exec(command) ?? [];
  return resolve(root, cwd, double ?? single ?? bare ?? ".");
}

/** The paths in dependencies that the command names, absolute and with their links resolved. */
export const dependenciesIn = (hint: Hint, root: string): string[] =>
  wordsOf(hint.command ?? "")
    .filter((word) => /[./]/.test(word) && word.length < LONGEST_PATH)
    .slice(0, MOST_PATHS)
    .map((word) => realPath(resolve(directoryOf(hint, root), word)))
    .filter((path) => FOREIGN_PATH.test(isWithin(path, root) ? nameOf(path, root) : path));

/** The exclusion whose files the command prints. The index may never have seen those versions. */
export function printedBy(command: string, finder: MentionFinder): Exclusion | undefined {
  const [first = "", ...rest] = command.replace(LEADING_CD, "").split("|");
  const [program = "", ...args] = wordsOf(first);
  if (PRINTS_FILES.test(program) && !/[;&>\n]/.test(first + rest.join(""))) {
    const files = args.filter((word) => !/^[-+\d]/.test(word)).map((word) => finder.over(word));
    if (files.every(Boolean)) return files[0];
  }
  const words = wordsOf(command);
  if (!words.includes("git") || !words.some((word) => /^(?:show|cat-file)$/.test(word)))
    return undefined;
  for (const word of words) {
    const mention = finder.find(word);
    if (mention?.before.endsWith(":") && /^(?:\/|$)/.test(mention.after)) return mention.exclusion;
  }
  return undefined;
}

/** The exclusion whose names the command lists. */
export function listedBy(command: string, finder: MentionFinder): Exclusion | undefined {
  const words = wordsOf(command.replace(LEADING_CD, ""));
  const program = words.findIndex((word) => LISTS.test(word));
  if (program < 0) return undefined;
  const named = words.slice(program + 1).map((word) => finder.over(word));
  return named.find(Boolean) ?? finder.here;
}
