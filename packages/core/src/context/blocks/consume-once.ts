import { readFileSync } from "node:fs";
import { statOf } from "../../base/files/source-file.ts";
import { byteLength } from "../../base/text/bytes.ts";
import { decodeLoosely } from "../../base/text/decode.ts";
import { applySpans } from "../../base/text/spans.ts";
import { type Entry, timesSent } from "../../history/ledger.ts";
import { EPHEMERAL_TAG, parseTags, splitLines } from "../../history/tags.ts";
import type { Session } from "../../session/session.ts";
import { consumedText } from "../expiry/placeholder.ts";
import { fileAway } from "../recall/file-away.ts";
import { readLines } from "./read-lines.ts";

const LARGEST_SPILL = 64 * 1024 * 1024;

/** Files each tagged text that a complete reply has followed. */
export function consumeOnce(session: Session, entries: readonly Entry[]): void {
  const consumed = entries.filter((entry) => {
    entry.memo.ephemeral ??= isEphemeral(session, entry);
    if (!entry.memo.ephemeral || timesSent(entry, entries) === 0) return false;
    const filed = session.state.filed.get(entry.handle);
    return !filed || filed.cause === "oversize";
  });
  fileAway(session, consumed, "consumed");
}

function isEphemeral(session: Session, entry: Entry): boolean {
  const { item, action, original, passages } = entry;
  if (item.kind !== "result" && item.kind !== "user" && item.kind !== "injected") return false;
  const { gutter, spill } = session.project.host.dialect;
  let tagged: boolean;
  if (action?.kind === "read") {
    // Further down, a file is only quoting the tag.
    const [first] = readLines(entry, gutter);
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
    tagged = hasTag(own) || (item.kind !== "user" && spillHasTag(spill.exec(original.text)?.[1]));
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
