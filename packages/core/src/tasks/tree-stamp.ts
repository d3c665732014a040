import { join } from "node:path";
import { entryAt } from "../boundary/paths.ts";
import { listFiles } from "../git/list-files.ts";
import { digest } from "../text/digest.ts";

/**
 * Changes when a file that git does not ignore does, and not for a commit. Outside a repository
 * nothing tells source from output, so there it never changes.
 */
export async function treeStamp(root: string): Promise<string> {
  const stamps = [...new Set(await listFiles(root))].sort().flatMap((name) => {
    const stats = entryAt(join(root, name));
    return stats ? [`${name}:${stats.size}:${stats.mtimeMs}`] : [];
  });
  return digest(stamps.join("\0"));
}
