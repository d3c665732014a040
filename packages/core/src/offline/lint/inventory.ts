import { readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { listFiles } from "../../base/git/list-files.ts";
import { UserError } from "../../base/user-error.ts";
import { CONFIG_FILE, DEFAULTS } from "../../config/defaults.ts";
import { loadConfig } from "../../config/load.ts";
import type { Config } from "../../config/schema.ts";
import type { Profile } from "../../contract/profile.ts";
import { parseTags, splitLines, type Tags } from "../../history/tags.ts";
import { assemble } from "../../workflow/guidance/files/assemble.ts";
import { discover } from "../../workflow/guidance/files/discover.ts";
import {
  type Document,
  lineAt,
  problemOf,
  readDocument,
} from "../../workflow/guidance/files/document.ts";
import type { Guidance, Guide } from "../../workflow/guidance/files/guide.ts";
import { parseGuide } from "../../workflow/guidance/files/parse.ts";
import { type ProjectFile, walk } from "../../workflow/guidance/files/walk.ts";
import type { Exclusions } from "../../workspace/markers/exclusion.ts";
import { Markers } from "../../workspace/markers/markers.ts";
import type { Finding } from "./finding.ts";
import { type Outline, outline } from "./outline.ts";

/** One readable file, with all that the rules need of it. */
export interface Page extends ProjectFile, Outline {
  /** `context` is AGENTS.md and its kin, which hosts load by themselves. */
  readonly kind: Guide["kind"] | "context" | "lifecycle";
  readonly text: string;
  /** The body's lines. Lines in `tags` and in the outline index these. */
  readonly lines: readonly string[];
  /** The one-based line of the file on which the body starts. */
  readonly firstLine: number;
  readonly tags: Tags;
  readonly document: Document | undefined;
  readonly guide: Guide | undefined;
}

export interface Inventory {
  readonly root: string;
  readonly profiles: readonly Profile[];
  readonly config: Config;
  /** The config's faults, one a line. If there are any, `config` holds the defaults. */
  readonly configFaults: readonly string[];
  readonly markers: Markers;
  readonly exclusions: Exclusions;
  /** Every file of the project that git does not ignore. */
  readonly files: readonly string[];
  readonly pages: readonly Page[];
  /** What a session would load. */
  readonly guidance: Guidance;
  /** What went wrong in reading all of that. */
  readonly problems: readonly Finding[];
}

/** Reads all that lint looks at. `moreFolders` are searched as if they were configured. */
export async function readInventory(
  directory: string,
  moreFolders: readonly string[],
  profiles: readonly Profile[],
): Promise<Inventory> {
  const markers = new Markers(directory);
  const { root } = markers;
  const { config, configFaults } = await readConfig(root);
  const exclusions = markers.view({ configured: config.markers });
  const files = (await listFiles(root)) ?? walk(exclusions, ["."]).places.map(({ file }) => file);

  const ofHosts = (key: "instructionFiles" | "skillFolders" | "ruleFolders") => [
    ...new Set(profiles.flatMap((profile) => profile[key] ?? [])),
  ];

  const folders = [...config.guidance.folders, ...moreFolders];
  const found = discover(exclusions, { folders, ruleFolders: ofHosts("ruleFolders") });
  const own = found.sources.map(parseGuide);
  // Apart, because each host has its own folders: two copies of a skill there do not clash.
  const skills = discover(exclusions, { folders: [], skillFolders: ofHosts("skillFolders") })
    .sources.filter(({ origin }) => origin === "skill-folder")
    .filter(({ path }) => !found.sources.some((source) => source.path === path))
    .map(parseGuide);
  const parsed = [...own, ...skills];
  const guidance = assemble(
    root,
    own.flatMap(({ guide }) => guide ?? []),
    [...found.problems, ...parsed.flatMap((file) => file.problems)],
  );
  const pages = parsed.flatMap(({ source, text, document, guide }) =>
    text === undefined ? [] : toPage({ ...source, text, document, guide }),
  );

  const names = [...new Set(["AGENTS.md", ...ofHosts("instructionFiles")])];
  // Git may ignore one at the root. Its listed name tells AGENTS.MD from AGENTS.md on any disk.
  const contextFiles = [...readdirSync(root), ...files].filter((file) =>
    names.includes(posix.basename(file)),
  );
  const plain = walk(exclusions, [config.lifecycleFile, ...new Set(contextFiles)]);
  const problems: Finding[] = [
    ...guidance.problems,
    // A host follows a link out of the project, though lint does not.
    ...plain.problems.map((problem) => ({ ...problem, isCertain: false })),
  ];
  const known = new Set(pages.map(({ path }) => path));
  for (const place of plain.places.filter(({ path }) => !known.has(path))) {
    const kind = place.file === config.lifecycleFile ? "lifecycle" : "context";
    pages.push(...readPlain(place, kind, problems));
  }
  return {
    root,
    profiles,
    config,
    configFaults,
    markers,
    exclusions,
    files,
    pages,
    guidance,
    problems,
  };
}

async function readConfig(root: string) {
  try {
    return { config: await loadConfig(root), configFaults: [] };
  } catch (error) {
    if (!UserError.is(error)) throw error;
    const faults = error.message.replaceAll(join(root, CONFIG_FILE), CONFIG_FILE);
    return { config: DEFAULTS, configFaults: faults.split("\n") };
  }
}

function readPlain(place: ProjectFile, kind: Page["kind"], problems: Finding[]): Page[] {
  const { file } = place;
  try {
    const text = readDocument(place);
    return [toPage({ ...place, kind, text, document: undefined, guide: undefined })];
  } catch (error) {
    problems.push(problemOf(error, file));
    return [];
  }
}

function toPage(read: Pick<Page, "file" | "path" | "kind" | "text" | "document" | "guide">): Page {
  const body = read.document?.body ?? read.text;
  const lines = splitLines(body);
  const firstLine = lineAt(read.text, read.text.lastIndexOf(body));
  return { ...read, ...outline(body), lines, firstLine, tags: parseTags(lines) };
}
