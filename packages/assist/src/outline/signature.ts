import type { Cut, Language, Node, Shape, Value } from "./language.ts";
import { field, isComment } from "./nodes.ts";
import { isPlain, NO_ARGUMENTS, placeholder, withoutSecrets } from "./values.ts";

/** Text without any of these holds no comment, attribute, value or body, and needs no descent. */
const MAY_HIDE = /[=@#"'`{\\]|\[[^\]]|\/[/*]/;
const ENDS_VALUE = new Set([",", ")", "]", "}", ";"]);

/**
 * A declaration's head on one line, valid in its language. Whatever follows an `=` is cut unless it
 * is known to be harmless, so that syntax nobody foresaw loses detail and leaks nothing.
 */
export function signatureOf(node: Node, source: string, language: Language, shape: Shape): string {
  const mayHide = ({ startIndex, endIndex }: Node) =>
    language.hidesAnywhere || MAY_HIDE.test(source.slice(startIndex, endIndex));
  const cuts = [...(shape.cuts ?? [])];
  const lists = new Set(shape.body?.map(({ id }) => id));
  // A stack, since a union of thousands of literals is a tree that deep. Most members are plain,
  // and each look at the tree is a call into WebAssembly.
  const pending = mayHide(node) || language.assigns?.[node.type] ? [node] : [];
  for (let parent = pending.pop(); parent; parent = pending.pop()) {
    const parts = parent.children.filter((part) => part !== null);
    if (parts.length === 0) continue;
    const body = shape.showsBody && parent === node ? undefined : field(parent, "body")?.id;
    const callArguments = field(parent, "arguments")?.id;
    const equals = language.assigns?.[parent.type] ?? "=";
    const separates = language.listsByLine?.includes(parent.type);
    let previous: Node | undefined;
    for (let at = 0, part = parts[0]; part; part = parts[++at]) {
      const { type, startIndex: start, endIndex: end } = part;
      if (isComment(type) || part.id === body || language.omits?.(type, part)) {
        if (previous?.type !== equals || isComment(type)) {
          cuts.push([start, end, " "]);
          continue;
        }
      }
      if (previous?.type === equals && !language.showsValue?.(parent, part)) {
        // Some grammars spread one value over several siblings.
        while (continuesValue(parts[at + 1], language)) at++;
        const last = parts.slice(0, at + 1).findLast((each) => !isComment(each.type)) ?? part;
        const value = { parent, equals: previous, start, end: last.endIndex };
        cuts.push(
          ...valueCuts({ ...value, text: source.slice(start, value.end) }, language, shape),
        );
        cuts.push([value.end, parts[at]?.endIndex ?? end, ""]);
      } else if (lists.has(part.id) && source[start] === "{")
        cuts.push([start, end, "{ /* … */ }"]);
      else if (part.id === callArguments)
        cuts.push([start, end, language.noArguments ?? NO_ARGUMENTS]);
      else if (mayHide(part)) pending.push(part);
      if (separates && part.isNamed && previous?.isNamed) cuts.push([start, start, "; "]);
      if (type !== "\n") previous = part;
    }
  }
  return withoutSecrets(tidy(applyCuts(node, source, cuts)));
}

const continuesValue = (node: Node | undefined, { omits }: Language) =>
  node && !ENDS_VALUE.has(node.type) && !omits?.(node.type, node);

function valueCuts(value: Value, language: Language, shape: Shape): Cut[] {
  const { text, start, end, equals } = value;
  // After `=>` stands a body, and after `:` an object's content.
  const isDefault = !shape.isConstant && !/^(=>|:)$/.test(equals.type);
  if (isDefault && isPlain(text)) return [];
  return language.withhold?.(value) ?? [[start, end, placeholder(text)]];
}

/** Of cuts that overlap, the first replaces them all. */
function applyCuts(node: Node, source: string, cuts: Cut[]): string {
  let text = "";
  let at = node.startIndex;
  const isInsertion = ([start, end]: Cut) => Number(start === end);
  for (const [start, end, replacement] of cuts.sort(
    (a, b) => a[0] - b[0] || isInsertion(b) - isInsertion(a),
  )) {
    if (start >= at) text += source.slice(at, start) + replacement;
    at = Math.max(at, end);
  }
  return text + source.slice(at, node.endIndex);
}

const tidy = (text: string): string =>
  text
    .replace(/\s+/g, " ")
    .replace(/([([<]) |,? (?=[)\]])|,(?= \})| (?=[;,])|(?<=\S) (?=>\()/g, "$1")
    .trim()
    .replace(/ ?(?:[;,:]|=>)$/, "");
