import { byteLength, plural } from "../../base/text/bytes.ts";
import type { Completion } from "../../contract/tool.ts";
import type { Job } from "../../session/feature.ts";
import type { Step } from "../../session/step.ts";
import type { HistoryView, View } from "../../session/view.ts";
import { isDiscarded, store } from "../recall/file-away.ts";
import { completionsOf, estimate, itemsNamed, type Listed, stillThere } from "./named.ts";

export const discardable = (view: View): Completion[] => completionsOf(view, stillThere(view));

/** A handle also names what only a receipt still quotes, such as an old paste that no longer fits. */
function findNamed(view: View, name: string): Listed[] {
  const listed = itemsNamed(view, name);
  const original = listed.length === 0 && view.originals.get(name);
  return original ? [{ ...original, bytes: byteLength(original.text) }] : listed;
}

/** Files what a path or a handle names, and says so. Nothing if it names nothing. */
export async function discardHistory(view: View, name: string, { record }: Job) {
  const named = findNamed(view, name);
  if (named.length === 0) return undefined;
  const items = named
    .filter(({ handle }) => !isDiscarded(view, handle))
    .map(({ handle, label, bytes }) => ({ handle, label, bytes }));
  const [first] = items;
  if (!first) return `${name} is already discarded.`;
  await record([{ type: "filed", cause: "command", items }]);
  const what = items.length === 1 ? first.label : `${plural(items.length, "item")} of ${name}`;
  const size = estimate(
    view,
    items.reduce((sum, { bytes }) => sum + bytes, 0),
  );
  return `Discarded ${what} (${size} tokens). The model can still recall it, and /context-restore ${name} brings it back.`;
}

/** A command has no history at hand, so the text is stored just before a request first omits it. */
export const storeDiscarded: Step<HistoryView> = (view) =>
  view.own.filing.trimmed.size === 0
    ? []
    : store(
        view,
        view.entries.filter(({ handle }) => isDiscarded(view, handle)),
      );
