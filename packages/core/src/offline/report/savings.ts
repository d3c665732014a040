import type { Recorded } from "../../journal/format/events.ts";
import { FilingState } from "../../journal/state/filing.ts";
import { SavingsState } from "../../journal/state/savings.ts";

/** Of a session's state, only what its savings need. */
export function savingsReader() {
  const filing = new FilingState();
  const savings = new SavingsState(filing);
  function apply(event: Recorded): void {
    filing.apply(event);
    savings.apply(event);
  }
  return { apply, savings };
}
