import { entryAt, isSamePlace, realPath } from "../base/files/paths.ts";
import { clip } from "../base/text/bytes.ts";
import { UserError } from "../base/user-error.ts";

import type { Command, Feature, Tool } from "../session/feature.ts";
import type { Note } from "../session/note.ts";
import type { View } from "../session/view.ts";
import { GIT_VIEW_SCHEMA, type GitQuery } from "../workspace/git-view/schema.ts";
import { exclusionName, MARKER } from "../workspace/markers/exclusion.ts";
import { fileOp } from "../workspace/writes/file-op.ts";
import { writePolicyOf } from "./check-call.ts";
import { allowCommand, allowedByConfig } from "./consent.ts";
import { followMarkers, isStrict } from "./follow-markers.ts";
import { acceptance, policyPath } from "./follow-policy.ts";
import { refuse, wordRefusal } from "./refuse.ts";

/** Of `allowCommands`, in the text that every request carries. */
const MOST_LISTED = 12;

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

const gitViewTool: Tool = {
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

function placeNamed({ project }: View, text: string) {
  const given = text.replace(/^(["'])(.*)\1$/, "$2");
  const places = project.meaningsOf(given);
  const isNamed = (path: string) =>
    places.some((place) => isSamePlace(realPath(place), realPath(path)));
  return { given, places, isNamed };
}

const allow: Command = {
  name: "context-allow",
  description: "Open one excluded directory, glob or file for this session",
  completions: ({ shared }) =>
    shared.markers.excluded.map((one) => ({ value: exclusionName(one) })),
  async run(view, text, { record }) {
    const { project, shared } = view;
    const { excluded, allowed } = shared.markers;
    const { given, places, isNamed } = placeNamed(view, text);

    const file = (["config", "lifecycle"] as const).find((name) => isNamed(policyPath(view, name)));
    if (file) {
      await record(acceptance(view, file));
      return `This session now follows ${given} as it is on disk.`;
    }
    if ([...allowed].some(isNamed)) return `${given} is already open in this session.`;
    const exclusion = excluded.find(({ directory }) => isNamed(directory));
    const match = places.map(realPath).find((place) => view.exclusions.over(place)?.glob);
    if (!exclusion && match) {
      await record([{ type: "allowed", directory: match }]);
      return `${project.name(match)} is open to the model until this session ends.`;
    }
    if (!exclusion) {
      const known = excluded.length
        ? `Excluded: ${excluded.map(({ name }) => name).join(", ")}.`
        : `No directory holds ${MARKER}.`;
      throw new UserError(
        `${given ? `${given} is not an excluded directory.` : "Give a directory: /context-allow DIR."} ${known}`,
      );
    }
    await record([
      {
        type: "allowed",
        directory: exclusion.glob ? realPath(exclusion.directory) : exclusion.directory,
      },
    ]);
    return `${exclusionName(exclusion)} is open to the model until this session ends. Its marker is untouched.`;
  },
};

const openedName = (project: View["project"], path: string) =>
  `${project.name(path)}${entryAt(path)?.isFile() || /[*?{]/.test(path) ? "" : "/"}`;

const close: Command = {
  name: "context-close",
  description: "Exclude again what /context-allow opened",
  completions: ({ shared, project }) =>
    [...shared.markers.allowed].map((path) => ({ value: openedName(project, path) })),
  async run(view, text, { record }) {
    const { project, shared, exclusions } = view;
    const { given, places, isNamed } = placeNamed(view, text);
    const allowed = [...shared.markers.allowed];
    const directory = allowed.find(isNamed);
    if (directory) {
      await record([{ type: "disallowed", directory }]);
      await record(await followMarkers(view));
      return `${openedName(project, directory)} is excluded again. What the model read there leaves with the next request.`;
    }
    if (places.some((place) => exclusions.over(place))) return `${given} is already excluded.`;
    const problem = given
      ? `You have not opened ${given}.`
      : "Give a directory: /context-close DIR.";
    const open = allowed.map((path) => openedName(project, path)).join(", ");
    throw new UserError(
      `${problem} ${open ? `Open: ${open}.` : `Nothing is open. To exclude a directory, put ${MARKER} in it.`}`,
    );
  },
};

/** An earlier refusal told the model not to retry, so it must hear of each opening and closing. */
export function openedDirectoryNotes({ shared, project }: View): Note[] {
  const { allowed, closings } = shared.markers;
  return [...new Set([...allowed, ...closings.keys()])].map((directory) => {
    const name = openedName(project, directory);
    const round = closings.has(directory) ? ` ${closings.get(directory)}` : "";
    return allowed.has(directory)
      ? {
          id: `allowed ${directory}${round}`,
          text: `The user has opened ${name} for this session.`,
        }
      : {
          id: `disallowed ${directory}${round}`,
          text: `The user has excluded ${name} again.`,
          once: true,
        };
  });
}

export const boundary: Feature = {
  tools: [gitViewTool, fileOpTool],
  commands: [allow, close, allowCommand],

  // The host's prompt invites the shell for everything, and each such call would stop for the user.
  standing(view) {
    if (!isStrict(view)) return undefined;
    const { tasks, allowCommands } = allowedByConfig(view);
    const free = [
      ...(Object.keys(tasks).length > 0 ? ["a task's command"] : []),
      ...allowCommands.slice(0, MOST_LISTED),
      ...(allowCommands.length > MOST_LISTED ? ["…"] : []),
    ];
    const except = free.length > 0 ? `, except ${free.join(", ")} (no $(), > or VAR=)` : "";
    return `Shell commands need the user's consent${except}. Prefer other tools, such as git_view for diff and log.`;
  },

  status({ shared, config, project }) {
    const names = shared.markers.excluded.map(exclusionName).join(", ");
    return [
      ...(names ? [`Excluded: ${names} (${config.shell} mode)`] : []),
      ...[...shared.markers.allowed].map(
        (directory) => `Opened by you for this session: ${openedName(project, directory)}`,
      ),
      ...[
        ...[...shared.commands.prefixes].map((prefix) => `${prefix} …`),
        ...shared.commands.exact.map(({ text }) => JSON.stringify(clip(text, 200))),
      ].map((command) => `Allowed by you for this session: ${command}`),
    ];
  },
};
