import { UserError } from "../base/user-error.ts";

import type { Tool } from "../session/feature.ts";
import { GIT_VIEW_SCHEMA, type GitQuery } from "../workspace/git-view/schema.ts";
import { fileOp } from "../workspace/writes/file-op.ts";
import { writePolicyOf } from "./check-call.ts";
import { isStrict } from "./follow-markers.ts";
import { refuse, wordRefusal } from "./refuse.ts";

/* What the model gets in strict mode, in place of the shell commands that it needs most. */

const OPERATIONS = ["delete", "move", "mkdir"] as const;

export const fileOpTool: Tool = {
  name: "file_op",
  description: "Delete or move a file or directory, or make a directory.",
  parameters: {
    type: "object",
    properties: {
      op: { type: "string", enum: OPERATIONS },
      path: { type: "string" },
      to: { type: "string", description: "For move: the new path, or a directory" },
    },
    required: ["op", "path"],
  },
  offered: isStrict,
  async run(view, input, { record }) {
    const op = OPERATIONS.find((known) => known === input.op);
    if (!op) throw new UserError(`\`op\` must be one of ${OPERATIONS.join(", ")}.`);
    const result = await fileOp(
      { op, path: String(input.path ?? ""), to: String(input.to ?? "") },
      writePolicyOf(view),
      view.project.directory,
    );
    if ("refused" in result) {
      const text = wordRefusal(view, result.refused);
      await record(refuse(view, this.name, result.refused));
      return { text, failed: true };
    }
    if (op !== "mkdir") await record([{ type: "edited" }]);
    return result.done;
  },
};

export const gitViewTool: Tool = {
  name: "git_view",
  description: "Read from git: status, diff, log, show or blame. Excluded paths are left out.",
  parameters: GIT_VIEW_SCHEMA,
  offered: isStrict,
  async run(view, { action, revision, path, staged, offset }, { signal }) {
    const { gitView } = await import("../workspace/git-view/git-view.ts");
    const query = {
      action: action as GitQuery["action"],
      revision: revision ? String(revision) : undefined,
      path: path ? String(path) : undefined,
      staged: staged === true,
      offset: Number(offset ?? 0),
    };
    const { directory, host } = view.project;
    const secretVariables = host.profile?.secretVariables;
    return gitView(query, { exclusions: view.exclusions, directory, secretVariables, signal });
  },
};
