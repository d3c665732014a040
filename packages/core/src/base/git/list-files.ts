import { Git } from "./git.ts";

/** The files that git does not ignore, tracked or not. Undefined without git or a repository. */
export const listFiles = (cwd: string, ...options: string[]): Promise<string[] | undefined> =>
  new Git({ cwd })
    .entries("ls-files", "-z", "--cached", "--others", "--exclude-standard", ...options)
    .catch(() => undefined);

/** What git ignores below its directory, outermost paths only. Empty outside a repository. */
export async function ignoredPaths(git: Git): Promise<string[]> {
  const prefix = await git.answer("rev-parse", "--show-prefix");
  if (prefix === undefined) return [];
  const flags = ["--porcelain", "-z", "--ignored=matching", "-unormal", "--no-renames"];
  return (await git.entries("status", ...flags, "--", "."))
    .filter((entry) => entry.startsWith(`!! ${prefix}`))
    .map((entry) => entry.slice(3 + prefix.length).replace(/\/$/, ""));
}
