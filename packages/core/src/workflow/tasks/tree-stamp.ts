import { join } from "node:path";
import { glob } from "tinyglobby";
import { entryAt } from "../../base/files/paths.ts";
import { listFiles } from "../../base/git/list-files.ts";
import { digest } from "../../base/text/digest.ts";

const WHOLE_TREE = { dot: true, followSymbolicLinks: false, ignore: "**/node_modules/**" };

/**
 * Changes when a file that git does not ignore does, and not for a commit. Outside a repository
 * nothing tells source from output, so there every file counts.
 */
export async function treeStamp(root: string): Promise<string> {
  const names = (await listFiles(root)) ?? (await glob("**", { cwd: root, ...WHOLE_TREE }));
  const stamps = [...new Set(names)].sort().flatMap((name) => {
    const stats = entryAt(join(root, name));
    return stats ? [`${name}:${stats.size}:${stats.mtimeMs}`] : [];
  });
  return digest(stamps.join("\0"));
}
