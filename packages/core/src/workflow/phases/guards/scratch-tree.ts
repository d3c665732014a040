import { existsSync } from "node:fs";
import { cp, mkdir, readdir, realpath, rm, stat, symlink, writeFile } from "node:fs/promises";
import { basename, dirname, join, relative, sep } from "node:path";
import { entryAt, isWithin } from "../../../base/files/paths.ts";
import { withScratch } from "../../../base/files/scratch.ts";
import { ignoredPaths } from "../../../base/git/list-files.ts";
import { findMatches } from "../../../workspace/markers/file-globs.ts";
import { gitIn } from "../evidence/checkout.ts";
import type { Change, Work } from "./changes.ts";

const INSTALLED = new Set(["node_modules", ".venv", "venv", "vendor", "Pods"]);
/** Other dot entries among installed packages are caches, which a run would write to. */
const INSTALLED_DOTS = new Set([".bin", ".pnpm"]);

/**
 * Lends a copy of the working tree with the changes in `undo` taken back. It is a plain directory
 * rather than a `git worktree`, which would leave an entry in the user's repository if killed.
 */
export function withScratchTree<T>(
  work: Work,
  { undo, copy }: { undo: readonly Change[]; copy: readonly string[] },
  use: (root: string) => Promise<T>,
): Promise<T> {
  return withScratch(async (scratch) => {
    const top = await realpath((await gitIn(work).text("rev-parse", "--show-toplevel")).trimEnd());
    const git = gitIn(work).with({ cwd: top });
    const tree = join(scratch, "tree");
    const twin = (path: string) => join(tree, relative(top, path));
    const root = twin(work.root);
    await mkdir(root, { recursive: true });
    const files = await git.entries("ls-files", "-z", "-c", "-o", "--exclude-standard");
    const excluded = await work.exclusions.all();
    const sources = new Set([
      ...files.map((path) => join(top, path)),
      // Generated code is often ignored by git, and needed all the same.
      ...excluded.filter(({ glob }) => !glob).map(({ directory }) => directory),
      ...(await findMatches(excluded)).map(({ path }) => path),
      ...copy.map((path) => join(work.root, path)),
    ]);
    for (const source of sources)
      if (isWithin(source, top) && entryAt(source))
        await cp(source, twin(source), { recursive: true, verbatimSymlinks: true, force: false });

    for (const { path } of undo) await rm(join(root, path), { recursive: true, force: true });
    const restore = undo.filter(({ kind }) => kind !== "added").map(({ path }) => path);
    if (restore.length > 0) {
      const list = join(scratch, "paths");
      await writeFile(list, restore.join("\0"));
      const GIT_DIR = (await git.text("rev-parse", "--absolute-git-dir")).trimEnd();
      const env = {
        GIT_DIR,
        GIT_WORK_TREE: tree,
        GIT_INDEX_FILE: join(scratch, "index"),
        GIT_LITERAL_PATHSPECS: "1",
      };
      const paths = [`--pathspec-from-file=${list}`, "--pathspec-file-nul"];
      await git.with({ cwd: root, env }).text("restore", `--source=${work.base}`, ...paths);
    }

    for (const path of await ignoredPaths(git)) {
      const source = join(top, path);
      if (!INSTALLED.has(basename(path)) || existsSync(twin(source))) continue;
      if (basename(path) === "node_modules") await linkPackages(source, twin(source), top, twin);
      else await link(source, twin(source));
    }
    return use(root);
  });
}

/** A workspace's own packages are links into the project, and must lead to the copy instead. */
async function linkPackages(from: string, to: string, top: string, twin: (path: string) => string) {
  for (const name of await readdir(from)) {
    const [source, target] = [join(from, name), join(to, name)];
    if ((name.startsWith(".") && !INSTALLED_DOTS.has(name)) || !existsSync(source)) continue;
    const real = await realpath(source);
    const own = isWithin(real, top) && !relative(top, real).split(sep).includes("node_modules");
    if (name.startsWith("@")) await linkPackages(source, target, top, twin);
    else if (!own) await link(real, target);
    else if (existsSync(twin(real))) await link(twin(real), target);
  }
}

/** Windows lets anyone make a junction, but not a link to a file. */
async function link(source: string, target: string): Promise<void> {
  await mkdir(dirname(target), { recursive: true });
  if ((await stat(source)).isDirectory()) await symlink(source, target, "junction");
  else await cp(source, target);
}
