import { cached } from "../base/cache/cached.ts";
import type { Entry } from "./ledger.ts";

/**
 * Adds up something over a history, looking at each entry once. A ledger keeps one list for as long
 * as entries are only added to it, so a request pays for its new entries alone. `add` must depend
 * on nothing but the entry, and the caller must leave the result as it is.
 */
export function tally<Sum>(
  start: () => Sum,
  add: (sum: Sum, entry: Entry) => void,
): (entries: readonly Entry[]) => Readonly<Sum> {
  const soFar = cached((_entries: readonly Entry[]) => ({ sum: start(), count: 0 }));
  return (entries) => {
    const known = soFar(entries);
    for (; known.count < entries.length; known.count++)
      add(known.sum, entries[known.count] as Entry);
    return known.sum;
  };
}

/** `entries.filter(test)`, on the same terms. */
export const entriesWhere = (test: (entry: Entry) => boolean) =>
  tally<Entry[]>(
    () => [],
    (found, entry) => test(entry) && found.push(entry),
  );

export const systemEntries = entriesWhere(({ item }) => item.kind === "system");
