import { realpathSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { entryAt, isWithin, nameWithin } from "../../../base/files/paths.ts";
import { listDirectory, walk as walkTree } from "../../../base/files/walk.ts";
import { messageOf } from "../../../base/user-error.ts";
import type { Exclusions } from "../../../workspace/markers/exclusion.ts";
import type { Problem, Source } from "./guide.ts";

export type ProjectFile = Pick<Source, "file" | "path">;

/**
 * Lists the files at or under `starts`, each once however many links lead to it. Excluded directories
 * are passed over in silence. A link out of the project is refused, because a cloned repository
 * could otherwise send any file of the user's to the model.
 */
export function walk(exclusions: Exclusions, starts: readonly string[]) {
  const { root } = exclusions;
  const places: ProjectFile[] = [];
  const problems: Problem[] = [];
  const seen = new Set<string>();
  const refuse = (file: string, cause: string, fix: string) =>
    problems.push({ rule: "unreadable", file, line: 1, cause, fix });

  const isNew = (path: string) => !seen.has(path) && seen.add(path);

  function follow(file: string, link: string): void {
    if (exclusions.over(link)) return;
    const path = realpathSync.native(link);
    if (!isWithin(path, root))
      refuse(file, "It links out of the project, so it is not loaded.", "Copy it in.");
    else if (statSync(path).isDirectory()) enter(file, path);
    else if (statSync(path).isFile() && isNew(path)) places.push({ file, path });
  }

  function enter(name: string, top: string): void {
    const fileAt = (path: string) =>
      path === top ? name : posix.join(name, nameWithin(path, top));
    const list = (directory: string) =>
      isNew(directory) && !exclusions.over(directory)
        ? (attempt(fileAt(directory), () => listDirectory(directory)) ?? [])
            .filter(({ name }) => name !== ".git" && name !== "node_modules")
            .sort((a, b) => (a.name < b.name ? -1 : 1))
        : [];
    for (const { path, kind } of walkTree(top, { list }))
      if (kind === "link") attempt(fileAt(path), () => follow(fileAt(path), path));
      else if (kind === "file" && isNew(path)) places.push({ file: fileAt(path), path });
  }

  function attempt<Result>(file: string, step: () => Result): Result | undefined {
    try {
      return step();
    } catch (error) {
      refuse(file, `It cannot be read (${messageOf(error)}).`, "Mend or remove it.");
      return undefined;
    }
  }

  // Name by name, so that a directory's files stand together, as in a file tree.
  const order = ({ file }: ProjectFile) => file.replaceAll("/", "\0");
  const byStart = starts.flatMap((start) => {
    if (entryAt(join(root, start))) attempt(start, () => follow(start, join(root, start)));
    return places.splice(0).sort((a, b) => (order(a) < order(b) ? -1 : 1));
  });
  return { places: byStart, problems };
}
