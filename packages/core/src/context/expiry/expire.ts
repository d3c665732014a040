import { currentStep, type Entry } from "../../history/ledger.ts";
import type { FilingCause } from "../../journal/format/events.ts";
import type { Decision, Step } from "../../session/step.ts";
import { isFolded, longCallOf } from "../layout/call-line.ts";
import type { Layout } from "../layout/layout.ts";
import { isRetry, type RequestView } from "../layout/request-view.ts";
import { fileAway, labelOf, store } from "../recall/file-away.ts";
import { chooseBatch } from "./batch.ts";
import { cacheOf } from "./cache.ts";
import { type Candidate, findCandidates, patienceIn } from "./candidates.ts";
import { couldBeBoundary, progressOf } from "./progress.ts";

const mayExpire = ({ config, request }: RequestView) => config.expiry.enabled && request.canRecall;

/**
 * Folds finished work, if that pays for the cache rewrite. While the model is in the middle of
 * something, the history stays as it is.
 */
export const expire: Step<RequestView> = async (view) => {
  if (!mayExpire(view) || isRetry(view)) return [];
  const layout = await view.layout();
  const cache = cacheOf(view, layout);
  if (!cache.isCold && !cache.isInDearTier && !isAtBoundary(view)) return [];
  const { due } = findCandidates(view, layout, patienceIn(view, layout));
  const batch = chooseBatch(due, view.entries, layout, cache);
  return fold(view, batch, cache.isCold ? "cold-cache" : "repaid");
};

/**
 * A result that awaits its answer is new to the model, even if one just like it was folded before a
 * compaction or a step back in the history. Where a provider reuses ids, the two have one handle.
 */
export const unfoldRepeats: Step<RequestView> = (view) => {
  const { entries } = view;
  const calls = entries
    .slice(entries.findLastIndex(({ item }) => item.kind === "reply" && item.complete) + 1)
    .flatMap((entry) => (entry.partner && isFolded(view, entry) ? entry.partner.handle : []));
  return calls.length > 0 ? [{ type: "unfolded", calls }] : [];
};

/** The last words of a session often follow a milestone, so one counts only once the work goes on. */
function isAtBoundary(view: RequestView): boolean {
  const now = currentStep(view.entries);
  // Most requests follow neither a message nor a check, and need no look at the whole history.
  const recent = view.entries.slice(view.entries.findLastIndex(({ step }) => step < now - 1) + 1);
  if (!recent.some(couldBeBoundary)) return false;
  const { item, step = 0 } = view.entries[progressOf(view).boundary] ?? {};
  return step + Number(item?.kind === "result") === now;
}

/** All that may leave when room is short. Nothing then waits in case it is wanted again. */
export const dueForRoom = (view: RequestView, layout: Layout): readonly Candidate[] =>
  mayExpire(view) ? findCandidates(view, layout, () => 0).due : [];

export function fold(
  view: RequestView,
  batch: readonly Candidate[],
  cause: FilingCause,
): Decision[] {
  const leaving = batch.flatMap(({ entries }) => entries);
  const ofKind = (kind: Entry["item"]["kind"]) => leaving.filter(({ item }) => item.kind === kind);
  if (leaving.length === 0) return [];
  const results = ofKind("result");
  const items = results.map((entry) => ({
    handle: entry.handle,
    call: entry.partner?.handle ?? "",
    label: labelOf(view, entry),
    bytes: entry.original.size + (entry.partner?.original.size ?? 0),
  }));
  const paths = results.flatMap(({ action }) => (action?.kind === "read" ? action.paths : []));
  return [
    ...fileAway(view, ofKind("media"), cause),
    ...store(view, [...results.flatMap(longCallOf), ...results]),
    { type: "folded", cause, items, paths, thinking: ofKind("thinking").map(({ key }) => key) },
  ];
}
