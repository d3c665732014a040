import { runGit } from "../boundary/run-git.ts";

const LARGEST_OUTPUT = 256 * 2 ** 20;

/** Undefined where there is no git or no repository. */
async function git(root: string, ...args: string[]): Promise<string[] | undefined> {
  const result = await runGit(args, { cwd: root, maxBytes: LARGEST_OUTPUT });
  return result.status === "passed" ? result.stdout.split("\0").filter(Boolean) : undefined;
}

export const listFiles = (root: string) =>
  git(root, "ls-files", "-z", "--cached", "--others", "--exclude-standard");

/** Committed Markdown files unchanged for `days`. None in a shallow clone, whose dates mislead. */
export async function untouchedFor(root: string, days: number): Promise<Set<string>> {
  const names = ["-z", "--name-only", "--relative", "--no-renames", "HEAD", "--", ":(icase)*.md"];
  const [shallow, tracked, recent, edited] = await Promise.all([
    git(root, "rev-parse", "--is-shallow-repository"),
    git(root, "ls-files", "-z", "--", ":(icase)*.md"),
    git(root, "log", `--since=${days} days ago`, "--format=", ...names),
    git(root, "diff", ...names),
  ]);
  if (shallow?.[0]?.trim() !== "false" || !recent || !edited) return new Set();
  const fresh = new Set([...recent, ...edited]);
  return new Set(tracked?.filter((file) => !fresh.has(file)));
}
