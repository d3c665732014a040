import { clip } from "../base/text.ts";

const DOC_BYTES = 320;
const COMMENT_MARKS = /^\s*(?:\/\*\*?|\/\/\/?|\*(?!\/))?/;
const NEXT_PARAGRAPH = /^(?:@|<p>|<(?:remarks|param|returns|example)\b|```|:param|Args:|>>>)/;
const INLINE_TAG = /\{@(?:code|link|linkplain) ([^{}]*)\}/g;
const HEADING = /^#+ /;
const MARKUP = /<\/?(?:summary|pre|code|c|p|para|i|b|em)>/g;
/** In JavaScript, these are the only types that a signature has. */
const TYPE_TAG = /@param +\{[^\n]{1,200}?\} +\[?[\w$.]+|@(?:returns?|type) +\{[^\n]{1,200}?\}+/g;

/** The first paragraph of a doc comment, as plain text on one line. */
export function firstParagraph(comment: string): string {
  const kept: string[] = [];
  for (const raw of comment.split("\n", 40)) {
    const line = raw.replace(COMMENT_MARKS, "").replace("*/", "").trim();
    if (NEXT_PARAGRAPH.test(line) && (kept.length > 0 || line !== "<p>")) break;
    const text = HEADING.test(line) ? "" : line.replace(MARKUP, "").trim();
    if (text) kept.push(text);
    if (kept.length > 0 && (!text || line.includes("</summary>"))) break;
  }
  return clip(kept.join(" ").replace(INLINE_TAG, "$1"), DOC_BYTES);
}

export const typeTags = (comment: string): string[] =>
  comment.match(TYPE_TAG)?.map((tag) => tag.replace(/ \[([\w$.]+)$/, " [$1]")) ?? [];
