import { currentExchange } from "../../history/exchanges.ts";
import type { Entry } from "../../history/ledger.ts";
import type { Feature } from "../../session/feature.ts";
import type { Session } from "../../session/session.ts";
import type { Layout } from "../layout/layout.ts";
import { fileUnderReceipt } from "./facts.ts";

/** Files all but the current exchange, if a feature asks for a clear desk. Says whether it did. */
export function handOff(
  session: Session,
  entries: readonly Entry[],
  layout: Layout,
  features: readonly Feature[],
): boolean {
  const name = features.map((feature) => feature.handOff?.(session)).find(Boolean);
  if (!name || [...session.state.receipts.values()].some((receipt) => receipt.handOff === name))
    return false;
  const earlier = entries.slice(layout.cut, currentExchange(entries));
  const now = entries.at(-1)?.step ?? 0;
  // With nothing to file, the receipt only notes that the hand-off is done, and ends at no entry.
  const isEmpty = earlier.every(({ item }) => item.kind === "system");
  fileUnderReceipt(session, earlier, {
    previous: layout.receipt,
    now,
    handOff: name,
    ...(isEmpty && { through: "" }),
  });
  return true;
}
