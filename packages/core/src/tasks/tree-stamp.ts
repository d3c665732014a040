import { join } from "node:path";
import { entryAt } from "../boundary/paths.ts";
import { runProcess } from "../process/run-process.ts";
import { digest } from "../text/digest.ts";

const LIST = [
  "git",
  "-c",
  "core.fsmonitor=false",
  "ls-files",
  "-z",
  "--cached",
  "--others",
  "--exclude-standard",
];

/**
 * Changes when a file that git does not ignore does, and not for a commit. Outside a repository
 * nothing tells source from output, so there it never changes.
 */
export async function treeStamp(root: string): Promise<string> {
  const { stdout } = await runProcess(LIST, { cwd: root, maxBytes: 64 * 1024 * 1024 });
  const stamps = [...new Set(stdout.split("\0").filter(Boolean))].sort().flatMap((name) => {
    const stats = entryAt(join(root, name));
    return stats ? [`${name}:${stats.size}:${stats.mtimeMs}`] : [];
  });
  return digest(stamps.join("\0"));
}
