import { memoizeByOwner } from "../../base/cache/memoize.ts";
import { byteLength, plural } from "../../base/text/bytes.ts";
import { applySpans } from "../../base/text/spans.ts";
import { changesFiles } from "../../history/action.ts";
import type { Entry } from "../../history/ledger.ts";
import { countLines, DISCARDED, recordLine } from "../../history/placeholder.ts";
import { EPHEMERAL_TAG } from "../../history/tags.ts";
import type { View } from "../../session/view.ts";
import { instructionsShownBy } from "../blocks/instructions.ts";
import { argumentsOf, isDiscarded, LABEL_BYTES, labelOf } from "../recall/file-away.ts";
import { gistOf } from "./gist.ts";

/** Up to this, a result takes little more room than words about it would. */
const SHORT_BYTES = 160;

/**
 * A call that failed without running a command was often turned down, and the reason still holds: it
 * may be a marker's text, or what the user typed when declining, which hosts do not always label.
 */
const REASON_BYTES = 1024;

const isShort = ({ item, original, failed, outcome }: Entry) =>
  byteLength(original.text) <= (failed && !outcome ? REASON_BYTES : SHORT_BYTES) &&
  !(item.kind === "result" && item.media?.length);

/** A result's call, if its label leaves some of its arguments out. */
export function longCallOf({ partner: call, action }: Entry): Entry[] {
  if (!call || !action || action.kind === "read") return [];
  const length = action.tool.length + byteLength(argumentsOf(call));
  return changesFiles(action) || length >= LABEL_BYTES ? [call] : [];
}

/** Both halves must match: where a provider reuses ids, many calls have the same result. */
export const isFolded = ({ own }: View, { handle, partner }: Entry): boolean =>
  own.filing.folded.get(partner?.handle ?? "")?.handle === handle;

const lastLine = memoizeByOwner<string>();

/** One line for a call: what it was, how it ended, and how to get its text back. */
export function callLine(view: View, result: Entry): string {
  const { screening, filing } = view.own;
  const inputs = [
    screening.withheld.get(result.handle),
    screening.withheld.get(result.partner?.handle ?? ""),
    filing.items.get(result.handle),
    filing.items.get(result.partner?.handle ?? ""),
    instructionsShownBy(view, result),
  ];
  return lastLine(result, inputs, () => compose(view, result));
}

function compose(view: View, result: Entry): string {
  const { action, partner: call, failed, outcome, original } = result;
  const text = quotable(view, result);
  const isWhole = text !== undefined && isShort(result);
  let details: (string | undefined)[];
  if (action && call && changesFiles(action) && !failed) {
    const isNewFile = action.kind === "write" && quotable(view, call) !== undefined;
    details = ["done", isNewFile ? gistOf(result, argumentsOf(call)) : ""];
  } else {
    const said = isWhole
      ? [JSON.stringify(text.trim())]
      : [plural(countLines(original.text), "line"), text && gistOf(result, text)];
    details = [outcome ?? (failed ? "failed" : ""), ...said];
  }
  if (isDiscarded(view, result.handle) || isDiscarded(view, call?.handle)) details.push(DISCARDED);
  const handles = [...longCallOf(result), ...(isWhole ? [] : [result])].map(({ handle }) => handle);
  return recordLine(labelOf(view, result), details.filter(Boolean).join(", "), handles);
}

/** An entry's own text, unless it is one that was to leave for good, or has lines that may. */
export function quotable(view: View, entry: Entry): string | undefined {
  const { screening, filing } = view.own;
  const cause = filing.items.get(entry.handle)?.cause;
  if (screening.withheld.has(entry.handle) || cause === "consumed" || cause === "command")
    return undefined;
  if (instructionsShownBy(view, entry)) return undefined;
  const cuts = entry.passages
    .filter(({ origin }) => origin !== "unknown")
    .map(({ start, end }) => ({ start, end, note: "" }));
  return applySpans(entry.original.text, cuts);
}

/** Whether all of an entry's text may be quoted for as long as a receipt lasts. */
export const mayOutlast = (view: View, entry: Entry): boolean =>
  quotable(view, entry) === entry.original.text && !entry.original.text.includes(EPHEMERAL_TAG);
