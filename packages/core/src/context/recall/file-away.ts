import { clip } from "../../base/text/bytes.ts";
import { oneLine } from "../../base/text/fence.ts";
import { applySpans } from "../../base/text/spans.ts";
import { isVouched } from "../../guard/origins.ts";
import type { Entry } from "../../history/ledger.ts";
import type { FilingCause } from "../../journal/format/events.ts";
import type { Original } from "../../journal/recall-store.ts";
import type { Decision, Step } from "../../session/step.ts";
import type { HistoryView, View } from "../../session/view.ts";

const KIND_LABELS: Partial<Record<Entry["item"]["kind"], string>> = {
  user: "user message",
  injected: "attached text",
  media: "attached image or document",
  prose: "assistant text",
};

/** What an entry is, in a few words. */
export function labelOf({ project }: View, { item, action, partner }: Entry): string {
  if (!action) return KIND_LABELS[item.kind] ?? item.kind;
  const call = item.kind === "call" ? item : partner?.item;
  const first = call?.kind === "call" ? Object.values(call.input)[0] : undefined;
  const paths = action.kind === "search" ? [] : action.paths.map((path) => project.name(path));
  const subject = action.command ?? (paths.join(" ") || (typeof first === "string" ? first : ""));
  return (
    clip(oneLine(`${action.tool} ${subject}`), 100) + (item.kind === "call" ? " (arguments)" : "")
  );
}

/** An entry's content, less anything from behind a marker: that is never stored. */
export function screenedText({ own }: View, { item, handle, original }: Entry): string {
  const withheld = own.screening.withheld.get(handle);
  if (item.kind === "call") return JSON.stringify(withheld?.input ?? item.input);
  return withheld ? applySpans(original.text, withheld.spans) : original.text;
}

function originalOf(view: View, entry: Entry): Original {
  const { item, handle, action } = entry;
  const attached = item.kind === "result" ? item.media : [];
  const media = item.kind === "media" ? [{ mime: item.mime, data: item.data }] : attached;
  const paths = "path" in item && item.path ? [item.path] : action?.command ? [] : action?.paths;
  return {
    handle,
    label: labelOf(view, entry),
    text: screenedText(view, entry),
    media: media?.length && !view.own.screening.withheld.has(handle) ? media : undefined,
    paths: paths?.length ? paths : undefined,
    vouched: isVouched(view, entry) || undefined,
  };
}

/** Makes entries recallable. */
export const store = (view: View, entries: readonly Entry[]): Decision[] =>
  entries
    .filter(({ handle }) => !view.originals.has(handle))
    .map((entry) => ({ type: "stored", original: originalOf(view, entry) }));

/** Takes entries out of the request, and keeps them for `recall`. */
export function fileAway(view: View, entries: readonly Entry[], cause: FilingCause): Decision[] {
  if (entries.length === 0) return [];
  const items = entries.map((entry) => ({
    handle: entry.handle,
    label: labelOf(view, entry),
    bytes: entry.original.size,
  }));
  return [...store(view, entries), { type: "filed", cause, items }];
}

/** A host's own compaction can cut between a call and its result, which providers reject. */
export const fileUnpairedResults: Step<HistoryView> = (view) => {
  const { items } = view.own.filing;
  const isUnpaired = ({ item, partner, handle }: Entry) =>
    item.kind === "result" && !partner && items.get(handle)?.cause !== "unpaired";
  return fileAway(view, view.entries.filter(isUnpaired), "unpaired");
};
