import { homedir } from "node:os";
import { join } from "node:path";

/** Where journals, recall stores and caches live: private to the user, outside every project. */
export function stateDirectory(): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  const windows = process.platform === "win32" ? LOCALAPPDATA : undefined;
  return join(XDG_STATE_HOME || windows || join(homedir(), ".local", "state"), "cleardesk");
}
