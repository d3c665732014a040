import type { Entry } from "../../history/ledger.ts";
import type { Feature, Note } from "../../session/feature.ts";
import type { Session } from "../../session/session.ts";
import { withoutBlocks } from "../blocks/blocks.ts";
import { currentReceipt } from "../receipts/chain.ts";

const CARRIERS: readonly Entry["item"]["kind"][] = ["user", "injected", "result", "summary"];

/** The notes that still hold, of those that follow an entry's key or a receipt's id. */
export function liveNotes(session: Session, after: string): string[] {
  return (session.state.notes.get(after) ?? [])
    .filter(({ id, path }) => !session.hidden.has(id) && !(path && session.exclusions.over(path)))
    .map(({ text }) => text);
}

export const frameNotes = ({ hidden }: Session, notes: readonly string[]): string =>
  notes.map((text) => `\n\n<cleardesk>\n${withoutBlocks(text, hidden)}\n</cleardesk>`).join("");

/** The notes that the latest layout sends, oldest first. */
export function notesOnDesk(session: Session, entries: readonly Entry[]): Note[] {
  const { notes } = session.state;
  if (notes.size === 0) return [];
  const places = entries
    .filter(({ key, form }) => !form.dropped && notes.has(key))
    .map(({ key }) => key);
  places.unshift(currentReceipt(session, entries).receipt?.id ?? "");
  return places.flatMap((place) => notes.get(place) ?? []);
}

/**
 * Appends what features want on the desk to the newest message, where it leaves the cached prefix
 * standing. Returns whether it added anything.
 */
export async function attachNotes(
  session: Session,
  entries: readonly Entry[],
  features: readonly Feature[],
): Promise<boolean> {
  const wanted: Note[] = [];
  for (const feature of features) wanted.push(...((await feature.notes?.(session, entries)) ?? []));
  if (wanted.length === 0) return false;
  const present = new Set(notesOnDesk(session, entries).map(({ id }) => id));
  const missing = wanted.filter(({ id, once }) => !(once ? session.state.noted : present).has(id));
  // Just after a compaction, the receipt may be the only message.
  const last = entries.findLast(({ item, form }) => CARRIERS.includes(item.kind) && !form.dropped);
  const after = last?.key ?? currentReceipt(session, entries).receipt?.id;
  if (!after || missing.length === 0) return false;
  session.record(
    ...missing.map(({ id, text, path }) => ({ type: "note" as const, id, after, text, path })),
  );
  return true;
}
