import { join } from "node:path";
import { isWithin, realPath } from "../base/files/paths.ts";
import { digest } from "../base/text/digest.ts";
import { changesFiles } from "../history/action.ts";
import type { Entry } from "../history/ledger.ts";
import type { View } from "../session/view.ts";

/* Where an entry's text came from decides whether it must pass the screen. */

function isInProject({ project }: View, path: string | undefined): boolean {
  const real = path === undefined ? "" : realPath(path);
  return isWithin(real, project.root) && !isWithin(real, join(project.root, ".git"));
}

/** What is known of the template that made a user message, if one did. */
export function templateOf({ own }: View, { item }: Entry) {
  const { templated } = own.screening;
  return item.kind === "user" && templated.size > 0 ? templated.get(digest(item.text)) : undefined;
}

/** Whether an entry's origin is established, so that its text needs no screen at any time. */
export function isVouched(view: View, entry: Entry): boolean {
  const { item, action, failed } = entry;
  if (item.kind === "system" || item.kind === "media") return true;
  // A subagent's prompt is a model's text, and a template's may hold a command's output.
  if (item.kind === "user") return !view.isSubagent && !templateOf(view, entry);
  if (item.kind === "injected") return item.path !== undefined && isInProject(view, item.path);
  if (!action || failed || view.shared.policy.foreignTools.has(action.tool)) return false;
  if (action.tool === "assist" || action.tool === "read_guide") return true;
  if (["skill", "question"].includes(action.kind)) return true;
  const isPlain = action.kind === "read" || action.kind === "list" || changesFiles(action);
  return isPlain && action.paths.every((path) => isInProject(view, path));
}

/** Whether an entry that arrived under the present markers was already kept clear of them. */
export function wasCheckedOnArrival(view: View, { item, action }: Entry): boolean {
  if (item.kind === "prose" || item.kind === "thinking") return true;
  if (!action || view.shared.policy.foreignTools.has(action.tool)) return false;
  if (action.kind === "search") return isInProject(view, action.paths[0]);
  return (
    changesFiles(action) || ["recall", "run_task", "advance_phase", "file_op"].includes(action.tool)
  );
}
