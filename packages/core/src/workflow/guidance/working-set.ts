import { cached } from "../../base/cache/cached.ts";
import { changesFiles } from "../../history/action.ts";
import { sinceLastReply } from "../../history/exchanges.ts";
import type { Entry } from "../../history/ledger.ts";
import type { Decision, Step } from "../../session/step.ts";
import type { CallView, HistoryView, View } from "../../session/view.ts";
import type { Guidance, Instruction } from "./files/guide.ts";
import { expireGuidanceCache, guidanceOf } from "./library.ts";

/* An instruction with `applyTo` is sent once a file that it matches is in use. */

/** How many requests a file stays in use once its read or edit has left the request. */
const RECENT_REQUESTS = 10;

const matchesOf = cached((_matching: Guidance["matching"]) => new Map<string, Instruction[]>());

/** The instructions that some files bring in, besides those that always apply. */
export async function instructionsFor(
  view: View,
  paths: Iterable<string>,
): Promise<Set<Instruction>> {
  const { matching } = await guidanceOf(view);
  const known = matchesOf(matching);
  const find = (path: string) =>
    matching(view.project.name(path))
      .map(({ instruction }) => instruction)
      .filter(({ always }) => !always);
  for (const path of paths) if (!known.has(path)) known.set(path, find(path));
  return new Set([...paths].flatMap((path) => known.get(path) ?? []));
}

/** Journals files in use. The history would not do: it is compacted, and hides a script's calls. */
export async function touch(view: View, paths: readonly string[]): Promise<Decision[]> {
  const { touched, requests } = view.own.guides;
  const fresh: string[] = [];
  for (const path of paths)
    if (touched.get(path) !== requests && (await instructionsFor(view, [path])).size > 0)
      fresh.push(path);
  return fresh.length > 0 ? [{ type: "touched", paths: fresh }] : [];
}

export const touchAttachedFiles: Step<HistoryView> = (view) => {
  const { entries } = view;
  const unsent = sinceLastReply(entries);
  return touch(view, unsent.filter(({ item }) => item.kind !== "result").flatMap(filesIn));
};

export const touchReadFile: Step<CallView> = (view) => {
  const { action, failed, project } = view;
  if (changesFiles(action) && action.paths.some((path) => /\.md$/i.test(path)))
    expireGuidanceCache(project);
  return action.kind === "read" && !failed ? touch(view, action.paths) : [];
};

/** The files that an entry shows the model, or that it changed. */
function filesIn({ item, action, failed, passages }: Entry): readonly string[] {
  if (item.kind === "result")
    return action && !failed && (action.kind === "read" || changesFiles(action))
      ? action.paths
      : [];
  if ("path" in item && item.path) return [item.path];
  if (item.kind !== "user") return [];
  return passages.flatMap(({ origin, path }) => (origin === "unknown" && path ? path : []));
}

export function filesInUse({ own }: View, sent: readonly Entry[]): Set<string> {
  const { touched, requests } = own.guides;
  const recent = [...touched].filter(([, request]) => requests - request <= RECENT_REQUESTS);
  return new Set([...sent.flatMap(filesIn), ...recent.map(([path]) => path)]);
}
