import { policyPath } from "../guard/follow-policy.ts";
import type { Entry } from "../history/ledger.ts";
import { entriesWhere } from "../history/tally.ts";
import type { Step } from "../session/step.ts";
import type { HistoryView } from "../session/view.ts";
import {
  fileShownBy,
  instructionsShownBy,
  isInstructions,
  NO_FILE,
} from "./blocks/instructions.ts";
import { followSource } from "./blocks/sources.ts";
import { store } from "./recall/file-away.ts";

const mayInstruct = entriesWhere(
  (entry) => entry.passages.length > 0 || fileShownBy(entry) !== undefined,
);

/** Journals the blocks of every file whose instructions the request could carry. */
export const followInstructions: Step<HistoryView> = (view) => {
  const { entries, own, shared, hiddenBlocks } = view;
  const sent = new Map<string, string>();
  const add = (path: string | undefined, text: string) =>
    sent.set(path ?? NO_FILE, path ? text : `${sent.get(NO_FILE) ?? ""}${text}\n`);
  const shown: Entry[] = [];
  if (shared.policy.accepted.lifecycle) add(policyPath(view, "lifecycle"), "");
  for (const fact of own.filing.instructions.values()) add(fact.path, fact.text);
  for (const entry of mayInstruct(entries)) {
    for (const passage of entry.passages)
      if (isInstructions(view, passage))
        add(passage.path, entry.original.text.slice(passage.start, passage.end));
    const path = instructionsShownBy(view, entry);
    if (path && !sent.has(path)) add(path, "");
    if (path) shown.push(entry);
  }
  return [
    // A block taken out of a read leaves a handle in its place, so such reads must be recallable.
    ...(hiddenBlocks.size > 0 ? store(view, shown) : []),
    ...[...sent].flatMap(([source, text]) => followSource(view, source, text)),
  ];
};
