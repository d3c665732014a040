import { store } from "../recall/file-away.ts";
import type { Entry } from "../request/ledger.ts";
import { instructionsReadBy } from "../request/render.ts";
import type { Session } from "../session/session.ts";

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
