import { isDeepStrictEqual } from "node:util";
import type { JsonEdit, JsonPath } from "@cleardesk/core/setup";
import { getNodeValue, type Node } from "jsonc-parser";
import { addToList, nodeAt, removeValue } from "./json-file.ts";

/** Through JSON, because the parser's objects have no prototype. */
const plainValue = (node: Node): unknown => JSON.parse(JSON.stringify(getNodeValue(node)));

const isEmpty = (text: string, { offset, length }: Node) =>
  /^[[{]\s*[\]}]$/.test(text.slice(offset, offset + length));

/** Where a text holds what an edit would write. */
export function placesOf(text: string, edit: JsonEdit): JsonPath[] {
  const holds = (node?: Node) => node && isDeepStrictEqual(plainValue(node), edit.value);
  if ("set" in edit) return holds(nodeAt(text, edit.set)) ? [edit.set] : [];
  const items = nodeAt(text, edit.append)?.children ?? [];
  return items.flatMap((item, index) => (holds(item) ? [[...edit.append, index]] : []));
}

/** Removes values, and the lists and objects that existed only to hold them. */
export function removeAll(text: string, paths: readonly JsonPath[]): string {
  const nodes = paths.flatMap((path) => {
    const node = nodeAt(text, path);
    return node ? [{ path, start: node.offset, end: node.offset + node.length }] : [];
  });
  return (
    nodes
      .sort((a, b) => a.start - b.start)
      .filter(({ start }, at) => nodes.slice(0, at).every(({ end }) => end <= start))
      // The last first, so that the indexes in the other paths still hold.
      .reduceRight((rest, { path }) => removeOne(rest, path), text)
  );
}

function removeOne(text: string, path: JsonPath): string {
  const [node, above] = [nodeAt(text, path), path.slice(0, -1)];
  const rest = removeValue(text, path);
  const parent = nodeAt(rest, above);
  if (!node || !parent || !isEmpty(rest, parent)) return rest;
  const brackets = parent.type === "array" ? "[]" : "{}";
  const emptied =
    rest.slice(0, parent.offset) + brackets + rest.slice(parent.offset + parent.length);
  if (above.length === 0) return emptied;
  const removed = removeOne(rest, above);
  // Keep an empty list if the user had it before. Adding the entry again tells: only the right
  // starting text gives back the same layout.
  const leadsHere = (before: string) => addToList(before, above, plainValue(node)) === text;
  return parent.type === "array" && leadsHere(emptied) && !leadsHere(removed) ? emptied : removed;
}
