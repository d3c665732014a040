import { plural } from "../../base/text/bytes.ts";
import { UserError } from "../../base/user-error.ts";
import type { Completion } from "../../contract/tool.ts";
import type { ListedItem } from "../../journal/format/events.ts";
import type { Job } from "../../session/feature.ts";
import type { View } from "../../session/view.ts";
import { isDiscarded } from "../recall/file-away.ts";
import { completionsOf, itemsNamed, pathTest } from "./named.ts";

/** For each half of a folded call, the handles of both: they come back together. */
function foldedPairs({ own }: View): Map<string, string[]> {
  const pairs = [...own.filing.folded.values()].map(({ call, handle }) => [call, handle]);
  return new Map(pairs.flatMap((pair) => pair.map((half) => [half, pair] as const)));
}

/** Whether all or part of something was filed by itself, as a long log is. */
const isFiled = ({ own: { filing } }: View, handle: string): boolean =>
  filing.items.has(handle) || filing.tidied.get(handle)?.keep !== undefined;

/** What has left, and still has a place in the history to return to. The latest first. */
export function restorableItems(view: View) {
  const pairs = foldedPairs(view);
  return [...view.own.inventory.items.values()]
    .filter(({ handle }) => pairs.has(handle) || isFiled(view, handle))
    .reverse();
}

export const restorable = (view: View): Completion[] => completionsOf(view, restorableItems(view));

/** Brings back what a path or a handle names, and says so. Nothing if it names nothing. */
export async function restoreHistory(view: View, name: string, { record }: Job) {
  const { own, exclusions, project } = view;
  const pairs = foldedPairs(view);
  const named: ListedItem[] = itemsNamed(view, name);
  if (named.length === 0) {
    const discarded = isDiscarded(view, name) && own.filing.items.get(name);
    if (!discarded || !isQuotedByReceipt(view, name)) return refuseCompacted(view, name);
    named.push(discarded);
  }
  // Of a file that was read again and again, only the last reading is wanted.
  const latest = new Set(new Map(named.map((item) => [item.label, item])).values());
  const wanted = named.filter(
    (item) => latest.has(item) || (isDiscarded(view, item.handle) && !pairs.has(item.handle)),
  );
  const excluded = wanted.flatMap(({ paths = [] }) => paths).find((path) => exclusions.over(path));
  if (excluded)
    throw new UserError(`${project.name(excluded)} is excluded, so its text stays out.`);

  const away = wanted.filter(({ handle }) => pairs.has(handle) || isFiled(view, handle));
  const handles = wanted.flatMap(({ handle }) => pairs.get(handle) ?? handle);
  const wasTooLarge = away.some(({ handle }) => own.filing.items.get(handle)?.cause === "oversize");
  await record([{ type: "unfiled", handles }]);
  const [first] = away;
  if (!first) return `${name} has not left, and now will not expire.`;
  const what = away.length === 1 ? first.label : `${plural(away.length, "item")} of ${name}`;
  if (wasTooLarge)
    return `Restored ${what}. It will be cut again if it still does not fit the window.`;
  return `Restored ${what}. It stays until you discard it or the session is compacted.`;
}

const isQuotedByReceipt = ({ own }: View, handle: string): boolean =>
  [...own.filing.receipts.values()].some(({ facts }) =>
    facts.some((fact) => fact.handle === handle && "text" in fact),
  );

function refuseCompacted(view: View, name: string): undefined {
  const isNamed = pathTest(view, name);
  let handle: string | undefined;
  for (const each of view.originals.all())
    if (each.handle === name || isNamed(each.paths)) handle = each.handle;
  if (handle)
    throw new UserError(
      `${name} has no place in the conversation to return to, as after a compaction. Ask the model to recall ${handle}.`,
    );
}
