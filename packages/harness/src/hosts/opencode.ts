import { join } from "node:path";
import type { Tools } from "../provider/calls.ts";
import type { PrintRun } from "./driver.ts";
import { writeFiles } from "./project.ts";

/* What both OpenCodes have in common. */

export const OFFLINE = {
  OPENCODE_DISABLE_MODELS_FETCH: "1",
  OPENCODE_DISABLE_AUTOUPDATE: "1",
  OPENCODE_DISABLE_FREE_MODELS: "1",
  OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
  OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
};

export function shortcuts(home: string): Record<string, string> {
  writeFiles(home, { "no-models.json": "{}" });
  return {
    // Each project otherwise goes through the built-in list of public models, and uses none of them.
    OPENCODE_MODELS_PATH: join(home, "no-models.json"),
    // A host that lives for seconds spends more on optimizing its code than it gets back.
    BUN_JSC_useFTLJIT: "0",
    BUN_JSC_thresholdForOptimizeSoon: "10000",
    BUN_JSC_thresholdForOptimizeAfterWarmUp: "10000",
    BUN_JSC_thresholdForOptimizeAfterLongWarmUp: "10000",
  };
}

export const SEARCH_TOOLS: Pick<Tools, "grep" | "glob"> = {
  grep: (pattern, where) => ({ name: "grep", args: { pattern, ...where } }),
  glob: (pattern, where) => ({ name: "glob", args: { pattern, ...where } }),
};

export const FACTS = {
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
