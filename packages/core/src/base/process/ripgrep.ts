import { spawn } from "node:child_process";
import { clip } from "../text/bytes.ts";
import { UserError } from "../user-error.ts";

const FAULT = 2;
const MESSAGE_BYTES = 1000;

interface Run {
  readonly args: readonly string[];
  readonly cwd: string;
  /** What ends each record of the output. */
  readonly separator: string;
  readonly signal: AbortSignal | undefined;
}

/** Feeds ripgrep's records to `take`, and stops it once that returns false. True if it did. */
export async function ripgrep(
  { args, cwd, separator, signal }: Run,
  take: (record: string) => boolean,
): Promise<boolean> {
  const { rgPath } = await import("@vscode/ripgrep");
  signal?.throwIfAborted();
  // Without --no-messages, a complaint about an unreadable file could name an excluded one.
  const child = spawn(rgPath, ["--no-config", "--no-messages", ...args], {
    cwd,
    signal,
    stdio: ["ignore", "pipe", "pipe"],
    windowsHide: true,
  });
  let complaint = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    complaint = clip(complaint + text, MESSAGE_BYTES);
  });
  const ended = new Promise<Error | number | null>((resolve) =>
    child.on("error", resolve).on("close", resolve),
  );
  try {
    let unfinished = "";
    for await (const chunk of child.stdout.setEncoding("utf8")) {
      const records = String(chunk).split(separator);
      records[0] = unfinished + records[0];
      unfinished = records.pop() ?? "";
      if (!records.every(take)) return true;
    }
    const outcome = await ended;
    if (outcome instanceof Error) throw outcome;
    if (outcome === null) throw new Error("ripgrep was killed before it finished.");
    if (outcome === FAULT && complaint) throw new UserError(complaint.trim());
    return false;
  } finally {
    child.kill();
  }
}
