import { join } from "node:path";
import type { Profile, SettingsPlace } from "@cleardesk/core";
import { accountFile, upwards, userFolder } from "./folders.ts";

const PROJECT_SETTINGS = [
  ".claude/settings.json",
  ".claude/settings.local.json",
  ".claude/hooks",
  ".mcp.json",
];
/** `projects` holds the model's own memory files. */
const PROSE = ["CLAUDE.md", "rules", "skills", "commands", "agents", "plans", "projects"];

const settings = (directory: string): SettingsPlace[] => [
  ...upwards(directory).flatMap((folder) =>
    PROJECT_SETTINGS.map((name) => ({ path: join(folder, name) })),
  ),
  { path: userFolder(), except: PROSE },
  { path: accountFile() },
];

export const profile: Profile = {
  settings,
  secretVariables: /^(?:ANTHROPIC|CLAUDE)_\w*(?:PASSPHRASE|TOKEN|SECRET|KEY|HEADERS)$/i,
  instructionFiles: ["CLAUDE.md", "AGENTS.md", "CLAUDE.local.md"],
  skillFolders: [".claude/skills"],
};
