import type { Feature, Note } from "../session/feature.ts";
import type { Session } from "../session/session.ts";
import type { Entry } from "./ledger.ts";

/** The ids of the notes that the latest layout sends. */
export function notesOnDesk({ state }: Session, entries: readonly Entry[]): Set<string> {
  const ids = new Set<string>();
  if (state.notes.size === 0) return ids;
  for (const { key, form } of entries)
    if (!form.dropped) for (const { id } of state.notes.get(key) ?? []) ids.add(id);
  return ids;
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
  const carriers = ["user", "injected", "result"];
  const last =
    entries.findLast(({ item, form }) => carriers.includes(item.kind) && !form.dropped) ??
    entries.at(-1);
  const present = notesOnDesk(session, entries);
  const ever = new Set([...session.state.notes.values()].flat().map(({ id }) => id));
  const missing = wanted.filter(({ id, once }) => !(once ? ever : present).has(id));
  if (!last || missing.length === 0) return false;
  session.record(
    ...missing.map(({ id, text, path }) => ({
      type: "note" as const,
      id,
      after: last.key,
      text,
      path,
    })),
  );
  return true;
}
