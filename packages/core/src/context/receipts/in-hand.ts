import { byteLength } from "../../base/text/bytes.ts";
import { changesFiles } from "../../history/action.ts";
import { purposeOf } from "../../history/commands.ts";
import type { Entry } from "../../history/ledger.ts";
import type { Fact, Receipt } from "../../journal/format/receipt.ts";
import type { View } from "../../session/view.ts";
import { settingsOf } from "../expiry/working-set.ts";
import { isFolded, mayOutlast } from "../layout/call-line.ts";
import { type Of, ofKind } from "../layout/receipt-sections.ts";
import { labelOf, screenedText } from "../recall/file-away.ts";

const MOST_BYTES = 60_000;
/** A text is half as likely to be wanted once so many others have followed it. */
const HALF_LIFE = 3;
/** About what the label and the fence of a text take. */
const FRAME_BYTES = 300;

type Source = Of<"source">;

const isEdit = ({ action }: Entry) => action !== undefined && changesFiles(action);
const isFileText = (entry: Entry) =>
  entry.item.kind === "result" && purposeOf(entry) === "file text" && !entry.failed;

/**
 * The text of files that had not expired when it was filed: reads, prints and edits. Without it the
 * model would have to read those files again, or edit from memory.
 */
export function sourceInHand(
  view: View,
  filed: readonly Entry[],
  kept: readonly Entry[],
  previous: Receipt | undefined,
): Fact[] {
  const sources = currentSources(view, filed, kept, previous);
  const edits = [...filed, ...kept].filter(isFileText).filter(isEdit);
  const edited = new Set(edits.flatMap(({ action }) => action?.paths ?? []));
  const { isKept } = settingsOf(view.config.expiry);
  // A short text is wanted about as often as a long one, so the short ones get room first.
  const bytesPerUse = ({ text, path = "" }: Source, at: number) => {
    if (path && isKept(view.project.name(path))) return 0;
    const chance = (edited.has(path) ? 2 : 1) / (sources.length - at + HALF_LIFE);
    return (text.length + FRAME_BYTES) / chance;
  };

  const places = new Map<Source, number>();
  let room = MOST_BYTES;
  const priced = sources.map((source, at) => ({ source, price: bytesPerUse(source, at) }));
  for (const { source } of priced.sort((a, b) => a.price - b.price)) {
    if (byteLength(source.text) > room) continue;
    room -= byteLength(source.text);
    places.set(source, places.size);
  }
  return sources.flatMap((source) => {
    const place = places.get(source);
    return place === undefined ? [] : { ...source, place };
  });
}

/** In order, less those that a later call has replaced. */
function currentSources(
  view: View,
  filed: readonly Entry[],
  kept: readonly Entry[],
  previous: Receipt | undefined,
): Source[] {
  let sources = ofKind(previous?.facts ?? [], "source");
  for (const result of [...filed, ...kept].filter(isFileText)) {
    const entry = isEdit(result) ? result.partner : result;
    if (!entry) continue;
    const { handle, action } = entry;
    const label = labelOf(view, entry);
    const path = action?.command === undefined ? action?.paths[0] : undefined;
    const isOfFile = (source: Source) => source.path && action?.paths.includes(source.path);
    // A read's label names its lines.
    if (entry === result) sources = sources.filter((source) => source.label !== label);
    else if (action?.kind === "write") sources = sources.filter((source) => !isOfFile(source));
    else
      sources = sources.map((source) => (isOfFile(source) ? { ...source, isStale: true } : source));
    const isFiled = result.index < (kept[0]?.index ?? Infinity);
    if (isFiled && !isFolded(view, result) && mayOutlast(view, entry))
      sources.push({
        kind: "source",
        handle,
        label,
        text: screenedText(view, entry),
        path,
        place: 0,
      });
  }
  return sources;
}
