import { type Dirent, readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Exclusions } from "../boundary/exclusion.ts";
import { childOf, entryAt, isWithin } from "../boundary/paths.ts";
import { messageOf } from "../user-error.ts";
import type { Problem, Source } from "./guide.ts";

/** VS Code loads this file in every session. OpenCode and Pi never do. */
export const COPILOT_INSTRUCTIONS = ".github/copilot-instructions.md";

const STANDARD_PLACES = [
  COPILOT_INSTRUCTIONS,
  ...["instructions", "agents", "prompts", "skills"].map((folder) => `.github/${folder}`),
];

export type Place = Pick<Source, "file" | "path">;

/** Lists the guidance files in the standard folders and in `folders`. Reads none of them. */
export function discover(exclusions: Exclusions, folders: readonly string[]) {
  const { places, problems } = walk(exclusions, [...STANDARD_PLACES, ...folders]);
  const skillFolders = new Set(places.filter(isSkill).map(({ file }) => parentOf(file)));
  const inSkill = (file: string): boolean =>
    file !== "" && (skillFolders.has(file) || inSkill(parentOf(file)));
  const sources: Source[] = [];
  for (const place of places) {
    const { file } = place;
    // A skill's templates and references are its resources, whatever they are called.
    if (!isSkill(place) && inSkill(file)) continue;
    const kind = kindOf(place);
    if (kind) sources.push({ ...place, kind });
    else if (/^\.github\/(instructions|prompts)\/(?!readme)[^/]*\.md$/i.test(file)) {
      const ending = file.startsWith(".github/prompts") ? ".prompt.md" : ".instructions.md";
      const cause = `The name does not end in ${ending}, so the file is not loaded.`;
      problems.push({ rule: "misnamed", file, line: 1, cause, fix: "Rename or move it." });
    }
  }
  return { sources, problems };
}

const parentOf = (file: string) => file.slice(0, Math.max(0, file.lastIndexOf("/")));
const isSkill = ({ file }: Place) => /\/skill\.md$/i.test(file);

function kindOf(place: Place): Source["kind"] | undefined {
  const { file } = place;
  if (isSkill(place)) return "skill";
  if (/\.instructions\.md$/i.test(file) || file === COPILOT_INSTRUCTIONS) return "instruction";
  if (/\.prompt\.md$/i.test(file)) return "prompt";
  if (/\.(agent|chatmode)\.md$|^\.github\/agents\/(?!readme\.md)[^/]*\.md$/i.test(file))
    return "agent";
  return undefined;
}

/**
 * Lists the files at or under `starts`, each once however many links lead to it. Closed directories
 * are passed over in silence. A link out of the project is refused, because a cloned repository
 * could otherwise send any file of the user's to the model.
 */
export function walk(exclusions: Exclusions, starts: readonly string[]) {
  const { root } = exclusions;
  const places: Place[] = [];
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
