import { listNames } from "../../base/git/list-files.ts";

/** Committed Markdown files unchanged for `days`. None in a shallow clone, whose dates mislead. */
export async function untouchedFor(root: string, days: number): Promise<Set<string>> {
  const names = ["-z", "--name-only", "--relative", "--no-renames", "HEAD", "--", ":(icase)*.md"];
  const [shallow, tracked, recent, edited] = await Promise.all([
    listNames(root, "rev-parse", "--is-shallow-repository"),
    listNames(root, "ls-files", "-z", "--", ":(icase)*.md"),
    listNames(root, "log", `--since=${days} days ago`, "--format=", ...names),
    listNames(root, "diff", ...names),
  ]);
  if (shallow?.[0]?.trim() !== "false" || !recent || !edited) return new Set();
  const fresh = new Set([...recent, ...edited]);
  return new Set(tracked?.filter((file) => !fresh.has(file)));
}
