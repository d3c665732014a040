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

/** A Markdown file as a host sends it to the model. */
export const withoutFrontMatter = (text: string): string =>
  (splitFrontMatter(text)?.body ?? text).trim();
