import type { Entry } from "../../history/ledger.ts";
import type { Session } from "../../session/session.ts";

/**
 * The handle of the user message that began the run. One that steers a run under way begins
 * nothing: it follows a result that the model has yet to see.
 */
export function turnOf({ state }: Session, entries: readonly Entry[]): string | undefined {
  const steers = ({ index }: Entry) => {
    const before = entries[index - 1];
    return before?.item.kind === "result" && !before.failed && !state.requests.has(before.key);
  };
  return entries.findLast((entry) => entry.item.kind === "user" && !steers(entry))?.handle;
}
