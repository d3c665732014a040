import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Profile, SettingsPlace } from "@cleardesk/core";
import { credentialNames } from "../link/credentials.ts";
import { accountFile, configFolders, namesIn, upwards, userFolder } from "./folders.ts";

const PROJECT_SETTINGS = [
  ".claude/settings.json",
  ".claude/settings.local.json",
  ".claude/hooks",
  ".mcp.json",
];
/** `projects` holds the model's own memory files. */
const PROSE = ["CLAUDE.md", "rules", "skills", "commands", "agents", "plans", "projects"];

const MANIFEST = ".claude-plugin";

/** The host loads a skill's folder that has a manifest as a plugin, hooks and all. */
const pluginsAmong = (skills: string): SettingsPlace[] => [
  { path: skills, only: MANIFEST },
  ...namesIn(skills)
    .map((name) => ({ path: join(skills, name) }))
    .filter(({ path }) => existsSync(join(path, MANIFEST))),
];

const settings = (directory: string): SettingsPlace[] => [
  ...upwards(directory).flatMap((folder) =>
    PROJECT_SETTINGS.map((name) => ({ path: join(folder, name) })),
  ),
  ...configFolders(directory).flatMap((folder) => pluginsAmong(join(folder, "skills"))),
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
