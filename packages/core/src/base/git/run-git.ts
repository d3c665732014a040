import { type ProcessOptions, type ProcessResult, runProcess } from "../process/run-process.ts";

/** Settings by which a command that only reads would run a program or write a file. */
const INERT = {
  "core.fsmonitor": "false",
  "diff.autoRefreshIndex": "false",
  "log.showSignature": "false",
  "protocol.allow": "never",
};

/** Variables that would point git at another repository, or change what a pathspec means. */
const REDIRECTING = [
  "GIT_DIR",
  "GIT_WORK_TREE",
  "GIT_INDEX_FILE",
  "GIT_LITERAL_PATHSPECS",
  "GIT_GLOB_PATHSPECS",
  "GIT_NOGLOB_PATHSPECS",
  "GIT_ICASE_PATHSPECS",
];

/** Runs a git command that only reads. Settings go by the environment, where any key is safe. */
export function runGit(
  args: readonly string[],
  { settings, ...options }: ProcessOptions & { readonly settings?: Record<string, string> },
): Promise<ProcessResult> {
  const pairs = Object.entries({ ...INERT, ...settings });
  const env = Object.fromEntries([
    ...REDIRECTING.map((name) => [name, undefined]),
    ...pairs.flatMap(([key, value], index) => [
      [`GIT_CONFIG_KEY_${index}`, key],
      [`GIT_CONFIG_VALUE_${index}`, value],
    ]),
    ["GIT_CONFIG_COUNT", `${pairs.length}`],
    ["GIT_NO_LAZY_FETCH", "1"],
    ["GIT_ALLOW_PROTOCOL", ""],
    ["LC_ALL", "C"],
    ...Object.entries(options.env ?? {}),
  ]);
  return runProcess(["git", "--no-pager", "--no-optional-locks", ...args], { ...options, env });
}
