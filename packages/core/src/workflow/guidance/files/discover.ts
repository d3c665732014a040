import type { Exclusions } from "../../../workspace/markers/exclusion.ts";
import type { Source } from "./guide.ts";
import { type ProjectFile, walk } from "./walk.ts";

/** VS Code loads this file in every session. The hosts never do. */
export const COPILOT_INSTRUCTIONS = ".github/copilot-instructions.md";

const STANDARD_PLACES = [
  COPILOT_INSTRUCTIONS,
  ...["instructions", "agents", "prompts", "skills"].map((folder) => `.github/${folder}`),
];

/** Where to search besides the standard folders. All are relative to the project. */
export interface GuidanceFolders {
  /** A file's name tells its kind here, as in the standard folders. */
  readonly folders: readonly string[];
  /** Every Markdown file here is an instruction. They come from the host's profile. */
  readonly ruleFolders?: readonly string[] | undefined;
  /** The host's own folders of skills. Only a skill that it would misread is loaded from them. */
  readonly skillFolders?: readonly string[] | undefined;
}

/** Lists the guidance files. Reads none of them. Of two with one name, the first should win. */
export function discover(exclusions: Exclusions, where: GuidanceFolders) {
  const { folders, ruleFolders = [], skillFolders = [] } = where;
  const own = walk(exclusions, [...STANDARD_PLACES, ...folders]);
  const rules = walk(exclusions, ruleFolders);
  const hostSkills = walk(exclusions, skillFolders).places.filter(isSkill);
  const problems = [...own.problems, ...rules.problems];
  const isInHostSkill = insideSkills(hostSkills);
  const sources = new Map<string, Source>();
  const add = (source: Source) => sources.has(source.path) || sources.set(source.path, source);
  for (const place of hostSkills)
    if (!isInHostSkill(parentOf(place.file)))
      add({ ...place, kind: "skill", origin: "skill-folder" });
  const isInSkill = insideSkills(own.places);
  for (const place of own.places) {
    const { file } = place;
    // A skill's templates and references are its resources, whatever they are called.
    if (!isSkill(place) && isInSkill(file)) continue;
    const kind = kindOf(place);
    if (kind) add({ ...place, kind });
    else if (/^\.github\/(instructions|prompts)\/(?!readme)[^/]*\.md$/i.test(file)) {
      const ending = file.startsWith(".github/prompts") ? ".prompt.md" : ".instructions.md";
      const cause = `The name does not end in ${ending}, so the file is not loaded.`;
      problems.push({ rule: "misnamed", file, line: 1, cause, fix: "Rename or move it." });
    }
  }
  for (const place of rules.places)
    if (/\.md$/i.test(place.file)) add({ ...place, kind: "instruction", origin: "rule-folder" });
  return { sources: [...sources.values()], problems };
}

/** Gives a test of whether a file or folder lies below the folder of one of these skills. */
export function insideSkills(places: readonly ProjectFile[]): (file: string) => boolean {
  const folders = new Set(places.filter(isSkill).map(({ file }) => parentOf(file)));
  const isInside = (file: string): boolean =>
    file !== "" && (folders.has(parentOf(file)) || isInside(parentOf(file)));
  return isInside;
}

const parentOf = (file: string) => file.slice(0, Math.max(0, file.lastIndexOf("/")));
const isSkill = ({ file }: ProjectFile) => /\/skill\.md$/i.test(file);

function kindOf(place: ProjectFile): Source["kind"] | undefined {
  const { file } = place;
  if (isSkill(place)) return "skill";
  if (/\.instructions\.md$/i.test(file) || file === COPILOT_INSTRUCTIONS) return "instruction";
  if (/\.prompt\.md$/i.test(file)) return "prompt";
  if (/\.(agent|chatmode)\.md$|^\.github\/agents\/(?!readme\.md)[^/]*\.md$/i.test(file))
    return "agent";
  return undefined;
}
