import { readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";

type Handler = (...args: unknown[]) => unknown;

/** Whether the project lists a Cleardesk that may be another copy than this one. */
function mayHaveTwin(project: string): boolean {
  const own = dirname(dirname(fileURLToPath(import.meta.url)));
  if (own.startsWith(project + sep)) return false;
  try {
    const settings = readFileSync(join(project, ".pi", "settings.json"), "utf8");
    return settings.includes('"packages"') && !settings.includes(JSON.stringify(own));
  } catch {
    // Most projects have no settings, and Pi itself reports those that it cannot read.
    return false;
  }
}

/**
 * Pi 1.11.0 refuses to start if two extensions have a tool of one name. So a copy that serves all of
 * the user's projects waits until the session starts, and gives way if the project's own has loaded.
 */
export function loadOnce(pi: ExtensionAPI, register: (pi: ExtensionAPI) => void): void {
  if (!mayHaveTwin(process.cwd())) {
    register(pi);
    return;
  }
  let isDecided = false;
  pi.on("session_start", async (...event) => {
    if (isDecided) return;
    isDecided = true;
    const isLoaded = pi
      .getCommands()
      .some(({ name, source }) => source === "extension" && name === "context-discard");
    if (isLoaded) return;
    // Handlers that are added during an event do not get that event.
    const missed: Handler[] = [];
    const on = (name: string, handler: Handler) => {
      if (name === "session_start") missed.push(handler);
      return (pi.on as Handler)(name, handler);
    };
    register({ ...pi, on } as ExtensionAPI);
    for (const handler of missed) await handler(...event);
  });
}
