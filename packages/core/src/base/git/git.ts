import { devNull } from "node:os";
import type { ProcessOptions } from "../process/run-process.ts";
import { clip } from "../text/bytes.ts";
import { UserError } from "../user-error.ts";

const LARGEST_OUTPUT = 2 ** 28;
const ERROR_BYTES = 500;

/** Settings by which a command that only reads would run a program or write a file. */
const INERT = {
  "core.fsmonitor": "false",
  "core.hooksPath": devNull,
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

export interface GitOptions extends ProcessOptions {
  readonly settings?: Readonly<Record<string, string>>;
  /** Puts git's own message in errors. It may name an excluded file, so it is off by default. */
  readonly quotesErrors?: boolean;
}

/** Runs git in one directory, for commands that leave the repository as it is. */
export class Git {
  readonly #options: GitOptions;

  constructor(options: GitOptions) {
    this.#options = options;
  }

  with(options: Partial<GitOptions>): Git {
    return new Git({ ...this.#options, ...options });
  }

  /** Git's complete output. Throws a UserError if git fails. */
  async text(...args: string[]): Promise<string> {
    const { settings, quotesErrors, env, ...options } = this.#options;
    // Its libraries are a hundred files, which would slow every start of the host.
    const { runProcess } = await import("../process/run-process.ts");
    const { status, stdout, output, truncated, reason } = await runProcess(
      ["git", "--no-pager", "--no-optional-locks", ...args],
      { maxBytes: LARGEST_OUTPUT, ...options, env: { ...environment(settings), ...env } },
    );
    if (status === "passed" && !truncated) return stdout;
    const failed = `git ${args[0]} failed in ${options.cwd}`;
    if (status === "could-not-start") throw new UserError(`${failed} (${reason}). Install git.`);
    if (truncated) throw new UserError(`${failed}: its output is too large. Ask for less.`);
    const cause = reason ?? (quotesErrors && /^(?:fatal|error): (.*)/m.exec(output)?.[1]);
    throw new UserError(
      cause ? `${failed}: ${clip(cause, ERROR_BYTES)}` : `${failed}. Check \`git status\` there.`,
    );
  }

  /** The entries that a command prints under `-z`. */
  async entries(...args: string[]): Promise<string[]> {
    return (await this.text(...args)).split("\0").filter(Boolean);
  }

  /** Git's one-line answer, or undefined where it has none. */
  answer(...args: string[]): Promise<string | undefined> {
    return this.text(...args).then(
      (output) => output.replace(/\n$/, ""),
      () => undefined,
    );
  }
}

/** Settings go by the environment, where any key is safe. */
function environment(settings: GitOptions["settings"]): Record<string, string | undefined> {
  const pairs = Object.entries({ ...INERT, ...settings });
  return Object.fromEntries([
    ...REDIRECTING.map((name) => [name, undefined]),
    ...pairs.flatMap(([key, value], index) => [
      [`GIT_CONFIG_KEY_${index}`, key],
      [`GIT_CONFIG_VALUE_${index}`, value],
    ]),
    ["GIT_CONFIG_COUNT", `${pairs.length}`],
    ["GIT_NO_LAZY_FETCH", "1"],
    ["GIT_ALLOW_PROTOCOL", ""],
    ["LC_ALL", "C"],
  ]);
}
