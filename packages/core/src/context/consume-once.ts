import { readFileSync } from "node:fs";
import { cached } from "../base/cache/cached.ts";
import { statOf } from "../base/files/source-file.ts";
import { byteLength } from "../base/text/bytes.ts";
import { decodeLoosely } from "../base/text/decode.ts";
import { applySpans } from "../base/text/spans.ts";
import type { Dialect } from "../contract/dialect.ts";
import { currentStep, type Entry } from "../history/ledger.ts";
import { consumedText } from "../history/placeholder.ts";
import { EPHEMERAL_TAG, parseTags, splitLines } from "../history/tags.ts";
import { entriesWhere } from "../history/tally.ts";
import type { Step } from "../session/step.ts";
import type { HistoryView } from "../session/view.ts";
import { readLines } from "./blocks/read-lines.ts";
import { fileAway } from "./recall/file-away.ts";

const LARGEST_SPILL = 64 * 1024 * 1024;

/** Finding the tag can mean reading a file, so each entry is examined once. */
const taggedIn = cached((dialect: Dialect) => entriesWhere((entry) => isEphemeral(entry, dialect)));

/** Files each tagged text that a complete reply has followed. */
export const consumeOnce: Step<HistoryView> = (view) => {
  const { entries, own, project } = view;
  const consumed = taggedIn(project.host.dialect)(entries).filter(({ step, handle }) => {
    if (step === currentStep(entries) || own.filing.restored.has(handle)) return false;
    const filed = own.filing.items.get(handle);
    return !filed || filed.cause === "oversize";
  });
  return fileAway(view, consumed, "consumed");
};

function isEphemeral(entry: Entry, dialect: Dialect): boolean {
  const { item, action, original, passages } = entry;
  if (item.kind !== "result" && item.kind !== "user" && item.kind !== "injected") return false;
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
