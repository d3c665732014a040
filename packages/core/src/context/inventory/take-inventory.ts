import { changesFiles } from "../../history/action.ts";
import type { Entry } from "../../history/ledger.ts";
import { entriesWhere } from "../../history/tally.ts";
import type { ListedItem } from "../../journal/format/events.ts";
import type { Step } from "../../session/step.ts";
import { formIn } from "../layout/layout.ts";
import type { RequestView } from "../layout/request-view.ts";
import { labelOf } from "../recall/file-away.ts";
import { LEAST_BYTES } from "./named.ts";

/** The files whose text an entry holds: a read, an attachment, or the arguments of a write. */
function filesIn({ item, action, failed }: Entry): readonly string[] | undefined {
  if ("path" in item && item.path) return [item.path];
  if (!action || failed) return undefined;
  const holdsText = item.kind === "call" ? changesFiles(action) : action.kind === "read";
  return holdsText ? action.paths : undefined;
}

/** The model's prose is not listed: no note of ours may stand in it. */
const listedIn = entriesWhere((entry) => {
  const { item, action, original } = entry;
  // A result without its call can never be sent.
  if (item.kind === "result") return entry.partner !== undefined;
  if (item.kind === "media" || filesIn(entry)) return true;
  const isText = item.kind === "injected" || item.kind === "user" || Boolean(action?.bulk.length);
  return isText && original.size >= LEAST_BYTES;
});

/** Journals what a request holds, as far as that has changed, for the user's commands. */
export const takeInventory: Step<RequestView> = async (view) => {
  const layout = await view.layout();
  const known = view.own.inventory.items;
  const listed = listedIn(view.entries).filter(({ index }) => index >= layout.cut);
  const added: ListedItem[] = [];
  const bytes: Record<string, number> = {};
  for (const entry of listed) {
    const { handle, original } = entry;
    // Records and notes ride on an entry, and would stay if it went.
    const size = Math.min(formIn(layout, entry).size, original.size);
    const before = known.get(handle);
    if (!before) added.push({ handle, label: labelOf(view, entry), paths: filesIn(entry) });
    if (before?.bytes !== size) bytes[handle] = size;
  }
  const gone = new Set(known.size + added.length > listed.length ? known.keys() : []);
  if (gone.size > 0) for (const { handle } of listed) gone.delete(handle);
  const isSame = gone.size + Object.keys(bytes).length === 0;
  return isSame ? [] : [{ type: "inventory", added, bytes, gone: [...gone] }];
};
