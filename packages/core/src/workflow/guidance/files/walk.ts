import { type Dirent, readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { childOf, entryAt, isWithin } from "../../../base/files/paths.ts";
import { messageOf } from "../../../base/user-error.ts";
import type { Exclusions } from "../../../workspace/markers/exclusion.ts";
import type { Problem, Source } from "./guide.ts";

export type ProjectFile = Pick<Source, "file" | "path">;

/**
 * Lists the files at or under `starts`, each once however many links lead to it. Closed directories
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

  function follow(file: string, link: string): void {
    if (exclusions.over(link)) return;
    const path = realpathSync.native(link);
    if (exclusions.over(path)) return;
    if (isWithin(path, root)) enter(file, path, statSync(path));
    else refuse(file, "It links out of the project, so it is not loaded.", "Copy it in.");
  }

  function enter(file: string, path: string, type: Pick<Dirent, "isFile" | "isDirectory">): void {
    if (seen.has(path)) return;
    seen.add(path);
    if (type.isFile()) places.push({ file, path });
    if (!type.isDirectory() || exclusions.over(path)) return;
    const entries = readdirSync(path, { withFileTypes: true });
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (entry.name === ".git" || entry.name === "node_modules") continue;
      const child = file === "." ? entry.name : `${file}/${entry.name}`;
      const at = childOf(path, entry.name);
      attempt(child, () => (entry.isSymbolicLink() ? follow(child, at) : enter(child, at, entry)));
    }
  }

  function attempt(file: string, step: () => void): void {
    try {
      step();
    } catch (error) {
      refuse(file, `It cannot be read (${messageOf(error)}).`, "Mend or remove it.");
    }
  }

  for (const start of starts)
    attempt(start, () => {
      const path = join(root, start);
      if (entryAt(path)) follow(start, path);
    });
  return { places, problems };
}
