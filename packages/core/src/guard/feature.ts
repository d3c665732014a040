import { resolve } from "node:path";
import { isSamePlace, realPath } from "../base/files/paths.ts";
import { UserError } from "../base/user-error.ts";
import { resolvePath } from "../history/action.ts";
import type { Command, Feature, Tool } from "../session/feature.ts";
import { GIT_VIEW_SCHEMA, type GitQuery } from "../workspace/git-view/schema.ts";
import { MARKER } from "../workspace/markers/exclusion.ts";
import { fileOp } from "../workspace/writes/file-op.ts";
import { isStrict, refuse, writePolicyOf } from "./admit.ts";
import { acceptPolicy, policyPath } from "./watch.ts";

const OPERATIONS = ["delete", "move", "mkdir"] as const;

const fileOpTool: Tool = {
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
  async run(session, input) {
    const op = OPERATIONS.find((known) => known === input.op);
    if (!op) throw new UserError(`\`op\` must be one of ${OPERATIONS.join(", ")}.`);
    const result = await fileOp(
      { op, path: String(input.path ?? ""), to: String(input.to ?? "") },
      writePolicyOf(session),
      session.project.directory,
    );
    if ("refused" in result) throw new UserError(refuse(session, this.name, result.refused));
    if (op !== "mkdir") session.share({ type: "edited" });
    return result.done;
  },
};

const gitViewTool: Tool = {
  name: "git_view",
  description: "Read from git: status, diff, log, show or blame. Excluded paths are left out.",
  parameters: GIT_VIEW_SCHEMA,
  offered: isStrict,
  async run(session, { action, revision, path, staged, offset }, { signal }) {
    const { gitView } = await import("../workspace/git-view/git-view.ts");
    const query = {
      action: action as GitQuery["action"],
      revision: revision ? String(revision) : undefined,
      path: path ? String(path) : undefined,
      staged: staged === true,
      offset: Number(offset ?? 0),
    };
    const { directory, host } = session.project;
    const secretVariables = host.profile?.secretVariables;
    return gitView(query, { exclusions: session.exclusions, directory, secretVariables, signal });
  },
};

const allow: Command = {
  name: "context-allow",
  description: "Open one excluded directory for this session",
  async run(session, text) {
    const { project, shared, closed } = session;
    const given = text.replace(/^(["'])(.*)\1$/, "$2");
    const places = [resolvePath(given, project.directory), resolve(project.root, given)].map(
      realPath,
    );
    const isNamed = (path: string) =>
      given !== "" && places.some((place) => isSamePlace(place, realPath(path)));

    const file = (["config", "lifecycle"] as const).find(
      (name) => shared.refusedPolicy[name] && isNamed(policyPath(session, name)),
    );
    if (file) {
      acceptPolicy(session, file);
      return `This session now follows ${given} as it is on disk.`;
    }
    if ([...shared.allowed].some(isNamed)) return `${given} is already open in this session.`;
    const exclusion = closed.find(({ directory }) => isNamed(directory));
    if (!exclusion) {
      const known = closed.length
        ? `Excluded: ${closed.map(({ name }) => name).join(", ")}.`
        : `No directory holds ${MARKER}.`;
      throw new UserError(
        `${given ? `${given} is not an excluded directory.` : "Give a directory: /context-allow DIR."} ${known}`,
      );
    }
    session.share({ type: "allowed", directory: exclusion.directory });
    return `${exclusion.name}/ is open to the model until this session ends. Its marker is untouched.`;
  },
};

export const boundary: Feature = {
  tools: [gitViewTool, fileOpTool],
  commands: [allow],

  // The host's prompt and its shell tool both invite a call that can only be refused.
  async standing(session) {
    return isStrict(session) ? "The shell is off in this project: do not call it." : undefined;
  },

  async notes({ shared, project }) {
    // An earlier refusal told the model not to retry.
    return [...shared.allowed].map((directory) => ({
      id: `allowed ${directory}`,
      text: `The user has opened ${project.name(directory)}/ for this session.`,
    }));
  },

  async status(session) {
    const { closed, shared, config, project } = session;
    const names = closed.map(({ name }) => `${name}/`).join(", ");
    return [
      ...(names ? [`Excluded: ${names} (${config.shell} mode)`] : []),
      ...[...shared.allowed].map(
        (directory) => `Opened by you for this session: ${project.name(directory)}/`,
      ),
    ];
  },
};
