import type { Tools } from "../provider/calls.ts";
import type { HostDriver, PrintRun } from "./driver.ts";

/* What both OpenCodes have in common. */

export const OFFLINE = {
  OPENCODE_DISABLE_MODELS_FETCH: "1",
  OPENCODE_DISABLE_AUTOUPDATE: "1",
  OPENCODE_DISABLE_FREE_MODELS: "1",
  OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
  OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
};

export const SEARCH_TOOLS: Pick<Tools, "grep" | "glob"> = {
  grep: (pattern, where) => ({ name: "grep", args: { pattern, ...where } }),
  glob: (pattern, where) => ({ name: "glob", args: { pattern, ...where } }),
};

export const FACTS: HostDriver["facts"] = {
  commandFolder: ".opencode/commands",
  builtInCommand: "review",
  searchesByDefault: true,
};

export const TITLE_PROMPT = /^(You are a title generator|You name conversations so the user)/m;

export const localServer = (command: string[]) => ({ type: "local", command });

/** `--file` takes every word after it, so it goes last. */
export const runArguments = ({ text, command, files = [] }: PrintRun): string[] => [
  ...(command ? ["--command", command] : []),
  ...(text ? [text] : []),
  ...files.flatMap((file) => ["--file", file]),
];
