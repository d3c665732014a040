import { groupHits } from "../../base/logs/group-hits.ts";
import { tidyOutput } from "../../base/logs/tidy-output.ts";
import { byteLength } from "../../base/text/bytes.ts";
import { toolLookup } from "../../config/globs.ts";
import { purposeOf } from "../../history/commands.ts";
import { EPHEMERAL_TAG } from "../../history/tags.ts";
import type { Decision, Step } from "../../session/step.ts";
import type { RequestView } from "../layout/request-view.ts";
import { store } from "../recall/file-away.ts";

const LONGEST_OUTPUT = 16_000;

/** Output can be changed for free before its first sending, as no cache holds it yet. */
export const tidyOutputs: Step<RequestView> = (view) => {
  const { entries, own, config, request } = view;
  if (!config.expiry.enabled) return [];
  const sent = entries.findLastIndex(({ key }) => own.requests.byKey.has(key)) + 1;
  return entries.slice(sent).flatMap((entry): Decision[] => {
    const { item, action, handle, original } = entry;
    if (item.kind !== "result" || action?.kind !== "shell" || own.filing.tidied.has(handle))
      return [];
    const purpose = purposeOf(entry);
    if (purpose === "file text") return [];
    // A search is never cut: in recorded sessions that lost more than it saved.
    if (purpose === "search")
      return groupHits(original.text) === original.text
        ? []
        : [{ type: "tidied", handle, as: "hits" }];
    const tidy = tidyOutput(original.text);
    const mayCut =
      byteLength(tidy) > LONGEST_OUTPUT &&
      request.canRecall &&
      // What is tagged for one use is promised one whole sending.
      !tidy.includes(EPHEMERAL_TAG) &&
      toolLookup(config.expiry.tools)(action.tool) !== false;
    if (mayCut)
      return [...store(view, [entry]), { type: "tidied", handle, as: "log", keep: LONGEST_OUTPUT }];
    return tidy === original.text ? [] : [{ type: "tidied", handle, as: "log" }];
  });
};
