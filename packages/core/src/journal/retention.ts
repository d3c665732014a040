import { statSync } from "node:fs";
import { stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { groupBy } from "../base/collections/group-by.ts";
import { stateDirectory } from "../base/files/state-directory.ts";
import {
  allSessionFolders,
  measureStored,
  removeStored,
  type Stored,
  storedCaches,
} from "./stored.ts";

const DAY = 24 * 60 * 60_000;
/** How long a cache, or a session that its host has let go of, stays after its last use. */
const GRACE = 30 * DAY;

/** Long enough for a host to have started and sent its first request. */
const DELAY = 10_000;
let isScheduled = false;

/** Sweeps in the background, without keeping the process alive. */
export function sweepSoon(): void {
  if (isScheduled) return;
  isScheduled = true;
  // Nothing depends on a sweep, and tomorrow's will try again.
  setTimeout(() => sweepIfDue().catch(() => {}), DELAY).unref();
}

/** Removes what nobody can need again. A session that could be resumed stays, at any age or size. */
export async function sweepIfDue(now = Date.now()): Promise<void> {
  const stamp = join(stateDirectory(), "last-sweep");
  const last = (await stat(stamp).catch(() => undefined))?.mtimeMs ?? 0;
  if (Math.abs(now - last) < DAY) return;
  await writeFile(stamp, new Date(now).toISOString());
  const isOld = ({ used }: Stored) => now - used > GRACE;
  const groups = [
    ...familiesOf(await allSessionFolders()).filter((family) => family.every(isAbandoned)),
    ...storedCaches().map((cache) => [cache]),
  ];
  for (const group of groups) {
    // Someone may have used one of them since it was listed.
    const current = group.map(({ path }) => measureStored(path));
    if (current.every(isOld)) for (const each of group) await removeStored(each);
  }
}

/** Where nothing shows that the host has let go of a session, the host may still have it. */
function isAbandoned({ isLeftover, isDeleted, opened }: Stored): boolean {
  if (isLeftover || isDeleted) return true;
  if (!opened?.transcript) return false;
  // If the folders above it are missing too, its disk may only be unplugged.
  return isMissing(opened.transcript) && !isMissing(dirname(dirname(opened.transcript)));
}

function isMissing(path: string): boolean {
  try {
    return !statSync(path, { throwIfNoEntry: false });
  } catch {
    // Out of reach is not gone.
    return false;
  }
}

/** A session, its subagents and its forks draw on each other's folders, so they go together. */
function familiesOf(stored: readonly Stored[]): Stored[][] {
  const origins = new Map<string, string>();
  for (const { opened } of stored) {
    const origin = opened?.parent ?? opened?.forkOf;
    if (opened && origin) origins.set(opened.session, origin);
  }
  const founderOf = ({ opened, path }: Stored) => {
    // A set grows while it is iterated, and ends the walk even if the origins form a loop.
    const line = new Set([opened?.session ?? path]);
    for (const id of line) line.add(origins.get(id) ?? id);
    return [...line].at(-1);
  };
  return [...groupBy(stored, founderOf).values()];
}
