import { clip } from "../../base/text/bytes.ts";
import { oneLine } from "../../base/text/fence.ts";
import { applySpans } from "../../base/text/spans.ts";
import { isVouched } from "../../guard/origins.ts";
import { type Action, changesFiles } from "../../history/action.ts";
import type { Entry } from "../../history/ledger.ts";
import { entriesWhere } from "../../history/tally.ts";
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

export const LABEL_BYTES = 120;
/** Ends the label of a call, as against its result. */
const ARGUMENTS = " (arguments)";

/** A call's arguments as plain text. A file's text or a script stands alone, exactly. */
export function argumentsOf(
  { item, action }: Entry,
  input = item.kind === "call" ? item.input : {},
) {
  const texts = (action?.bulk ?? []).flatMap((name) => namedTexts(name, input[name]));
  const [only, ...others] = texts.length > 0 ? texts : namedTexts("", input);
  if (!only || others.length === 0) return only?.text ?? "";
  return [only, ...others]
    .map(({ name, text }) => `${name}:${text.includes("\n") ? "\n" : " "}${text}`)
    .join("\n");
}

function namedTexts(name: string, value: unknown): { name: string; text: string }[] {
  if (typeof value !== "object") return value === undefined ? [] : [{ name, text: String(value) }];
  return Object.entries(value ?? {}).flatMap(([key, inner]) =>
    namedTexts(Array.isArray(value) ? name : key, inner),
  );
}

/** What an entry is, in a few words. */
export function labelOf({ project, own }: View, entry: Entry): string {
  const { item, action, partner } = entry;
  if (!action) return KIND_LABELS[item.kind] ?? item.kind;
  const call = item.kind === "call" ? entry : partner;
  const paths = action.paths.map((path) => project.name(path)).join(" ");
  const isByPath = action.kind === "read" || changesFiles(action);
  const suffix = item.kind === "call" ? ARGUMENTS : "";
  if (!call || own.screening.withheld.has(call.handle)) return action.tool + suffix;
  const given = () => action.command ?? argumentsOf(call);
  const subject = isByPath ? paths + linesOf(action) : given().slice(0, 4 * LABEL_BYTES);
  const name = subject.startsWith(`${action.tool} `) ? subject : `${action.tool} ${subject}`;
  return clip(oneLine(name), LABEL_BYTES) + suffix;
}

function linesOf({ kind, from, until }: Action): string {
  if (kind !== "read" || (from === 1 && !Number.isFinite(until))) return "";
  return `:${from}-${Number.isFinite(until) ? until - 1 : ""}`;
}

/** An entry's content, less anything from behind a marker: that is never stored. */
export function screenedText({ own }: View, entry: Entry): string {
  const { item, handle, original } = entry;
  const withheld = own.screening.withheld.get(handle);
  if (item.kind === "call") return argumentsOf(entry, withheld?.input);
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
    digest:
      item.kind === "result" ? view.own.filing.reads.get(`${item.id} ${paths?.[0]}`) : undefined,
    vouched: isVouched(view, entry) || undefined,
  };
}

/** Whether the user has filed something with `/context-discard`. */
export const isDiscarded = ({ own }: View, handle = ""): boolean =>
  own.filing.items.get(handle)?.cause === "command";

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

const unpairedResults = entriesWhere(({ item, partner }) => item.kind === "result" && !partner);

/** A host's own compaction can cut between a call and its result, which providers reject. */
export const fileUnpairedResults: Step<HistoryView> = (view) => {
  const isNew = ({ handle }: Entry) => view.own.filing.items.get(handle)?.cause !== "unpaired";
  return fileAway(view, unpairedResults(view.entries).filter(isNew), "unpaired");
};
