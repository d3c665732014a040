import type { View } from "../../session/view.ts";
import { withoutBlocks } from "../blocks/instructions.ts";

/** The notes that follow an entry's key or a receipt's id, as the model gets them. */
export function notesAfter({ own, hiddenBlocks }: View, place: string): string {
  const excluded = own.screening.rescreened?.paths ?? [];
  return (own.notes.byPlace.get(place) ?? [])
    .filter(({ id, path }) => !hiddenBlocks.has(id) && !(path && excluded.includes(path)))
    .map(({ text }) => `\n\n<cleardesk>\n${withoutBlocks(text, hiddenBlocks)}\n</cleardesk>`)
    .join("");
}
