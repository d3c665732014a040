import type { Entry } from "../history/ledger.ts";
import type { Note } from "../session/note.ts";
import type { Step } from "../session/step.ts";
import { formIn, type Layout } from "./layout/layout.ts";
import type { RequestView } from "./layout/request-view.ts";

/** Gives the notes that a request should carry. `sent` lists the entries that it carries. */
export type NoteSource = (
  view: RequestView,
  sent: () => readonly Entry[],
) => readonly Note[] | Promise<readonly Note[]>;

const CARRIERS: readonly Entry["item"]["kind"][] = ["user", "injected", "result", "summary"];

/** The notes that a layout sends, oldest first. */
export function notesIn(view: RequestView, layout: Layout): Note[] {
  const { byPlace } = view.own.notes;
  if (byPlace.size === 0) return [];
  const keys = view.entries
    .filter((entry) => byPlace.has(entry.key) && !formIn(layout, entry).dropped)
    .map(({ key }) => key);
  return [layout.receipt?.id ?? "", ...keys].flatMap((place) => byPlace.get(place) ?? []);
}

/** A step that appends each missing note to the newest message. */
export const attachNotes =
  (sources: readonly NoteSource[]): Step<RequestView> =>
  async (view) => {
    const layout = await view.layout();
    const isSent = (entry: Entry) => !formIn(layout, entry).dropped;
    const sent = () => view.entries.filter(isSent);
    const wanted: Note[] = [];
    for (const source of sources) wanted.push(...(await source(view, sent)));
    if (wanted.length === 0) return [];
    const present = new Set(notesIn(view, layout).map(({ id }) => id));
    // Just after a compaction, the receipt may be the only message.
    const canCarry = (entry: Entry) => CARRIERS.includes(entry.item.kind) && isSent(entry);
    const after = view.entries.findLast(canCarry)?.key ?? layout.receipt?.id;
    return wanted
      .filter(({ id, once }) => !(once ? view.own.notes.ids : present).has(id))
      .flatMap(({ id, text, path }) =>
        after ? { type: "note" as const, id, after, text, path } : [],
      );
  };
