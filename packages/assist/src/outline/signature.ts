import type { Language, Node, Shape } from "./language.ts";
import { field, isComment } from "./nodes.ts";

/** Text without any of these holds no comment, attribute, value or body, and needs no descent. */
const MAY_HIDE = /[=@#"'`{]|\[[^\]]|\/[/*]/;
const ENDS_VALUE = new Set([",", ")", "]", ";"]);
/** `new Client("key")` tells the type of an unannotated constant. */
const CONSTRUCTION = /^new [\w.]{1,100}(?=[(<])/;

/**
 * A declaration file turns a constant's value into its type. These parts mark a key or password.
 */
const SECRET_LIKE = /(?=[a-z]{0,19}\d)[a-z\d]{20}|:\/\/[^/:@]{0,100}:[^/@]{1,100}@/i;

type Cut = readonly [start: number, end: number, replacement: string];

/**
 * A declaration's text on one line. Whatever follows an `=` is cut unless the language vouches for
 * it, so that syntax nobody foresaw loses detail and leaks nothing.
 */
export function signatureOf(
  node: Node,
  source: string,
  language: Language,
  { body: memberLists = [], showsBody }: Shape,
): string {
  const whole = source.slice(node.startIndex, node.endIndex);
  // Most members are plain, and each look at the tree is a call into WebAssembly.
  if (!language.indented && !language.assigns?.[node.type] && !MAY_HIDE.test(whole))
    return tidy(whole);

  const cuts: Cut[] = [];
  const lists = new Set(memberLists.map(({ id }) => id));
  // A stack, since a union of thousands of literals is a tree that deep.
  const pending = [node];
  for (let parent = pending.pop(); parent; parent = pending.pop()) {
    const parts = parent.children;
    if (parts.length === 0) continue;
    const body = showsBody && parent === node ? undefined : field(parent, "body")?.id;
    const callArguments = field(parent, "arguments")?.id;
    const equals = language.assigns?.[parent.type] ?? "=";
    let inValue = false;
    let afterEquals = false;
    for (const part of parts) {
      if (!part) continue;
      const { type, startIndex: start, endIndex: end } = part;
      if (ENDS_VALUE.has(type)) inValue = false;
      if (isComment(type)) cuts.push([start, end, " "]);
      else if (inValue) cuts.push([start, end, ""]);
      else if (afterEquals && !language.showsValue?.(parent, part)) {
        const made = CONSTRUCTION.exec(source.slice(start, Math.min(end, start + 110)));
        cuts.push([start, end, made ? `${made[0]}(…)` : "…"]);
        inValue = true;
      } else if (part.id === body || language.omits?.(type, part)) cuts.push([start, end, " "]);
      else if (lists.has(part.id) && source[start] === "{") cuts.push([start, end, "{…}"]);
      else if (part.id === callArguments) cuts.push([start, end, "(…)"]);
      else if (MAY_HIDE.test(source.slice(start, end))) pending.push(part);
      if (!isComment(type)) afterEquals = type === equals;
    }
  }

  let text = "";
  let at = node.startIndex;
  for (const [start, end, replacement] of cuts.sort((a, b) => a[0] - b[0])) {
    text += source.slice(at, start) + replacement;
    at = end;
  }
  return tidy(text + source.slice(at, node.endIndex)).replace(/"[^"]*"|'[^' ]*'/g, (literal) =>
    SECRET_LIKE.test(literal) ? '"…"' : literal,
  );
}

const tidy = (text: string): string =>
  text
    .replace(/\s+/g, " ")
    .replace(/([([<]) |,? (?=[)\]])| (?=[;,])/g, "$1")
    .trim()
    .replace(/ ?(?:[;,:]|=>)$/, "");
