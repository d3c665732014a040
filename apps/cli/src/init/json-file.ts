import { existsSync } from "node:fs";
import { loadParser, readConfigText, readTextToEdit } from "@cleardesk/core/config";
import { messageOf, UserError } from "@cleardesk/core/errors";
import detectIndent from "detect-indent";
import stringify from "json-stringify-pretty-compact";
import {
  applyEdits,
  createScanner,
  findNodeAtLocation,
  type JSONPath,
  modify,
  type Node,
  parseTree,
} from "jsonc-parser";
import { z } from "zod";

const { parseJsonc } = await loadParser();

/** Reads JSON with comments, of which `parse` takes the part that matters. No file is `{}`. */
export function readJson<Value>(file: string, parse: (json: unknown) => Value): Value {
  const json = parseJsonc(readConfigText(file), file);
  try {
    return parse(json);
  } catch (cause) {
    const fault = cause instanceof z.ZodError ? z.prettifyError(cause) : messageOf(cause);
    throw new UserError(`${file} has an unexpected shape. Mend it.\n${fault}`, { cause });
  }
}

/** The text to edit: unlike a reader, an editor has to keep a byte order mark. */
export function textToEdit(file: string): string {
  const text = existsSync(file) ? readTextToEdit(file) : "";
  return parseTree(text) ? text : `${text.trim() ? `${text.trimEnd()}\n` : ""}{}\n`;
}

export function nodeAt(text: string, path: JSONPath): Node | undefined {
  const tree = parseTree(text);
  return tree && findNodeAtLocation(tree, path);
}

/** Objects on the way are created if need be. */
export function setValue(text: string, path: JSONPath, value: unknown): string {
  if (nodeAt(text, path)) return applyEdits(text, modify(text, path, value, {}));
  const [above, key] = [path.slice(0, -1), String(path.at(-1))];
  const parent = nodeAt(text, above);
  return parent?.type === "object"
    ? append(text, parent, `${JSON.stringify(key)}: `, value)
    : setValue(text, above, { [key]: value });
}

/** The list is created if need be. */
export function addToList(text: string, path: JSONPath, value: unknown): string {
  const list = nodeAt(text, path);
  return list?.type === "array" ? append(text, list, "", value) : setValue(text, path, [value]);
}

/**
 * Removes a list's item or an object's member, with the blanks that `append` adds. Not `modify`: in
 * 3.3.1 it leaves a character of the last item of a list that is on one line.
 */
export function removeValue(text: string, path: JSONPath): string {
  const value = nodeAt(text, path);
  const item = value?.parent?.type === "property" ? value.parent : value;
  if (!item) return text;
  const siblings = item.parent?.children ?? [];
  const before = siblings[siblings.indexOf(item) - 1];
  const comma = commaAfter(text, item) ?? (before && commaAfter(text, before));
  const isOwnComma = comma !== undefined && comma > item.offset;
  const cut = (from: string, start: number, end: number) => from.slice(0, start) + from.slice(end);
  const itemEnd = item.offset + item.length;
  const rest = (isOwnComma ? cut(text, comma, comma + 1) : text).slice(itemEnd);
  const head =
    comma === undefined || isOwnComma
      ? text.slice(0, item.offset)
      : cut(text.slice(0, item.offset), comma, comma + 1);
  // The blanks before it go too, unless they start a line or a list that has more on it.
  const endsLine = /^[ \t]*\r?\n/.test(rest);
  const isFirstOnLine = !before || /\n[ \t]*$/.test(head);
  return endsLine || !isFirstOnLine ? head.trimEnd() + rest : head + rest.replace(/^[ \t]+/, "");
}

function commaAfter(text: string, { offset, length }: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(offset + length);
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

/**
 * Not `modify`: it reformats the neighbours, and takes the last one's comment for the new member.
 */
function append(text: string, parent: Node, label: string, value: unknown): string {
  const last = parent.children?.at(-1);
  const afterLast = last ? last.offset + last.length : parent.offset + 1;
  const closer = parent.offset + parent.length - 1;
  const end = text.slice(0, closer).trimEnd().length;
  const comma = last && commaAfter(text, last) !== undefined ? "," : "";
  const isInline = !text.slice(parent.offset, closer).includes("\n");

  const eol = text.includes("\r\n") ? "\r\n" : "\n";
  const unit = detectIndent(text).indent || "  ";
  const outer = /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", parent.offset) + 1))?.[0] ?? "";
  const lines = stringify(value, { indent: unit }).replaceAll("\n", eol + outer + unit);
  const content =
    isInline && last
      ? ` ${label}${stringify(value, { maxLength: Infinity })}${comma}`
      : `${eol}${outer}${unit}${label}${lines}${comma}${isInline ? eol + outer : ""}`;
  const grown = applyEdits(text, [{ offset: end, length: 0, content }]);
  return last && !comma
    ? applyEdits(grown, [{ offset: afterLast, length: 0, content: "," }])
    : grown;
}
