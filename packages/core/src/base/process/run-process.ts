import { resolve } from "node:path";
import { setTimeout as delay, setImmediate as nextTurn } from "node:timers/promises";
import { execa } from "execa";
import { onExit } from "signal-exit";
import { CappedText } from "./capped-text.ts";
import { endTree, HAS_GROUPS, killTree } from "./end-tree.ts";

export type ProcessStatus = "passed" | "failed" | "timed-out" | "cancelled" | "could-not-start";

export interface ProcessOptions {
  readonly cwd: string;
  /** Two minutes unless given. */
  readonly timeoutMs?: number | undefined;
  /** How much of `output`, and of `stdout`, is kept: 4 MiB unless given. */
  readonly maxBytes?: number | undefined;
  readonly signal?: AbortSignal | undefined;
  /** Laid over the host's environment. `undefined` removes a variable. */
  readonly env?: Readonly<Record<string, string | undefined>> | undefined;
  /** Names not to inherit: they would let the program drive the host or use its accounts. */
  readonly secretVariables?: RegExp | undefined;
  /** Of the output: UTF-8 unless given. `latin1` keeps each byte as one character. */
  readonly encoding?: "utf8" | "latin1" | undefined;
  /** Standard input, which is otherwise empty. */
  readonly input?: string | undefined;
  /** Receives both streams as they arrive, uncapped and unscreened. Must not throw. */
  readonly onOutput?: ((chunk: string) => void) | undefined;
}

export interface ProcessResult {
  readonly status: ProcessStatus;
  /** Present when the process ended by itself. */
  readonly exitCode?: number;
  /** Both streams, in order of arrival. */
  readonly output: string;
  readonly stdout: string;
  /** Whether the middle of the output was dropped. */
  readonly truncated: boolean;
  /** Why there is no exit code. */
  readonly reason?: string;
}

type Ending = Pick<ProcessResult, "status" | "exitCode" | "reason">;

const CANCELLED: Ending = { status: "cancelled", reason: "cancelled" };

/** How long the pipes may stay open after the exit: a daemon can hold them for ever. */
const DRAIN_MS = 500;

/** Runs a program without a shell. Whatever happens to it is a result, never an exception. */
export async function runProcess(
  argv: readonly string[],
  options: ProcessOptions,
): Promise<ProcessResult> {
  const { maxBytes = 4 * 2 ** 20, signal, onOutput } = options;
  const output = new CappedText(maxBytes);
  const stdout = new CappedText(maxBytes);
  const collect = (chunk: string, isStdout: boolean) => {
    output.add(chunk);
    if (isStdout) stdout.add(chunk);
    onOutput?.(chunk);
  };
  const ending = signal?.aborted
    ? CANCELLED
    : await supervise(argv, options, collect).catch(couldNotStart);
  return { ...ending, output: `${output}`, stdout: `${stdout}`, truncated: output.truncated };
}

async function supervise(
  [program = "", ...args]: readonly string[],
  {
    cwd,
    timeoutMs = 120_000,
    signal,
    env,
    secretVariables,
    input,
    encoding = "utf8",
  }: ProcessOptions,
  collect: (chunk: string, isStdout: boolean) => void,
): Promise<Ending> {
  const inherited = Object.entries(process.env).filter(([name]) => !secretVariables?.test(name));
  const variables = { ...Object.fromEntries(inherited), ...env };
  const child = execa(program, args, {
    cwd,
    env: variables,
    extendEnv: false,
    detached: HAS_GROUPS,
    buffer: false,
    reject: false,
    ...(input === undefined ? { stdin: "ignore" } : { input }),
  });
  const { pid } = child;
  if (pid === undefined) return couldNotStart(await child);
  child.stdout.setEncoding(encoding).on("data", (chunk: string) => collect(chunk, true));
  child.stderr.setEncoding("utf8").on("data", (chunk: string) => collect(chunk, false));

  let settle: (ending: Ending) => void = () => {};
  const settled = new Promise<Ending>((done) => {
    settle = done;
  });
  const cancel = () => settle(CANCELLED);
  const timeout: Ending = { status: "timed-out", reason: `timed out after ${timeoutMs / 1000} s` };
  const timer = setTimeout(settle, timeoutMs, timeout);
  const forgetExit = onExit(() => killTree(pid));
  signal?.addEventListener("abort", cancel);
  child.once("exit", (exitCode, killer) =>
    settle(
      exitCode === null
        ? { status: "failed", reason: `ended by ${killer}` }
        : { status: exitCode === 0 ? "passed" : "failed", exitCode },
    ),
  );

  const ending = await settled;
  clearTimeout(timer);
  signal?.removeEventListener("abort", cancel);
  if (ending === timeout || ending === CANCELLED) await endTree(pid);
  forgetExit();
  // The extra turn reads what is already in the pipes, even if a busy host made the timer late.
  await Promise.race([child, delay(DRAIN_MS, undefined, { ref: false }).then(() => nextTurn())]);
  child.stdout.destroy();
  child.stderr.destroy();
  // On Windows, execa hands a program that it cannot find to cmd.exe, which starts and then fails.
  const mayBeMissing = process.platform === "win32" && ending.status === "failed";
  if (mayBeMissing && !(await isInstalled(program, cwd, variables)))
    return couldNotStart({ message: `spawn ${program} ENOENT` });
  return ending;
}

/** Looks where Windows does: in the working directory, then along the path. */
async function isInstalled(program: string, cwd: string, env: NodeJS.ProcessEnv): Promise<boolean> {
  const { default: which } = await import("which");
  const path = Object.entries(env).findLast(([name]) => name.toUpperCase() === "PATH")?.[1] ?? "";
  const find = (name: string) => which(name, { path, nothrow: true });
  return Boolean((await find(resolve(cwd, program))) ?? (await find(program)));
}

function couldNotStart(cause: unknown): Ending {
  const { originalMessage, message } = cause as { originalMessage?: string; message?: string };
  return { status: "could-not-start", reason: originalMessage || message || "unknown cause" };
}
