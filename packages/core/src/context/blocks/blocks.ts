import { basename } from "node:path";
import { type Memoized, memoize } from "../../base/cache/memoize.ts";
import { withoutFrontMatter } from "../../base/text/front-matter.ts";
import type { Passage } from "../../contract/dialect.ts";
import { parseTags, splitLines, type Tags } from "../../history/tags.ts";
import { perSession, type Session } from "../../session/session.ts";

const INSTRUCTION_FILE =
  /^(AGENTS(\.override)?|CLAUDE(\.local)?|CONTEXT|(APPEND_)?SYSTEM|SKILL|copilot-instructions|.+\.instructions)\.md$/;

/** Whether blocks count in a file, when the model reads it as any other. */
export const holdsInstructions = (session: Session, path: string): boolean =>
  INSTRUCTION_FILE.test(basename(path)) || session.shared.sources.has(path);

export function withoutBlocks(text: string, hidden: ReadonlySet<string>): string {
  if (hidden.size === 0 || !text.includes("<!--BLOCK_ID:")) return text;
  const lines = splitLines(text);
  for (const { name, open, close } of parseTags(lines).blocks)
    if (hidden.has(name)) lines.fill("", open, close + 1);
  return lines.join("");
}

const parsed = perSession(() => new Map<string, Memoized<Tags>>());

/** Journals the blocks that a source defines, and tells the user of tags that will not work. */
export function learnSource(session: Session, source: string, text: string): void {
  const memo = memoize(parsed(session).get(source), [text], () => {
    const tags = parseTags(text.includes("<!--") ? splitLines(text) : []);
    const names = tags.blocks.map(({ name }) => name);
    if (names.join() !== (session.shared.sources.get(source) ?? []).join())
      session.share({ type: "blocks", source, names });
    const name = session.project.name(source);
    // One notice for the file: a host shows only the last of several toasts.
    const problems = tags.problems
      .slice(0, 10)
      .map(({ line, message }) => `${name}:${line + 1}: ${message}`);
    if (problems.length > 0)
      session.tell(`${problems.join("\n")}\nUntil then it is sent as plain text.`);
    return tags;
  });
  parsed(session).set(source, memo);
}

/**
 * Instructions as they stand now. A host keeps the text that it first loaded; where the source has
 * blocks, the file wins, or an edit could leave discarded lines outside any tag.
 */
export function currentInstructions(
  session: Session,
  copy: string,
  { path, copies }: Pick<Passage, "path" | "copies">,
): string {
  const file = path === undefined ? undefined : session.project.files.read(path);
  const { text: sent, warning } = session.project.files.mendCopy(path ?? "", copy);
  if (warning) session.tell(warning);
  learnSource(session, path ?? "instructions", file ?? sent);
  if (!copies || file === undefined || !session.shared.sources.has(path ?? "")) return sent;
  return copies === "file" ? file : withoutFrontMatter(file);
}
