import MarkdownIt from "markdown-it";

/** A paragraph, heading or table cell. Lines are one-based. */
export interface Paragraph {
  readonly line: number;
  /** Without emphasis, backticks or link targets. */
  readonly text: string;
  /** What stood in backticks. */
  readonly code: readonly string[];
  /** Whether it starts a list item, a table row or a subsection, and so can define an id. */
  readonly leads: boolean;
  /** How many list items enclose it. */
  readonly depth: number;
}

export interface Section {
  readonly heading: string;
  readonly line: number;
  readonly paragraphs: Paragraph[];
  hasCode: boolean;
}

export interface Field {
  readonly line: number;
  readonly value: string;
  readonly code: readonly string[];
}

const markdown = new MarkdownIt({ html: true });
type Token = ReturnType<typeof markdown.parse>[number];

const LEADERS = new Set(["list_item_open", "tr_open", "heading_open"]);

/** The `##` sections of a record. Code blocks and comments are opaque. */
export function parseRecord(source: string): Section[] {
  const sections: Section[] = [];
  const tokens = markdown.parse(source.replace(/^\uFEFF/, ""), {});
  let section: Section | undefined;
  let [line, depth, quoted, leads] = [1, 0, 0, false];
  for (const [at, token] of tokens.entries()) {
    if (token.map) line = token.map[0] + 1;
    if (token.tag === "li") depth += token.nesting;
    if (token.tag === "blockquote") quoted += token.nesting;
    if (LEADERS.has(token.type)) leads = true;
    if (section && token.block && token.tag === "code") section.hasCode = true;
    if (token.type !== "inline") continue;
    const { text, code } = flatten(token.children ?? []);
    const opener = tokens[at - 1];
    const rank = opener?.level === 0 ? opener.tag : "";
    if (rank === "h1") section = undefined;
    else if (rank === "h2") {
      section = { heading: text, line, paragraphs: [], hasCode: false };
      sections.push(section);
    } else if (text) section?.paragraphs.push({ line, text, code, leads: leads && !quoted, depth });
    leads = false;
  }
  return sections;
}

function flatten(tokens: readonly Token[]): { text: string; code: string[] } {
  const pieces = tokens.map(({ type, content }) =>
    type.endsWith("break") ? "\n" : type === "html_inline" ? "" : content,
  );
  return {
    text: pieces
      .join("")
      .trim()
      .replace(/^\[[ xX]\] +/, ""),
    code: tokens.filter(({ type }) => type === "code_inline").map(({ content }) => content.trim()),
  };
}

/** Headings, labels and values compare without regard to case or blanks. */
export const sameWords = (a: string, b: string): boolean => plain(a) === plain(b);
const plain = (words: string) => words.trim().replace(/\s+/g, " ").toLowerCase();

/** Every `- Label: value` item with this label. A list nested under it is part of its value. */
export function findFields({ paragraphs }: Section, label: string): Field[] {
  const fields: Field[] = [];
  for (const [at, { text, line, leads, depth }] of paragraphs.entries()) {
    const colon = text.indexOf(":");
    if (!leads || depth === 0 || colon < 0 || !sameWords(text.slice(0, colon), label)) continue;
    let end = at + 1;
    for (let next = paragraphs[end]; next; next = paragraphs[++end])
      if (next.depth < depth || (next.depth === depth && next.leads)) break;
    const parts = paragraphs.slice(at, end);
    const whole = parts.map((part) => part.text).join("\n");
    const value = whole.slice(colon + 1).trim();
    fields.push({ line, value, code: parts.flatMap((part) => part.code) });
  }
  return fields;
}
