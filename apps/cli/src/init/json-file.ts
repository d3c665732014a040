import { existsSync } from "node:fs";
import { loadParser, readConfigText, readTextToEdit } from "@cleardesk/core/config";
import { UserError } from "@cleardesk/core/errors";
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

/** Reads JSON with comments, of which `shape` describes the part that matters. No file is `{}`. */
export function readJson<Value>(file: string, shape: z.ZodType<Value>): Value {
  const result = shape.safeParse(parseJsonc(readConfigText(file), file));
  if (result.success) return result.data;
  throw new UserError(
    `${file} has an unexpected shape. Mend it.\n${z.prettifyError(result.error)}`,
  );
}

/** The text to edit: unlike a reader, an editor has to keep a byte order mark. */
export function textToEdit(file: string): string {
  const text = existsSync(file) ? readTextToEdit(file) : "";
  return parseTree(text) ? text : `${text.trim() ? `${text.trimEnd()}\n` : ""}{}\n`;
}

function nodeAt(text: string, path: JSONPath): Node | undefined {
  const tree = parseTree(text);
  return tree && findNodeAtLocation(tree, path);
}

/** Sets a value whose parent exists. */
export function setValue(text: string, path: JSONPath, value: unknown): string {
  if (nodeAt(text, path)) return applyEdits(text, modify(text, path, value, {}));
  const parent = nodeAt(text, path.slice(0, -1));
  return parent ? append(text, parent, `${JSON.stringify(path.at(-1))}: `, value) : text;
}

/** Adds to a top-level list, which is created if need be. */
export function addToList(text: string, key: string, value: unknown): string {
  const list = nodeAt(text, [key]);
  return list ? append(text, list, "", value) : setValue(text, [key], [value]);
}

/** Not `modify`: in 3.3.1 it leaves a character of the last item of a list that is on one line. */
export function removeFromList(text: string, key: string, index: number): string {
  const [before, item] = [index - 1, index].map((at) => nodeAt(text, [key])?.children?.[at]);
  if (!item) return text;
  const comma = commaAfter(text, item) ?? (before && commaAfter(text, before));
  const cuts = [item, ...(comma === undefined ? [] : [{ offset: comma, length: 1 }])];
  return applyEdits(
    text,
    cuts.map(({ offset, length }) => ({ offset, length, content: "" })),
  );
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
