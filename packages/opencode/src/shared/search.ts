import type { Found, Input, Search } from "@cleardesk/core";

const DEFAULT_LIMIT = 100;
const LONGEST_LINE = 2000;

/** The search that a call to OpenCode's `grep` or `glob` asks for. */
export function searchOf(tool: string, input: Input, hidden?: boolean): Search {
  const query = {
    pattern: String(input.pattern ?? ""),
    path: String(input.path ?? "."),
    limit: Number(input.limit) || DEFAULT_LIMIT,
  };
  if (tool === "glob") return { kind: "glob", ...query, hidden };
  const include = typeof input.include === "string" ? input.include : undefined;
  return {
    kind: "grep",
    ...query,
    include,
    literal: input.literal === true,
    ignoreCase: input.caseSensitive === false,
  };
}

/**
 * The same call, made to match no file. The host still runs it, at no cost, so that its own
 * permission rules and path checks hold for a search that we answer.
 */
export const matchingNothing = (tool: string): Input =>
  tool === "glob" ? { pattern: "!*" } : { include: "!*" };

/** What the terminal shows of a search. */
export const metadataOf = ({ kind, hits, truncated }: Found) => ({
  [kind === "lines" ? "matches" : "count"]: hits.length,
  truncated,
});

export const formatFound = (found: Found): string =>
  [formatHits(found), found.note].filter(Boolean).join("\n\n");

/** In the layout of the host's own tools. */
function formatHits(found: Found): string {
  const count = found.hits.length;
  if (count === 0) return found.kind === "lines" ? "No matches found" : "No files found";
  const lines =
    found.kind === "files"
      ? [...found.hits]
      : found.hits.flatMap(({ path, line, text }, at) => [
          ...(path === found.hits[at - 1]?.path
            ? []
            : [at === 0 ? `Found ${count} matches` : "", `${path}:`]),
          `  Line ${line}: ${text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE).toWellFormed()}...` : text}`,
        ]);
  if (found.truncated)
    lines.push("", `(Only the first ${count} results are shown. Narrow the path or pattern.)`);
  return lines.join("\n");
}
