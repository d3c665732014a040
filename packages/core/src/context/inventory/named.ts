import { isWithin, realPath } from "../../base/files/paths.ts";
import { formatTokens } from "../../base/text/amounts.ts";
import type { Completion } from "../../contract/tool.ts";
import { tokensPerByte } from "../../history/meter.ts";
import type { FiledItem, ListedItem } from "../../journal/format/events.ts";
import type { View } from "../../session/view.ts";

export type Listed = ListedItem & Pick<FiledItem, "bytes">;

/** Below this, a note in a text's place would save nothing. */
export const LEAST_BYTES = 250;

/** As in "~4.1k". */
export const estimate = ({ own }: View, bytes: number): string =>
  `~${formatTokens(bytes * tokensPerByte(own.requests.tokensPerByte))}`;

/** What the next request will still carry, the largest first. */
export function stillThere(view: View): Listed[] {
  const { inventory, filing } = view.own;
  const folded = new Set([...filing.folded.values()].map(({ handle }) => handle));
  const hasLeft = (handle: string) =>
    folded.has(handle) || (filing.items.has(handle) && !filing.items.get(handle)?.keep);
  return [...inventory.items.values()]
    .filter(({ handle, bytes, paths }) => bytes >= (paths ? 1 : LEAST_BYTES) && !hasLeft(handle))
    .sort((a, b) => b.bytes - a.bytes);
}

/** Whether any of some paths is the file that the user typed, or lies in that folder. */
export function pathTest({ project }: View, text: string): (paths?: readonly string[]) => boolean {
  const given = text.replace(/^(@?)(["'])(.*)\2$/, "$1$3");
  // A host's own completion of file names starts with an @.
  const places = [given, given.replace(/^@/, "")]
    .flatMap((name) => project.meaningsOf(name))
    .map(realPath);
  return (paths = []) =>
    paths.map(realPath).some((path) => places.some((place) => isWithin(path, place)));
}

/** The one thing with this handle, or else all that hold text of this file or folder. */
export function itemsNamed(view: View, name: string): Listed[] {
  const { items } = view.own.inventory;
  const item = items.get(name);
  if (item) return [item];
  const isNamed = pathTest(view, name);
  return [...items.values()].filter(({ paths }) => isNamed(paths));
}

/** A file by its path, once, and anything else by its handle. */
export function completionsOf({ project }: View, items: readonly ListedItem[]): Completion[] {
  const byValue = new Map<string, Completion>();
  for (const { handle, label, paths = [] } of items)
    for (const value of paths.length > 0 ? paths.map((path) => project.name(path)) : [handle])
      byValue.set(value, value === handle ? { value, description: label } : { value });
  return [...byValue.values()];
}
