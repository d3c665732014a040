import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { cp, mkdtemp, realpath, rm } from "node:fs/promises";
import { devNull, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { messageOf, UserError } from "../user-error.ts";

// Gates only look: no hook or monitor runs, and no index is refreshed on the side.
const QUIET = [
  ...["--no-optional-locks", "--literal-pathspecs"],
  ...["-c", "core.fsmonitor=false", "-c", `core.hooksPath=${devNull}`],
];

/** Git's complete output. Throws a UserError if git fails. */
export async function git(cwd: string, args: string[], env: object = {}): Promise<string> {
  const options = { cwd, env: { ...process.env, ...env }, maxBuffer: 2 ** 28, windowsHide: true };
  try {
    return (await promisify(execFile)("git", [...QUIET, ...args], options)).stdout;
  } catch (cause) {
    // Git's own message stays out, since it may name files in closed directories.
    const why = messageOf(cause).includes("ENOENT") ? "Install git" : "Check `git status` there";
    throw new UserError(`git ${args[0]} failed in ${cwd}. ${why}.`, { cause });
  }
}

/** Git's one-line answer, or undefined where it has none. */
export const ask = (cwd: string, ...args: string[]): Promise<string | undefined> =>
  git(cwd, args).then(
    (output) => output.replace(/\n$/, ""),
    () => undefined,
  );

export const entries = (output: string): string[] => output.split("\0").filter(Boolean);

/** What git ignores below `root`, outermost paths only. Empty outside a repository. */
export async function ignoredPaths(root: string): Promise<string[]> {
  const prefix = await ask(root, "rev-parse", "--show-prefix");
  if (prefix === undefined) return [];
  const flags = ["--porcelain", "-z", "--ignored=matching", "-unormal", "--no-renames"];
  return entries(await git(root, ["status", ...flags, "--", "."]))
    .filter((entry) => entry.startsWith(`!! ${prefix}`))
    .map((entry) => entry.slice(3 + prefix.length).replace(/\/$/, ""));
}

export async function withScratch<T>(use: (directory: string) => Promise<T>): Promise<T> {
  const directory = await realpath(await mkdtemp(join(tmpdir(), "cleardesk-")));
  try {
    return await use(directory);
  } finally {
    await rm(directory, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** `git diff` rewrites the index even when told to take no locks, so it gets a copy. */
export function diff(root: string, args: string[]): Promise<string> {
  return withScratch(async (scratch) => {
    const index = (await git(root, ["rev-parse", "--git-path", "index"])).trimEnd();
    const copy = join(scratch, "index");
    const source = resolve(root, index);
    if (existsSync(source)) await cp(source, copy, { preserveTimestamps: true });
    const plain = ["--no-renames", "--no-ext-diff", "--no-textconv", "--no-color", "--relative"];
    return git(root, ["diff", ...plain, ...args], { GIT_INDEX_FILE: copy });
  });
}
