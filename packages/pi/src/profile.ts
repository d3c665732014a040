import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import type { Profile, SettingsPlace } from "@cleardesk/core";

/** What Pi 1.11.0 reads from a project's `.pi`, apart from its settings file and prose. */
const PROJECT_SETTINGS = ["mcp.json", "extensions", "npm", "git", "SYSTEM.md", "APPEND_SYSTEM.md"];
const PROSE = ["AGENTS.md", "skills", "prompts", "themes", "plans"];

const upwards = (folder: string): string[] =>
  folder === dirname(folder) ? [folder] : [folder, ...upwards(dirname(folder))];

function settings(directory: string): SettingsPlace[] {
  // Pi reads only the folder that it starts in, but the next start may be at the project's root.
  const ofProject = upwards(directory).map((folder) => join(folder, ".pi"));
  const ofUser = ["~/.pi/agent", process.env.PI_CODING_AGENT_DIR || []]
    .flat()
    .map((folder) => resolve(folder.replace(/^~(?=$|[\\/])/, homedir)));
  return [
    ...ofProject.flatMap((folder) =>
      PROJECT_SETTINGS.map((name) => ({ path: join(folder, name) })),
    ),
    ...ofUser.map((path) => ({ path, except: PROSE })),
    ...[...ofProject, ...ofUser].map((folder) => ({
      path: join(folder, "settings.json"),
      pluginLists: ["extensions", "packages"],
    })),
  ];
}

export const profile: Profile = {
  settings,
  secretVariables: /^PI_\w*(PASSWORD|TOKEN|SECRET|KEY)$/i,
  instructionFiles: [
    "AGENTS.override.md",
    "AGENTS.md",
    "AGENTS.MD",
    "CLAUDE.md",
    "CLAUDE.MD",
    // These two count only in Pi's own folders, and load beside the others.
    "SYSTEM.md",
    "APPEND_SYSTEM.md",
  ],
  skillFolders: [".pi/skills", ".agents/skills"],
  ruleFolders: [".claude/rules"],
};
