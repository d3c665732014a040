import { CONFIG_FILE } from "../../../config/defaults.ts";
import { pathMatcher } from "../../../config/globs.ts";
import { isBookkeeping, shown } from "../evidence/checkout.ts";
import type { Work } from "./changes.ts";

/** With no `allow`, everything that is not denied may change. */
export function checkScope(
  work: Work,
  { allow, deny }: { allow: readonly string[] | undefined; deny: readonly (readonly string[])[] },
): string[] {
  const allowed = pathMatcher(allow ?? ["**"], "allow");
  // Matched list by list, so that a `!glob` in the plan cannot lift what the config forbids.
  const denials = deny.map((globs) => pathMatcher(globs, "deny"));
  return work.changes.flatMap(({ path, kind }) => {
    const denied = denials.some((matches) => matches(path));
    // The user's own files: a config that is not committed yet must not fail its first gate.
    if (path === CONFIG_FILE || path === work.config.lifecycleFile) return [];
    if (isBookkeeping(path, work.config) || (!denied && allowed(path))) return [];
    const cause = denied
      ? "but must not change. Undo that"
      : "outside the scope. Undo that, or have the scope widened";
    return [`${shown(path, work)} was ${kind} ${cause}.`];
  });
}
