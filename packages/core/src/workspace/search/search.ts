import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, posix, sep } from "node:path";
import { ripgrep } from "../../base/process/ripgrep.ts";
import { clip } from "../../base/text/bytes.ts";
import { globMatcher } from "../../base/text/glob.ts";
import { UserError } from "../../base/user-error.ts";
import type { Exclusions } from "../markers/exclusion.ts";
import { scopeOf } from "./search-scope.ts";

export { reachesExclusion, skippedFrom } from "./search-scope.ts";

/** Above what any host shows of one line. */
const LINE_BYTES = 8192;
/** Matching in JavaScript backtracks, at a cost that grows with each wildcard. */
const MOST_WILDCARDS = 8;

interface Query {
  readonly pattern: string;
  /** Absolute. */
  readonly path: string;
  readonly limit: number;
  readonly signal?: AbortSignal | undefined;
}

export interface GrepQuery extends Query {
  readonly include?: string | undefined;
  readonly literal?: boolean | undefined;
  readonly ignoreCase?: boolean | undefined;
  readonly context?: number | undefined;
  /** Whether to search dot files. True unless set. */
  readonly hidden?: boolean | undefined;
}

export interface GlobQuery extends Query {
  /** Whether dot files count. If unset, one counts when the pattern matches it. */
  readonly hidden?: boolean | undefined;
}

export interface GrepHit {
  readonly path: string;
  /** One-based. */
  readonly line: number;
  /** Without its line ending. */
  readonly text: string;
  readonly isContext: boolean;
  /** Of the line in its file, in bytes. */
  readonly offset: number;
  readonly submatches: readonly { text: string; start: number; end: number }[];
}

export interface Results<Hit> {
  readonly hits: readonly Hit[];
  /** There are more permitted hits than the limit. */
  readonly truncated: boolean;
}

/** ripgrep gives `bytes`, in base64, for whatever is not UTF-8. */
type Data = { text: string } | { bytes: string };

type Message =
  | { type: "begin"; data: { path: Data } }
  | { type: "end" | "summary" }
  | {
      type: "match" | "context";
      data: {
        lines: Data;
        line_number: number;
        absolute_offset: number;
        submatches: { match: Data; start: number; end: number }[];
      };
    };

const textOf = (data: Data): string =>
  "text" in data ? data.text : Buffer.from(data.bytes, "base64").toString();

const flag = (wanted: unknown, ...args: string[]): string[] => (wanted ? args : []);

/** ripgrep never matches a leading "./". */
const globFlag = (glob: string): string => `--glob=${glob.replace(/^(!?)(?:\.\/)+/, "$1")}`;

/** Searches contents outside excluded directories. A bad pattern or path throws a UserError. */
export async function grep(query: GrepQuery, exclusions: Exclusions): Promise<Results<GrepHit>> {
  const { pattern, include, hidden = true, limit, signal } = query;
  const context = Math.max(0, Math.trunc(query.context ?? 0));
  const { cwd, target, pruning, admit } = await scopeOf(query.path, exclusions);
  const args = [
    "--json",
    ...flag(hidden, "--hidden"),
    ...flag(query.literal, "--fixed-strings"),
    ...flag(query.ignoreCase, "--ignore-case"),
    ...flag(context, `--context=${context}`),
    ...(include ? [globFlag(include)] : []),
    ...pruning,
    ...["--", pattern, target],
  ];
  const hits: GrepHit[] = [];
  let matches = 0;
  let path: string | undefined;
  const truncated = await ripgrep({ args, cwd, separator: "\n", signal }, (record) => {
    const message: Message = JSON.parse(record);
    if (message.type === "begin") path = admit(textOf(message.data.path));
    if (!path || (message.type !== "match" && message.type !== "context")) return true;
    const isContext = message.type === "context";
    if (!isContext && ++matches > limit) return false;
    const { lines, line_number, absolute_offset, submatches } = message.data;
    hits.push({
      path,
      line: line_number,
      text: clip(textOf(lines).replace(/\r?\n$/, ""), LINE_BYTES),
      isContext,
      offset: absolute_offset,
      submatches: submatches
        .filter(({ end }) => end <= LINE_BYTES)
        .map(({ match, start, end }) => ({ text: textOf(match), start, end })),
    });
    return true;
  });
  return { hits: truncated ? withoutStrayContext(hits, context) : hits, truncated };
}

/** Drops the lines that lead up to the first match past the limit. */
function withoutStrayContext(hits: readonly GrepHit[], context: number): GrepHit[] {
  const index = hits.findLastIndex((hit) => !hit.isContext);
  const last = hits[index];
  return hits.filter(
    (hit, at) => at <= index || (hit.path === last?.path && hit.line <= last.line + context),
  );
}

/** Lists files by ripgrep's rules: a name that the pattern matches wins over .gitignore. */
export function glob(query: GlobQuery, exclusions: Exclusions): Promise<Results<string>> {
  const args = [
    ...flag(query.hidden, "--hidden"),
    globFlag(query.pattern),
    ...flag(query.hidden === false, "--glob=!**/.*"),
  ];
  return list(query, exclusions, { args, select: (name) => [name] });
}

/**
 * Lists by the rules of `fd`: .gitignore always holds, a pattern without capitals ignores
 * case, and directories match too, with a trailing separator. Unlike fd, it omits links and
 * directories that hold no file.
 */
export async function find(query: Query, exclusions: Exclusions): Promise<Results<string>> {
  const pattern = query.pattern.replace(/^(?:\.\/)+/, "") || "*";
  if ((pattern.match(/\*+/g)?.length ?? 0) > MOST_WILDCARDS)
    throw new UserError(`The pattern has over ${MOST_WILDCARDS} wildcards. Use a simpler one.`);
  const matches = globMatcher([pattern], {
    dot: true,
    basename: !pattern.includes("/"),
    nocase: pattern === pattern.toLowerCase(),
    noextglob: true,
    nonegate: true,
  });
  const base = isAbsolute(pattern) ? query.path.replaceAll(sep, "/") : "";
  const seen = new Set(["."]);
  const select = (file: string) => {
    const names: string[] = [];
    for (let name = file; !seen.has(name); name = posix.dirname(name)) {
      if (name !== file) seen.add(name);
      if (matches(base ? posix.join(base, name) : name))
        names.unshift(name === file ? name : `${name}/`);
    }
    return names;
  };
  const args = ["--hidden", ...flag(!isInRepository(query.path), "--no-require-git")];
  return list(query, exclusions, { args, select });
}

const isInRepository = (path: string): boolean =>
  existsSync(join(path, ".git")) || (path !== dirname(path) && isInRepository(dirname(path)));

async function list(
  { path, limit, signal }: Query,
  exclusions: Exclusions,
  lister: { args: readonly string[]; select(file: string): string[] },
): Promise<Results<string>> {
  const { cwd, target, pruning, admit } = await scopeOf(path, exclusions);
  const args = ["--files", "--null", "--path-separator=/", ...lister.args, ...pruning, target];
  const hits: string[] = [];
  const truncated = await ripgrep({ args, cwd, separator: "\0", signal }, (record) => {
    hits.push(...lister.select(record.slice("./".length)).flatMap((name) => admit(name) ?? []));
    return hits.length <= limit;
  });
  return { hits: hits.slice(0, limit), truncated };
}
