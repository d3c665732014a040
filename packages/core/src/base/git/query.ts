import { existsSync } from "node:fs";
import { cp } from "node:fs/promises";
import { devNull } from "node:os";
import { join, resolve } from "node:path";
import { withScratch } from "../files/scratch.ts";
import { UserError } from "../user-error.ts";
import { runGit } from "./run-git.ts";

/** Git's complete output. Throws a UserError if git fails. */
export async function git(
  cwd: string,
  args: string[],
  env: Record<string, string> = {},
): Promise<string> {
  const { status, stdout, truncated } = await runGit(["--literal-pathspecs", ...args], {
    cwd,
    maxBytes: 2 ** 28,
    env,
    // Unless its copy of the index is refreshed, `diff` lists files that were only touched.
    settings: { "core.hooksPath": devNull, "diff.autoRefreshIndex": `${"GIT_INDEX_FILE" in env}` },
  });
  if (status === "passed" && !truncated) return stdout;
  // Git's own message stays out, since it may name files in closed directories.
  const next = status === "could-not-start" ? "Install git" : "Check `git status` there";
  throw new UserError(`git ${args[0]} failed in ${cwd}. ${next}.`);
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
