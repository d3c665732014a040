import { readdirSync } from "node:fs";
import { relative, sep } from "node:path";
import {
  type Desk,
  type Found,
  type Plan,
  resolvePath,
  type Search,
  type ToolCall,
  type ToolResult,
} from "@cleardesk/core";
import { PREFIX } from "../host/tools.ts";
import type { HostCall } from "./call.ts";

/* The Linux and macOS builds list and search only by shell, which strict mode restricts. */

const LONGEST_LINE = 500;
const MOST_CHARACTERS = 25_000;
const MOST_NAMES = 500;

const string = (description: string) => ({ type: "string", description });
const PATH = string("Default: the working directory");
const LIMIT = { type: "integer", minimum: 1 };

const tool = (name: string, description: string, properties: object) => ({
  name,
  description,
  parameters: { type: "object", properties, required: "pattern" in properties ? ["pattern"] : [] },
});

export const SEARCH_TOOLS = [
  tool("grep", "Search the contents of files. Needs no consent, unlike the shell.", {
    pattern: string("A regular expression"),
    path: PATH,
    glob: string("Only files that match, as in *.ts"),
    ignoreCase: { type: "boolean" },
    context: { type: "integer", description: "Lines around each match" },
    limit: LIMIT,
  }),
  tool("find", "Find files by name. Needs no consent, unlike the shell.", {
    pattern: string("A glob, as in src/**/*.ts"),
    path: PATH,
    limit: LIMIT,
  }),
  tool("ls", "List a directory.", { path: PATH }),
];

/** The plan's idle tools, and these too while the model can use its shell. */
export async function idleTools(desk: Desk, session: string, plan: Plan): Promise<Set<string>> {
  // With `lastWords` the answer does not touch the disk, which the plan has just read.
  const { needsFileTools } = await desk.inspect({ session, lastWords: "" });
  const searches = needsFileTools ? [] : SEARCH_TOOLS.map(({ name }) => PREFIX + name);
  return new Set([...plan.idleTools, ...searches]);
}

/** What the user's permission rules say of reading each path. They bind these tools too. */
export async function mayRead(call: HostCall, paths: readonly string[]) {
  const reads = paths.map((file_path) => ({ tool: "Read", input: { file_path } }));
  return (await call.ask("check", reads)).map(({ decision }) => decision);
}

/** Takes the arguments of our tools, and of the Grep and Glob that other builds have. */
function searchOf({ tool, input }: ToolCall, signal: AbortSignal): Search {
  const isGrep = /grep$/i.test(tool);
  const limit = Math.floor(Number(input.limit ?? input.head_limit)) || (isGrep ? 100 : MOST_NAMES);
  const query = {
    pattern: String(input.pattern ?? ""),
    path: String(input.path),
    limit: Math.max(1, limit),
    signal,
    always: tool.startsWith(PREFIX),
  };
  if (!isGrep) return { kind: tool === "Glob" ? "glob" : "find", ...query };
  return {
    kind: "grep",
    ...query,
    include: typeof input.glob === "string" ? input.glob : undefined,
    ignoreCase: (input.ignoreCase ?? input["-i"]) === true,
    context: Number(input.context ?? input["-C"] ?? input["-A"] ?? input["-B"]) || 0,
  };
}

/** Answers a search or a listing. Gives nothing where the host's own search is safe. */
export async function runSearch(
  desk: Desk,
  call: HostCall,
  toolCall: ToolCall,
): Promise<ToolResult | undefined> {
  if (toolCall.tool === `${PREFIX}ls`)
    return { text: list(resolvePath(String(toolCall.input.path), call.origin.cwd)) };
  const found = await (await desk.search(call.id, searchOf(toolCall, call.signal)))?.();
  return (
    found && { text: [await formatHits(call, found), found.note].filter(Boolean).join("\n\n") }
  );
}

function list(directory: string): string {
  const names = readdirSync(directory, { withFileTypes: true })
    .map((entry) => entry.name + (entry.isDirectory() ? "/" : ""))
    .sort();
  const more = names.length > MOST_NAMES ? [`[${names.length - MOST_NAMES} more. Use find.]`] : [];
  return [...names.slice(0, MOST_NAMES), ...more].join("\n") || "The directory is empty.";
}

async function formatHits(call: HostCall, found: Found): Promise<string> {
  const hits =
    found.kind === "files"
      ? found.hits.map((path) => ({ path, rest: path.endsWith(sep) ? "/" : "" }))
      : found.hits.map(({ path, line, text, isContext }) => {
          const mark = isContext ? "-" : ":";
          const cut = text.length > LONGEST_LINE ? "…" : "";
          return {
            path,
            rest: mark + line + mark + text.slice(0, LONGEST_LINE).toWellFormed() + cut,
          };
        });
  const paths = [...new Set(hits.map(({ path }) => path))];
  const decisions = await mayRead(call, paths);
  const denied = new Set(paths.filter((_, at) => decisions[at] === "deny"));
  const text = hits
    .filter(({ path }) => !denied.has(path))
    .map(({ path, rest }) => relative(call.origin.cwd, path).replaceAll(sep, "/") + rest)
    .join("\n");
  const end = text.length > MOST_CHARACTERS ? text.lastIndexOf("\n", MOST_CHARACTERS) : undefined;
  return [
    text.slice(0, end) || (found.kind === "files" ? "No files found" : "No matches found"),
    (found.truncated || end) && "[There is more. Narrow the pattern or the path.]",
    denied.size > 0 && "[Files that the user's permission rules deny were left out.]",
  ]
    .filter(Boolean)
    .join("\n\n");
}
