import { join } from "node:path";
import type { Profile, SettingsPlace } from "@cleardesk/core";
import { credentialNames } from "../link/credentials.ts";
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

const OWN_SECRET = String.raw`(?:ANTHROPIC|CLAUDE)_\w*(?:PASSPHRASE|TOKEN|SECRET|KEY|HEADERS)`;

export const profile: Profile = {
  settings,
  secretVariables: new RegExp(
    `^(?:${[OWN_SECRET, ...credentialNames(process.env)].join("|")})$`,
    "i",
  ),
  instructionFiles: ["CLAUDE.md", "AGENTS.md", "CLAUDE.local.md"],
  skillFolders: [".claude/skills"],
};
