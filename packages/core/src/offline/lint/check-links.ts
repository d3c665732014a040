import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { isWithin, nameOf } from "../../base/files/paths.ts";
import { Git } from "../../base/git/git.ts";
import type { Finding } from "./finding.ts";
import type { Inventory } from "./inventory.ts";

/** A URL, or a placeholder that stands for one. */
const NOT_A_FILE = /^[a-z][a-z0-9+.-]*:|^\/\/|^~|[{}<>[\]$*…]|\.{3}/i;
/** A bare word, as in `[Name](link)`, shows the form of a link. */
const LOOKS_LIKE_A_PATH = /[/\\]|\.\w+$/;
const LONGEST_LINK = 1000;

/**
 * Guidance is full of sample links, and of links to files that a build or the model will make.
 * Markdown cannot tell those from a broken one, so only a file that git once held makes an error.
 */
export async function* checkLinks({ root, exclusions, pages }: Inventory): AsyncGenerator<Finding> {
  const missing: { file: string; line: number; target: string; name: string }[] = [];
  for (const { file, path, links, firstLine } of pages)
    for (const { line, text } of links) {
      const [written = ""] = text.split(/[#?]/);
      if (!written || NOT_A_FILE.test(written) || written.length > LONGEST_LINK) continue;
      // `src/a.ts:12` names a line.
      const target = written.replaceAll("\\", "/").replace(/:\d[\d:-]*$/, "");
      const place = { file, line: firstLine + line };
      const end = join(target.startsWith("/") ? root : dirname(path), target);
      const excluded = exclusions.over(end);
      // A model looks from the project's root too, where it runs.
      const exists = () => existsSync(end) || existsSync(join(root, target));
      if (excluded) {
        const cause = `The link leads into ${excluded.name}, which the model cannot read.`;
        yield { rule: "closed-link", ...place, cause, fix: "Link to something outside it." };
      } else if (LOOKS_LIKE_A_PATH.test(target) && isWithin(end, root) && !exists())
        missing.push({ ...place, target, name: nameOf(end, root) });
    }
  if (missing.length === 0) return;
  const removed = await removedFiles(root, [...new Set(missing.map(({ name }) => name))]);
  for (const { file, line, target, name } of missing) {
    const isCertain = removed.has(name);
    const cause = `${target} ${isCertain ? "has been moved or deleted" : "does not exist"}.`;
    const fix = isCertain
      ? "Correct or remove the link."
      : "Correct the link, which is relative to this file. If it is an example, put it in backticks.";
    yield { rule: "dangling-link", file, line, cause, fix, isCertain };
  }
}

/** Those of `names` that a commit or the working tree removed, and that no build is meant to make. */
async function removedFiles(root: string, names: readonly string[]): Promise<Set<string>> {
  const deletions = ["-z", "--name-only", "--relative", "--no-renames", "--diff-filter=D"];
  const paths = ["HEAD", "--", ...names.map((name) => `:(literal)${name}`)];
  const git = new Git({ cwd: root });
  const lists = [
    git.entries("log", "--format=", ...deletions, ...paths),
    git.entries("diff", ...deletions, ...paths),
    git.with({ input: names.join("\0") }).entries("check-ignore", "-z", "--stdin"),
  ];
  // Git fails outside a repository, and `check-ignore` does when it finds nothing.
  const [committed = [], pending = [], ignored = []] = await Promise.all(
    lists.map((list) => list.catch((): string[] => [])),
  );
  return new Set([...committed, ...pending].filter((name) => !ignored.includes(name)));
}
