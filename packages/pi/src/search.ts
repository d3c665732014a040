import { relative, sep } from "node:path";
import type { Found, Input, Search } from "@cleardesk/core";

/* The defaults and the layout of Pi 1.11.0's own `grep` and `find`. */

const LONGEST_LINE = 500;
const MOST_CHARACTERS = 50_000;

export function searchOf(tool: "grep" | "find", input: Input): Search {
  const limit = Math.max(1, Math.floor(Number(input.limit ?? (tool === "grep" ? 100 : 1000))));
  const query = { pattern: String(input.pattern ?? ""), path: String(input.path || "."), limit };
  if (tool === "find") return { kind: "find", ...query };
  const include = typeof input.glob === "string" ? input.glob : undefined;
  return {
    kind: "grep",
    ...query,
    include,
    literal: input.literal === true,
    ignoreCase: input.ignoreCase === true,
    context: Number(input.context) || 0,
  };
}

export const formatFound = (found: Found): string =>
  [formatHits(found), found.note].filter(Boolean).join("\n\n");

function formatHits(found: Found): string {
  const name = (path: string) =>
    relative(found.directory, path).replaceAll(sep, "/") + (path.endsWith(sep) ? "/" : "");
  const lines =
    found.kind === "files"
      ? found.hits.map(name)
      : found.hits.map(({ path, line, text, isContext }) => {
          const mark = isContext ? "-" : ":";
          const shown =
            text.length > LONGEST_LINE
              ? `${text.slice(0, LONGEST_LINE).toWellFormed()}... [truncated]`
              : text;
          return `${name(path)}${mark}${line}${mark} ${shown}`;
        });
  if (lines.length === 0)
    return found.kind === "files" ? "No files found matching pattern" : "No matches found";
  const text = lines.join("\n");
  if (text.length > MOST_CHARACTERS)
    return `${text.slice(0, text.lastIndexOf("\n", MOST_CHARACTERS))}\n\n[Output cut at 50 KB. Refine the pattern.]`;
  return found.truncated
    ? `${text}\n\n[Limit reached. Raise \`limit\` for more, or refine the pattern.]`
    : text;
}
