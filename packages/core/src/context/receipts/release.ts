import { byteLength } from "../../base/text/bytes.ts";
import type { Session } from "../../session/session.ts";

/**
 * Lets the user file something that is otherwise always kept, such as an old paste: the way on
 * when what must be kept no longer fits. `undefined` if the name is no such handle.
 */
export function releaseByHandle(session: Session, handle: string): string | undefined {
  const original = session.journal.store.get(handle);
  if (!original) return undefined;
  const { label, text } = original;
  session.record({
    type: "filed",
    cause: "command",
    items: [{ handle, label, bytes: byteLength(text) }],
  });
  return `Filed ${handle} (${label}). The model can still recall it.`;
}
