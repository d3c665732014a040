import type { Step } from "../../session/step.ts";
import { isContentBlock } from "../layout/layout.ts";
import type { RequestView } from "../layout/request-view.ts";
import { cacheOf } from "./cache.ts";
import { findCandidates, patienceIn } from "./candidates.ts";

/**
 * Moves our cache mark to the last record before anything that is still to leave. To move it is to
 * write the cache, so that happens only along with a fold, which does so anyway.
 */
export const settle: Step<RequestView> = async (view) => {
  const { entries, request, own } = view;
  if (!request.marksCache || !own.filing.hasJustFolded) return [];
  const layout = await view.layout();
  const { marked, provider } = cacheOf(view, layout);
  const { unsettled } = findCandidates(view, layout, patienceIn(view, layout));
  // From its new place, the mark must still find the entry that it left at its old one.
  let room = marked > 0 ? provider.lookback - 2 : Number.POSITIVE_INFINITY;
  let through: string | undefined;
  for (const entry of entries.slice(layout.settled, unsettled)) {
    if (isContentBlock(layout, entry) && --room < 0) break;
    if (layout.recordEnds.has(entry)) through = entry.handle;
  }
  return through ? [{ type: "settled", through }] : [];
};
