import { basename } from "node:path";
import { withoutFrontMatter } from "../../base/text/front-matter.ts";
import type { Passage } from "../../contract/dialect.ts";
import type { Entry } from "../../history/ledger.ts";
import { parseTags, splitLines } from "../../history/tags.ts";
import { systemEntries } from "../../history/tally.ts";
import type { HistoryView, View } from "../../session/view.ts";

/* Blocks count only in instructions. These functions say which texts those are. */

/** The names that open formats give to instructions. A host's profile adds its own. */
const INSTRUCTION_FILE = /^(AGENTS|SKILL|copilot-instructions|.+\.instructions)\.md$/;

/** Stands for the source of instructions that came from no file. */
export const NO_FILE = "instructions";

function holdsInstructions({ shared, project }: View, path: string): boolean {
  if (shared.blocks.sources.has(path)) return true;
  if (!path.endsWith(".md")) return false;
  const name = basename(path);
  return (
    INSTRUCTION_FILE.test(name) || Boolean(project.host.profile?.instructionFiles?.includes(name))
  );
}

export const isInstructions = (view: View, { origin, path }: Passage): boolean =>
  origin === "instructions" ||
  (origin === "unknown" && path !== undefined && holdsInstructions(view, path));

/** The file that an entry reads or attaches whole. */
export function fileShownBy({ item, action, failed }: Entry): string | undefined {
  if (item.kind === "injected") return item.path;
  return item.kind === "result" && action?.kind === "read" && !failed ? action.paths[0] : undefined;
}

/** That file, if blocks count in it. */
export function instructionsShownBy(view: View, entry: Entry): string | undefined {
  const path = fileShownBy(entry);
  return path !== undefined && holdsInstructions(view, path) ? path : undefined;
}

/**
 * The file that an entry loads as instructions. In some hosts a model loads a skill by reading it,
 * but any other read is only a read: a dependency's AGENTS.md must not become a standing order.
 */
export function instructionsLoadedBy(view: HistoryView, entry: Entry): string | undefined {
  const path = instructionsShownBy(view, entry);
  if (path === undefined || entry.item.kind === "injected") return path;
  const folders = view.project.name(path).split(/[\\/]/);
  if (folders.at(-1) !== "SKILL.md") return undefined;
  const isListed = systemEntries(view.entries).some(({ passages }) =>
    passages.some((each) => each.path === path),
  );
  const isSkill = isListed || (folders.includes("skills") && !folders.includes("node_modules"));
  return isSkill ? path : undefined;
}

/** Whether an entry holds instructions in force, which end by their scope and not by age. */
export const instructs = (view: HistoryView, entry: Entry): boolean =>
  entry.passages.some((passage) => isInstructions(view, passage)) ||
  instructionsLoadedBy(view, entry) !== undefined;

export function withoutBlocks(text: string, hidden: ReadonlySet<string>): string {
  if (hidden.size === 0 || !text.includes("<!--BLOCK_ID:")) return text;
  const lines = splitLines(text);
  for (const { name, open, close } of parseTags(lines).blocks)
    if (hidden.has(name)) lines.fill("", open, close + 1);
  return lines.join("");
}

/**
 * Instructions as they stand now. A host keeps the text that it first loaded; where the source has
 * blocks, the file wins, or an edit could leave discarded lines outside any tag.
 */
export function currentInstructions(
  { shared }: View,
  sent: string,
  { path = NO_FILE, copies }: Pick<Passage, "path" | "copies">,
): string {
  const file = shared.blocks.sources.get(path)?.text;
  if (file === undefined) return sent;
  if (copies && path !== NO_FILE) return copies === "file" ? file : withoutFrontMatter(file);
  // Hosts read every file as UTF-8, so their copy of a UTF-16 file is full of NULs.
  const first = sent.indexOf("\0");
  if (first < 0) return sent;
  const after = sent.slice(sent.lastIndexOf("\0")).replace(/^.*/, "");
  return sent.slice(0, sent.lastIndexOf("\n", first) + 1) + file + after;
}
