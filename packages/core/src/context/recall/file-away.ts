import { clip } from "../../base/text/bytes.ts";
import { oneLine } from "../../base/text/fence.ts";
import { applySpans } from "../../base/text/spans.ts";
import { isVouched } from "../../guard/withhold.ts";
import type { Entry } from "../../history/ledger.ts";
import type { FilingCause } from "../../journal/events.ts";
import type { Original } from "../../journal/recall-store.ts";
import type { Session } from "../../session/session.ts";

const KIND_LABELS: Partial<Record<Entry["item"]["kind"], string>> = {
  user: "user message",
  injected: "attached text",
  media: "attached image or document",
  prose: "assistant text",
};

/** What an entry is, in a few words. */
export function labelOf(session: Session, { item, action, partner }: Entry): string {
  if (!action) return KIND_LABELS[item.kind] ?? item.kind;
  const call = item.kind === "call" ? item : partner?.item;
  const first = call?.kind === "call" ? Object.values(call.input)[0] : undefined;
  const paths =
    action.kind === "search" ? [] : action.paths.map((path) => session.project.name(path));
  const subject = action.command ?? (paths.join(" ") || (typeof first === "string" ? first : ""));
  return (
    clip(oneLine(`${action.tool} ${subject}`), 100) + (item.kind === "call" ? " (arguments)" : "")
  );
}

/** An entry's content, less anything from behind a marker: that is never stored. */
export function screenedText({ state }: Session, { item, handle, original }: Entry): string {
  const withheld = state.withheld.get(handle);
  if (item.kind === "call") return JSON.stringify(withheld?.input ?? item.input);
  return withheld ? applySpans(original.text, withheld.spans) : original.text;
}

/**
 * Makes entries recallable. It comes before the decision that omits them, so a crash loses nothing.
 */
export function store(session: Session, entries: readonly Entry[]): void {
  const { state } = session;
  const toOriginal = (entry: Entry): Original => {
    const { item, handle, action } = entry;
    const media =
      item.kind === "media"
        ? [{ mime: item.mime, data: item.data }]
        : item.kind === "result"
          ? item.media
          : [];
    const paths = "path" in item && item.path ? [item.path] : action?.command ? [] : action?.paths;
    return {
      handle,
      label: labelOf(session, entry),
      text: screenedText(session, entry),
      media: media?.length && !state.withheld.has(handle) ? media : undefined,
      paths: paths?.length ? paths : undefined,
      vouched: isVouched(session, entry) || undefined,
    };
  };
  session.journal.store.put(
    entries.filter(({ handle }) => !state.filed.has(handle)).map(toOriginal),
  );
}

/** Takes entries off the desk. With `keep`, that many bytes of each stay. */
export function fileAway(
  session: Session,
  entries: readonly Entry[],
  cause: FilingCause,
  keep?: number,
): void {
  if (entries.length === 0) return;
  store(session, entries);
  const items = entries.map((entry) => ({
    handle: entry.handle,
    label: labelOf(session, entry),
    bytes: entry.original.size,
    ...(keep === undefined ? {} : { keep }),
  }));
  session.record({ type: "filed", cause, items });
}
