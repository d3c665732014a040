import { readFileSync } from "node:fs";
import { statOf } from "../base/files/source-file.ts";
import { byteLength } from "../base/text/bytes.ts";
import { decodeLoosely } from "../base/text/decode.ts";
import { applySpans } from "../base/text/spans.ts";
import { type Entry, timesSent } from "../history/ledger.ts";
import { consumedText } from "../history/placeholder.ts";
import { EPHEMERAL_TAG, parseTags, splitLines } from "../history/tags.ts";
import type { Step } from "../session/step.ts";
import type { HistoryView, View } from "../session/view.ts";
import { readLines } from "./blocks/read-lines.ts";
import { fileAway } from "./recall/file-away.ts";

const LARGEST_SPILL = 64 * 1024 * 1024;

/** Finding the tag can mean reading a file, and an entry never changes. */
const verdicts = new WeakMap<Entry, boolean>();

/** Files each tagged text that a complete reply has followed. */
export const consumeOnce: Step<HistoryView> = (view) => {
  const { entries, own } = view;
  const consumed = entries.filter((entry) => {
    const { kind } = entry.item;
    if (kind !== "result" && kind !== "user" && kind !== "injected") return false;
    const isTagged = verdicts.get(entry) ?? isEphemeral(view, entry);
    verdicts.set(entry, isTagged);
    if (!isTagged || timesSent(entry, entries) === 0) return false;
    if (own.filing.restored.has(entry.handle)) return false;
    const filed = own.filing.items.get(entry.handle);
    return !filed || filed.cause === "oversize";
  });
  return fileAway(view, consumed, "consumed");
};

function isEphemeral(view: View, entry: Entry): boolean {
  const { item, action, original, passages } = entry;
  const { dialect } = view.project.host;
  let tagged: boolean;
  if (action?.kind === "read") {
    // Further down, a file is only quoting the tag.
    const [first] = readLines(entry, dialect);
    tagged = first?.number === 1 && hasTag(first.text);
  } else if (action?.kind === "search" || action?.kind === "list" || action?.kind === "skill")
    return false;
  else {
    // A skill or an attached file that quotes the tag must not take the user's words with it.
    const quoted = passages.filter(
      ({ origin, path }) => origin === "instructions" || path !== undefined,
    );
    const own = applySpans(
      original.text,
      quoted.map(({ start, end }) => ({ start, end, note: "" })),
    );
    tagged =
      hasTag(own) || (item.kind !== "user" && spillHasTag(dialect.spill.exec(original.text)?.[1]));
  }
  const hasMedia = item.kind === "result" && Boolean(item.media?.length);
  return tagged && (hasMedia || byteLength(consumedText(entry)) < byteLength(original.text));
}

const hasTag = (text: string): boolean =>
  text.includes(EPHEMERAL_TAG) && parseTags(splitLines(text)).ephemeral;

/** Hosts keep one end of a long output, and the tag may have been at the other. */
function spillHasTag(path: string | undefined): boolean {
  const stats = path === undefined ? undefined : statOf(path);
  return (
    path !== undefined &&
    Boolean(stats?.isFile() && stats.size <= LARGEST_SPILL) &&
    hasTag(decodeLoosely(readFileSync(path)))
  );
}
