import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";

/** The user's own settings, plugins and sessions. */
export const userFolder = (): string =>
  resolve(process.env.CLAUDE_CONFIG_DIR || join(homedir(), ".claude"));

export const upwards = (folder: string): string[] =>
  folder === dirname(folder) ? [folder] : [folder, ...upwards(dirname(folder))];
