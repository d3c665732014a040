import MarkdownIt from "markdown-it";

export interface Span {
  /** Zero-based. */
  readonly line: number;
  readonly text: string;
}

export interface Outline {
  /** Paragraphs and list items, as written. */
  readonly paragraphs: readonly Span[];
  /** The targets of links and images. */
  readonly links: readonly Span[];
  /** Zero-based lines that Markdown shows as indented code. */
  readonly indentedCode: ReadonlySet<number>;
}

// Inline parsing costs most of the time, so it runs only on text that may hold a link.
const blocks = new MarkdownIt({ html: true }).disable("inline");
const inline = new MarkdownIt({ html: true });

export function outline(markdown: string): Outline {
  const paragraphs: Span[] = [];
  const links: Span[] = [];
  const indentedCode = new Set<number>();
  const definitions = {};
  const tokens = blocks.parse(markdown, definitions);
  let line = 0;
  for (const [at, { type, map, content }] of tokens.entries()) {
    line = map?.[0] ?? line;
    if (type === "code_block") for (let n = line; n < (map?.[1] ?? 0); n++) indentedCode.add(n);
    if (type !== "inline") continue;
    if (tokens[at - 1]?.type === "paragraph_open") paragraphs.push({ line, text: content });
    if (!content.includes("]")) continue;
    let below = line;
    for (const child of inline.parseInline(content, definitions)[0]?.children ?? []) {
      if (child.type.endsWith("break")) below++;
      const target = child.attrGet("href") ?? child.attrGet("src");
      if (target) links.push({ line: below, text: inline.normalizeLinkText(String(target)) });
    }
  }
  return { paragraphs, links, indentedCode };
}
