import { changesFiles, runsProgram } from "../../history/action.ts";
import type { Decision, Step } from "../../session/step.ts";
import type { CallView, View } from "../../session/view.ts";

/* Verification is due after any edit. A command such as `sed -i` is an edit too. */

const stampOfTree = async ({ project }: View) =>
  (await import("../tasks/tree-stamp.ts")).treeStamp(project.root);

export const stampTree: Step<CallView> = async (view) =>
  view.config.verify.length > 0 && runsProgram(view.action)
    ? [{ type: "tree", call: view.call.id, stamp: await stampOfTree(view) }]
    : [];

async function compareTrees(view: View, calls: readonly string[]): Promise<Decision[]> {
  if (calls.length === 0) return [];
  const now = await stampOfTree(view);
  const hasChanged = calls.some((call) => view.shared.checks.treesBefore.get(call) !== now);
  return [
    ...(hasChanged ? [{ type: "edited" as const }] : []),
    ...calls.map((call) => ({ type: "tree" as const, call })),
  ];
}

export const noticeEdit: Step<CallView> = (view) => {
  const { config, shared, call, action, failed } = view;
  if (shared.checks.treesBefore.has(call.id)) return compareTrees(view, [call.id]);
  return config.verify.length > 0 && changesFiles(action) && !failed ? [{ type: "edited" }] : [];
};

/** A host may never report the end of a command that failed or was cut off. */
export const noticeUnreportedEdits: Step = (view) =>
  view.isSubagent ? [] : compareTrees(view, [...view.shared.checks.treesBefore.keys()]);
