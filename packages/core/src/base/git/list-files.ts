import { runGit } from "./run-git.ts";

const LARGEST_OUTPUT = 256 * 2 ** 20;

/** The entries that a git command prints under `-z`. Undefined without git or a repository. */
export async function listNames(cwd: string, ...args: string[]): Promise<string[] | undefined> {
  const { status, stdout } = await runGit(args, { cwd, maxBytes: LARGEST_OUTPUT });
  return status === "passed" ? stdout.split("\0").filter(Boolean) : undefined;
}

/** The files that git does not ignore, tracked or not. */
export const listFiles = (cwd: string, ...options: string[]) =>
  listNames(cwd, "ls-files", "-z", "--cached", "--others", "--exclude-standard", ...options);
