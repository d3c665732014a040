import { execa } from "execa";
import { endTree, HAS_GROUPS } from "../../base/process/end-tree.ts";
import { UserError } from "../../base/user-error.ts";
import type { MarkerEntry } from "../../config/schema.ts";
import { applyMarkers, keepMarkers } from "./maintain.ts";
import { Markers } from "./markers.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

export interface GeneratorCommand {
  readonly command: readonly string[];
  readonly timeoutSeconds?: number | undefined;
  /** Sends the command's standard output to standard error, to leave room for a report. */
  readonly keepsStdoutClear: boolean;
}

/**
 * Runs a command on this process's terminal with the markers applied, and restores them however it
 * ends. Returns what went wrong. It takes over the process's signals, so it is not for a host.
 */
export async function runGenerator(
  root: string,
  configured: readonly MarkerEntry[],
  generator: GeneratorCommand,
): Promise<string[]> {
  await applyMarkers(root, configured);
  const faults: string[] = [];
  const stop = new AbortController();
  // These stay until the markers are back, so that a second Ctrl+C cannot cut the restoring short.
  const interrupt = (signal: string) => stop.abort(`was stopped by ${signal}`);
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    await keepMarkers(new Markers(root), configured, async () => {
      const fault = stop.signal.reason ?? (await run(generator, stop));
      if (fault) faults.push(`${generator.command[0]} ${fault}.`);
    });
  } catch (error) {
    if (!UserError.is(error)) throw error;
    faults.push(error.message);
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
  return faults;
}

async function run(
  { command: [program = "", ...args], timeoutSeconds, keepsStdoutClear }: GeneratorCommand,
  stop: AbortController,
): Promise<string | undefined> {
  const child = execa(program, args, {
    stdio: ["inherit", keepsStdoutClear ? 2 : "inherit", "inherit"],
    // The whole tree must end first: a surviving child could wipe the directory again.
    detached: HAS_GROUPS,
    cleanup: false,
    reject: false,
  });
  const { pid } = child;
  if (pid === undefined) return `could not start (${(await child).originalMessage})`;
  if (timeoutSeconds)
    setTimeout(
      () => stop.abort(`timed out after ${timeoutSeconds} s`),
      timeoutSeconds * 1000,
    ).unref();
  let ending: Promise<unknown> | undefined;
  const end = () => {
    ending = endTree(pid);
  };
  stop.signal.addEventListener("abort", end);
  const { exitCode, signal } = await child;
  stop.signal.removeEventListener("abort", end);
  await ending;
  if (stop.signal.aborted) return stop.signal.reason;
  if (exitCode === 0) return undefined;
  return signal ? `was ended by ${signal}` : `exited with code ${exitCode}`;
}
