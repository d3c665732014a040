import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import type { Profile, SettingsPlace } from "@cleardesk/core";

const FILES = ["opencode.json", "opencode.jsonc", "tui.json", "tui.jsonc"];
/** Commands and agents are not among these: they can run a shell and grant permissions. */
const PROSE = ["AGENTS.md", "skill", "skills", "plans", "themes"];

export const upwards = (folder: string): string[] =>
  folder === dirname(folder) ? [folder] : [folder, ...upwards(dirname(folder))];

const XDG_DEFAULTS = {
  CONFIG: ".config",
  CACHE: ".cache",
  STATE: ".local/state",
  DATA: ".local/share",
};

export const userFolder = (kind: keyof typeof XDG_DEFAULTS = "CONFIG"): string =>
  join(process.env[`XDG_${kind}_HOME`] || join(homedir(), XDG_DEFAULTS[kind]), "opencode");

const named = (variable: string): string[] =>
  process.env[variable] ? [resolve(process.env[variable])] : [];

function managedFolder(): string {
  if (process.platform === "darwin") return "/Library/Application Support/opencode";
  if (process.platform !== "win32") return "/etc/opencode";
  return join(process.env.ProgramData || "C:\\ProgramData", "opencode");
}

/**
 * Nearest first. OpenCode 2.2.5 and 1.19.5 read the folder that they start in and those above it,
 * none below.
 */
export const configFolders = (directory: string): string[] => [
  ...[...upwards(directory), homedir()].map((folder) => join(folder, ".opencode")),
  ...named("OPENCODE_CONFIG_DIR"),
  userFolder(),
];

function settings(directory: string): SettingsPlace[] {
  const folders = configFolders(directory);
  const files = [
    ...[...upwards(directory), ...folders].flatMap((folder) =>
      FILES.map((name) => join(folder, name)),
    ),
    ...["OPENCODE_CONFIG", "OPENCODE_TUI_CONFIG"].flatMap(named),
  ];
  const others = [
    managedFolder(),
    // Installed plugins, and which of them are switched on.
    userFolder("CACHE"),
    userFolder("STATE"),
  ];
  return [
    ...folders.map((path) => ({ path, except: PROSE })),
    ...files.map((path) => ({ path, pluginLists: ["plugin", "plugins"] })),
    ...others.map((path) => ({ path })),
    // The worktrees that OpenCode makes are ordinary projects.
    { path: userFolder("DATA"), except: ["worktree", "plans"] },
  ];
}

export const profile: Profile = {
  settings,
  secretVariables:
    /^OPENCODE_(\w*(PASSWORD|TOKEN|SECRET|KEY)|AUTH_CONTENT|(CLI_)?CONFIG_CONTENT)$/i,
  // 2.2.5 reads only the first.
  instructionFiles: ["AGENTS.md", "CLAUDE.md", "CONTEXT.md"],
  skillFolders: [".opencode/skill", ".opencode/skills", ".claude/skills", ".agents/skills"],
  ruleFolders: [".claude/rules"],
};
