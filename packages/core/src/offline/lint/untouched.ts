import { Git } from "../../base/git/git.ts";

/** Committed Markdown files unchanged for `days`. None in a shallow clone, whose dates mislead. */
export async function untouchedFor(root: string, days: number): Promise<Set<string>> {
  const list = (...args: string[]) =>
    new Git({ cwd: root }).entries(...args).catch(() => undefined);
  const names = ["-z", "--name-only", "--relative", "--no-renames", "HEAD", "--", ":(icase)*.md"];
  const [shallow, tracked, recent, edited] = await Promise.all([
    list("rev-parse", "--is-shallow-repository"),
    list("ls-files", "-z", "--", ":(icase)*.md"),
    list("log", `--since=${days} days ago`, "--format=", ...names),
    list("diff", ...names),
  ]);
  if (shallow?.[0]?.trim() !== "false" || !recent || !edited) return new Set();
  const fresh = new Set([...recent, ...edited]);
  return new Set(tracked?.filter((file) => !fresh.has(file)));
}
