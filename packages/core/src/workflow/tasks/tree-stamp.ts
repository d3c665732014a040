import { join } from "node:path";
import { entryAt } from "../../base/files/paths.ts";
import { stampOf } from "../../base/files/version.ts";
import { stampedFiles } from "../../base/files/walk.ts";
import { listFiles } from "../../base/git/list-files.ts";
import { digest } from "../../base/text/digest.ts";

/**
 * Changes when a file that git does not ignore does, and not for a commit. Outside a repository
 * nothing tells source from output, so there every file counts.
 */
export async function treeStamp(root: string): Promise<string> {
  const files =
    (await listFiles(root))?.flatMap((path) => {
      const stats = entryAt(join(root, path));
      return stats ? { path, stamp: stampOf(stats) } : [];
    }) ?? stampedFiles(root, ({ name }) => name !== "node_modules");
  const stamps = new Set(Array.from(files, ({ path, stamp }) => `${path}:${stamp}`));
  return digest([...stamps].sort().join("\0"));
}
