import { entryAt, isSamePlace, realPath } from "../base/files/paths.ts";
import { UserError } from "../base/user-error.ts";

import type { Command } from "../session/feature.ts";
import type { Note } from "../session/note.ts";
import type { View } from "../session/view.ts";
import { exclusionName, MARKER } from "../workspace/markers/exclusion.ts";
import { acceptance, policyPath } from "./follow-policy.ts";

/* The user opens something that is excluded for one session, and closes it again. */

function placeNamed({ project }: View, text: string) {
  const given = text.replace(/^(["'])(.*)\1$/, "$2");
  const places = project.meaningsOf(given);
  const isNamed = (path: string) =>
    places.some((place) => isSamePlace(realPath(place), realPath(path)));
  return { given, places, isNamed };
}

export const allow: Command = {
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
    return `${exclusionName(exclusion)} is open to the model until this session ends.${exclusion.glob ? "" : " Its marker is untouched."}`;
  },
};

export const openedName = (project: View["project"], path: string) =>
  `${project.name(path)}${entryAt(path)?.isFile() || /[*?{]/.test(path) ? "" : "/"}`;

export const close: Command = {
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
