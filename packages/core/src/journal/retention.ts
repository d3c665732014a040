import { stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { stateDirectory } from "../base/files/state-directory.ts";
import {
  measureStored,
  removeStored,
  type Stored,
  storedCaches,
  storedSessions,
} from "./stored.ts";

const DAY = 24 * 60 * 60_000;

export const RETENTION = {
  /** What has been unused for longer goes. */
  days: 60,
  /** Above this, the least recently used goes first. */
  bytes: 1e9,
  /** What was used this recently stays, whatever the size. */
  safeDays: 14,
};

/** Long enough for a host to have started and sent its first request. */
const DELAY = 10_000;
let isScheduled = false;

/** Applies the limits in the background, without keeping the process alive. */
export function sweepSoon(): void {
  if (isScheduled) return;
  isScheduled = true;
  // Nothing depends on a sweep, and tomorrow's will try again.
  setTimeout(() => sweepIfDue().catch(() => {}), DELAY).unref();
}

export async function sweepIfDue(now = Date.now()): Promise<void> {
  const stamp = join(stateDirectory(), "last-sweep");
  const last = (await stat(stamp).catch(() => undefined))?.mtimeMs ?? 0;
  if (Math.abs(now - last) < DAY) return;
  await writeFile(stamp, new Date(now).toISOString());
  const stored = [...(await storedSessions()), ...(await storedCaches())];
  for (const family of overLimits(stored, now)) {
    // Someone may have resumed one of them since it was measured.
    const again = await Promise.all(family.map(({ path }) => measureStored(path)));
    if (lastUse(again) <= lastUse(family)) for (const each of family) await removeStored(each);
  }
}

const lastUse = (family: readonly Stored[]) =>
  family.reduce((last, { used }) => Math.max(last, used), 0);
const sizeOf = (family: readonly Stored[]) => family.reduce((sum, { bytes }) => sum + bytes, 0);

/** The families to remove, least recently used first. */
export function overLimits(stored: readonly Stored[], now: number): Stored[][] {
  let size = sizeOf(stored);
  return familiesOf(stored)
    .sort((a, b) => lastUse(a) - lastUse(b))
    .filter((family) => {
      const days = (now - lastUse(family)) / DAY;
      const goes = days > (size > RETENTION.bytes ? RETENTION.safeDays : RETENTION.days);
      if (goes) size -= sizeOf(family);
      return goes;
    });
}

/** A session, its subagents and its forks draw on each other's folders, so they go together. */
function familiesOf(stored: readonly Stored[]): Stored[][] {
  const origins = new Map<string, string>();
  for (const { opened } of stored) {
    const origin = opened?.parent ?? opened?.forkOf;
    if (opened && origin) origins.set(opened.session, origin);
  }
  const families = new Map<string, Stored[]>();
  for (const each of stored) {
    const line = new Set([each.opened?.session ?? each.path]);
    for (const id of line) line.add(origins.get(id) ?? id);
    const founder = [...line].at(-1) ?? "";
    const family = families.get(founder) ?? [];
    family.push(each);
    families.set(founder, family);
  }
  return [...families.values()];
}
