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
