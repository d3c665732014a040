import type { Entry } from "../../history/ledger.ts";
import type { Session } from "../../session/session.ts";
import { instructionsReadBy } from "../layout/render.ts";
import { store } from "../recall/file-away.ts";

/** A block taken out of a read leaves a handle in its place, so such reads must be recallable. */
export function storeSources(session: Session, entries: readonly Entry[]): void {
  if (session.hidden.size === 0) return;
  const unseen = entries.filter(({ memo }) => !memo.stored);
  store(
    session,
    unseen.filter((entry) => instructionsReadBy(session, entry)),
  );
  for (const { memo } of unseen) memo.stored = true;
}
