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
}

/** Lists the guidance files. Reads none of them. */
export function discover(exclusions: Exclusions, { folders }: GuidanceFolders) {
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
