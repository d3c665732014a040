import { byteLength } from "../../base/text/bytes.ts";
import { changesFiles } from "../../history/action.ts";
import { purposeOf } from "../../history/commands.ts";
import type { Entry } from "../../history/ledger.ts";
import type { Fact, Receipt } from "../../journal/format/receipt.ts";
import type { View } from "../../session/view.ts";
import { settingsOf } from "../expiry/working-set.ts";
import { isFolded, mayOutlast } from "../layout/call-line.ts";
import { ofKind } from "../layout/receipt-sections.ts";
import { ARGUMENTS, labelOf, screenedText } from "../recall/file-away.ts";

/** A file is in hand while one of so many latest edits was to it. */
const RECENT_EDITS = 10;
const MOST_BYTES = 60_000;

const isEdit = ({ action }: Entry) => action !== undefined && changesFiles(action);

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
  const isText = (entry: Entry) =>
    entry.item.kind === "result" && purposeOf(entry) === "file text" && !entry.failed;
  const fresh = filed.filter(isText).flatMap((result) => {
    const source = isEdit(result) ? result.partner : result;
    if (!source || isFolded(view, result) || !mayOutlast(view, source)) return [];
    const { handle, action } = source;
    const [label, text] = [labelOf(view, source), screenedText(view, source)];
    const path = action?.command === undefined ? action?.paths[0] : undefined;
    return { kind: "source", handle, label, text, path } as const;
  });

  // What the last receipt held stays only while its file is being edited, or the user keeps it.
  const edits = [...filed, ...kept].filter(isText).filter(isEdit).slice(-RECENT_EDITS);
  const edited = new Set(edits.flatMap(({ action }) => action?.paths ?? []));
  const { isKept } = settingsOf(view.config.expiry);
  const earlier = ofKind(previous?.facts ?? [], "source").filter(
    ({ path }) => path && (edited.has(path) || isKept(view.project.name(path))),
  );

  // A read's label names its lines, so a later one with the same label has replaced it.
  const shownLater = new Set(kept.map((entry) => labelOf(view, entry)));
  let room = MOST_BYTES;
  return [...earlier, ...fresh]
    .reverse()
    .filter(({ label, text }) => {
      if (shownLater.has(label) && !label.endsWith(ARGUMENTS)) return false;
      if (byteLength(text) > room) return false;
      shownLater.add(label);
      room -= byteLength(text);
      return true;
    })
    .reverse();
}
