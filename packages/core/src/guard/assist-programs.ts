import type { RunProgram } from "@cleardesk/assist";
import { fairShare } from "../base/collections/fair-share.ts";
import { byteLength, clip } from "../base/text/bytes.ts";
import type { MarkerEntry } from "../config/schema.ts";
import type { Exclusions } from "../workspace/markers/exclusion.ts";

/* The project's programs that Assist may run: its TypeScript, and a marker's `assist` command. */

const COMMAND_TIMEOUT_MS = 30_000;
/** Starts like a name, so that no program can take it for an option or a response file. */
const SYMBOL = /^[\p{L}_$][\p{L}\d_$.:#*-]{0,299}$/u;

export interface LibraryOptions {
  readonly exclusions: Exclusions;
  readonly markers: readonly MarkerEntry[];
  /** Whether the project's config may run commands. */
  readonly trusted: boolean;
  readonly signal?: AbortSignal | undefined;
  /** From the host's profile. */
  readonly secretVariables?: RegExp | undefined;
}

export interface LibraryAnswer {
  /** At most 2,000 bytes. */
  readonly text: string;
  /** False for `MISSING_ASSIST`. */
  readonly found: boolean;
}

export interface AssistCommand {
  readonly name: string;
  readonly command: readonly string[];
}

/** The project's own TypeScript is the project's code, so it runs only under trust. */
export function compilerRunner({ exclusions, trusted, signal, secretVariables }: LibraryOptions) {
  const run: RunProgram = async (argv, given) => {
    const { runProcess } = await import("../base/process/run-process.ts");
    const limits = { timeoutMs: COMMAND_TIMEOUT_MS, signal, secretVariables };
    const { status, stdout } = await runProcess(argv, {
      cwd: exclusions.root,
      ...limits,
      ...given,
    });
    return status === "passed" ? stdout : undefined;
  };
  return trusted ? run : undefined;
}

export async function askCommand(
  { name, command }: AssistCommand,
  symbol: string | undefined,
  { exclusions, trusted, signal, secretVariables }: LibraryOptions,
): Promise<LibraryAnswer> {
  const failed = (why: string) => ({ text: `${name}: its assist command ${why}.`, found: false });
  if (!trusted) return failed("runs only once the project is trusted");
  if (symbol && !SYMBOL.test(symbol)) return failed("takes only a name, such as Order.status");
  const { runProcess } = await import("../base/process/run-process.ts");
  const { status, exitCode, reason, stdout } = await runProcess(
    symbol ? [...command, symbol] : command,
    {
      cwd: exclusions.root,
      timeoutMs: COMMAND_TIMEOUT_MS,
      maxBytes: 2 ** 16,
      signal,
      secretVariables,
    },
  );
  // What a failing generator prints may quote its source, so only the ending is passed on.
  if (status !== "passed") return failed(`gave no answer (${reason ?? `exit code ${exitCode}`})`);
  return stdout.trim() ? { text: stdout.trim(), found: true } : failed("printed nothing");
}

/** Joins answers within a limit. What a short one leaves unused goes to the longer ones. */
export function joinAnswers(answers: readonly LibraryAnswer[], limit: number): string {
  const sizes = answers.map(({ text }) => byteLength(text) + 1);
  const each = Math.min(fairShare(sizes, limit + 1), limit + 1);
  return clip(answers.map(({ text }) => clip(text, each - 1)).join("\n"), limit);
}
