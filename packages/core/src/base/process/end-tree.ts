import { setTimeout as delay } from "node:timers/promises";
import { execaSync } from "execa";
import pidtree from "pidtree";

const GRACE_MS = 2000;
const POLL_MS = 25;

/** Windows has no process groups, and a detached child there opens a console window. */
export const HAS_GROUPS = process.platform !== "win32";

/** Asks a process and its descendants to stop, then kills those that have not. */
export async function endTree(pid: number): Promise<void> {
  if (!HAS_GROUPS) return killTree(pid);
  // The group reaches orphans; the listing, where `ps` exists, reaches children that left the
  // group.
  const descendants = await pidtree(pid).catch(() => []);
  let alive = send([-pid, ...descendants], "SIGTERM");
  for (let waited = 0; alive.length > 0 && waited < GRACE_MS; waited += POLL_MS) {
    await delay(POLL_MS);
    alive = send(alive, 0);
  }
  send(alive, "SIGKILL");
}

/** Synchronous, so that it can run while the host exits. */
export function killTree(pid: number): void {
  if (HAS_GROUPS) send([-pid], "SIGKILL");
  else execaSync("taskkill", ["/pid", String(pid), "/T", "/F"], { reject: false });
}

/** Returns the targets that still exist. */
function send(targets: readonly number[], signal: NodeJS.Signals | 0): number[] {
  return targets.filter((target) => {
    try {
      return process.kill(target, signal);
    } catch {
      return false;
    }
  });
}
