import { readdirSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";

/** The user's own settings, plugins and sessions. */
export const userFolder = (): string =>
  resolve(process.env.CLAUDE_CONFIG_DIR || join(homedir(), ".claude"));

/** It records which projects the user trusts, and their MCP servers. */
export const accountFile = (): string =>
  join(process.env.CLAUDE_CONFIG_DIR || homedir(), ".claude.json");

export const upwards = (folder: string): string[] =>
  folder === dirname(folder) ? [folder] : [folder, ...upwards(dirname(folder))];

/** The folders that hold skills, commands and agents, the nearest first. */
export const configFolders = (directory: string): string[] => [
  ...upwards(directory).map((folder) => join(folder, ".claude")),
  userFolder(),
];

/** Nothing if the folder cannot be read. */
export function namesIn(folder: string, { recursive = false } = {}): string[] {
  try {
    return readdirSync(folder, { recursive, encoding: "utf8" });
  } catch {
    return [];
  }
}
