// The hosts end front matter at the first line that starts with ---, whatever follows on it.
const FRONT_MATTER = /^\uFEFF?---\w*[ \t]*\r?\n(?:(?<yaml>(?:[\s\S]*?\n)??)---.*)?/;

export interface FrontMatter {
  /** The lines between the two rules of dashes. Undefined if the second is missing. */
  readonly yaml: string | undefined;
  readonly body: string;
}

/** Undefined unless the text's very first line opens front matter. */
export function splitFrontMatter(text: string): FrontMatter | undefined {
  const found = FRONT_MATTER.exec(text);
  if (!found) return undefined;
  const yaml = found.groups?.yaml;
  return { yaml, body: yaml === undefined ? text : text.slice(found[0].length) };
}

// Models often hand over a whole file inside a fence, and it gets saved that way.
const WRAPPER = /^(`{3,})(?:prompt|instructions|chatagent|chatmode|skill)[ \t]*\r?\n/;
// Blank lines and one-line comments above the front matter must not hide an agent's `tools`.
const PREAMBLE = /^(?:[ \t]*(?:<!--.*-->[ \t]*)?\r?\n){0,20}[ \t]*/;

/** Whether a file's text opens with a code fence around all of it, which makes none of it code. */
export const isWrapped = (text: string): boolean => WRAPPER.test(text);

/**
 * As `splitFrontMatter`, but looks inside a fence around the file, and below blanks and comments.
 * `line` is the one-based line of the opening dashes, and is undefined without front matter.
 */
export function findFrontMatter(file: string): FrontMatter & { readonly line?: number } {
  const [opening = "", fence] = WRAPPER.exec(file) ?? [];
  const inner = fence ? `\n${file.slice(opening.length).trimEnd()}` : file;
  const text = fence && inner.endsWith(fence) ? inner.slice(0, -fence.length) : inner;
  const preamble = PREAMBLE.exec(text)?.[0] ?? "";
  const found = splitFrontMatter(text.slice(preamble.length));
  return found ? { ...found, line: preamble.split("\n").length } : { yaml: undefined, body: text };
}

/** What the model gets of a skill or an agent. */
export const withoutFrontMatter = (file: string): string => findFrontMatter(file).body.trim();
