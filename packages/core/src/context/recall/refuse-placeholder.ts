import { readFileSync } from "node:fs";
import { statOf } from "../../base/files/source-file.ts";
import { clip } from "../../base/text/bytes.ts";
import { refuse } from "../../guard/refuse.ts";
import { changesFiles } from "../../history/action.ts";
import { handlesIn, PLACEHOLDER, stringsIn } from "../../history/placeholder.ts";
import type { Step } from "../../session/step.ts";
import type { CallView } from "../../session/view.ts";

const LARGEST_FILE = 8 * 2 ** 20;
const WRITES_FILE = /(?<![\d&])>(?!&|\s*\/dev\/)|\btee\b|\s-i\b/;

/**
 * A model that has seen placeholders may write one in place of a file's text, with a real handle or
 * an invented one. Text about placeholders, as in Cleardesk's own manual and tests, quotes them.
 */
export const refusePlaceholder: Step<CallView> = (view) => {
  const { action, call } = view;
  if (!changesFiles(action) && action.kind !== "shell") return [];
  const texts = action.command
    ? [action.command]
    : action.bulk.flatMap((argument) => stringsIn(call.input[argument]));
  const found = texts.map((text) => standInIn(view, text)).find(Boolean);
  return refuse(
    view,
    action.tool,
    found &&
      `Not done: the call holds a placeholder, ${clip(found, 100)}. In this conversation, placeholders stand for text that was left out; they were never in any file. Write the real text, which \`recall\` or a fresh read gives you. If you mean to write about one, put it in backticks.`,
  );
};

/** The first placeholder that would take the place of real text. */
function standInIn(view: CallView, text: string): string | undefined {
  const { action, originals } = view;
  const isShell = action.kind === "shell";
  const isQuoted = quotations(text);
  const real = handlesIn(text).find((handle) => originals.get(handle));
  if (real) return `recall ${real}`;
  for (const { 0: found, index } of text.matchAll(PLACEHOLDER)) {
    // To a shell, quotes around the whole of it are not part of the text.
    const isWholeWord =
      /["']/.test(text[index - 1] ?? "") && /^(\\n)?["']/.test(text.slice(index + found.length));
    const isWritten = isShell && isWholeWord && WRITES_FILE.test(text) && !text.includes("<<");
    if (isWritten || !(isQuoted(index) || editsFileThatQuotesOne(view))) return found;
  }
  return undefined;
}

/** Tells whether a place lies in backticks or a code fence, or in quotes on its line. */
function quotations(text: string): (index: number) => boolean {
  const quoted = /(`+|~{3,})[\s\S]*?\1|"[^"\n]*"|(?<!\w)'[^'\n]*'/g;
  let span: RegExpExecArray | null | undefined;
  // Places are asked for in order, so the text is passed over once.
  return (index) => {
    while (span === undefined || (span && quoted.lastIndex <= index)) span = quoted.exec(text);
    return span !== null && span.index < index;
  };
}

/** An edit shows too little of its file to tell whether its text lies inside a code fence. */
function editsFileThatQuotesOne({ action }: CallView): boolean {
  if (action.kind !== "edit" && action.kind !== "patch") return false;
  return action.paths.some((path) => {
    const stats = statOf(path);
    const isReadable = stats?.isFile() && stats.size <= LARGEST_FILE;
    return isReadable && readFileSync(path, "latin1").search(PLACEHOLDER) >= 0;
  });
}
