import { changesFiles } from "../../history/action.ts";
import type { Entry } from "../../history/ledger.ts";
import type { Session } from "../../session/session.ts";
import type { Guidance, Instruction } from "./files/guide.ts";
import { guidanceOf } from "./library.ts";

/** How many requests a file stays in the working set once compaction has taken it off the desk. */
const RECENT_REQUESTS = 10;

const matches = new WeakMap<Guidance["matching"], Map<string, readonly Instruction[]>>();

/** The instructions that a file brings in, besides those that always apply. */
export function instructionsFor(session: Session, path: string): readonly Instruction[] {
  const { matching } = guidanceOf(session);
  const known = matches.get(matching) ?? new Map<string, readonly Instruction[]>();
  matches.set(matching, known);
  const found =
    known.get(path) ??
    matching(session.project.name(path))
      .map(({ instruction }) => instruction)
      .filter(({ always }) => !always);
  known.set(path, found);
  return found;
}

/** Journals files in use. The history would not do: it is compacted, and hides a script's calls. */
export function touch(session: Session, paths: readonly string[]): void {
  const { touched, totals } = session.state;
  const fresh = paths.filter(
    (path) => touched.get(path) !== totals.requests && instructionsFor(session, path).length > 0,
  );
  if (fresh.length > 0) session.record({ type: "touched", paths: fresh });
}

/** The files that an entry shows the model, or that it changed. */
export function filesIn({ item, action, failed, passages }: Entry): readonly string[] {
  if (item.kind === "result")
    return action && !failed && (action.kind === "read" || changesFiles(action))
      ? action.paths
      : [];
  if ("path" in item && item.path) return [item.path];
  if (item.kind !== "user") return [];
  return passages.flatMap(({ origin, path }) => (origin === "unknown" && path ? path : []));
}

export function workingSet({ state, ledger }: Session): Set<string> {
  const paths = new Set<string>();
  for (const entry of ledger.entries)
    if (!entry.form.dropped) for (const path of filesIn(entry)) paths.add(path);
  for (const [path, request] of state.touched)
    if (state.totals.requests - request <= RECENT_REQUESTS) paths.add(path);
  return paths;
}
