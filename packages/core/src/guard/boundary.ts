import { clip } from "../base/text/bytes.ts";
import type { Feature } from "../session/feature.ts";
import { exclusionName } from "../workspace/markers/exclusion.ts";
import { allowCommand, allowedByConfig } from "./consent.ts";
import { isStrict } from "./follow-markers.ts";
import { allow, close, openedName } from "./openings.ts";
import { fileOpTool, gitViewTool } from "./strict-tools.ts";

/** Of `allowCommands`, in the text that every request carries. */
const MOST_LISTED = 20;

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
