import { randomUUID } from "node:crypto";
import {
  type FSWatcher,
  mkdirSync,
  readFileSync,
  rmdirSync,
  type Stats,
  statfsSync,
  watch,
} from "node:fs";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { childOf, entryAt } from "../../base/files/paths.ts";
import { stateDirectory } from "../../base/files/state-directory.ts";

/*
 * Directory watches, shared by the whole process. They are used only on Linux, where one queue
 * carries all of a process's events in order, so that `catchUp` can prove that none is on its way.
 */

export interface Watch {
  readonly inode: number;
  /** False from the first entry added, removed or renamed. A spent watch is closed. */
  live: boolean;
  /** Rises when a file in the directory is written. */
  edits: number;
  readonly watcher: FSWatcher;
}

/** ext4, Btrfs, XFS, ZFS, F2FS, tmpfs and overlayfs. A network mount reports no remote change. */
const LOCAL = [0xef53, 0x9123683e, 0x58465342, 0x2fc12fc1, 0xf2f52010, 0x01021994, 0x794c7630];
const MOST_WATCHES = 20_000;
/** Half of the kernel's usual queue, past which it drops events and the runtimes do not say so. */
const MOST_EVENTS = 8000;
const PATIENCE_MS = 250;
const IDLE_MS = 10 * 60_000;

const watches = new Map<string, Watch>();
/** Directories whose watch was spent, which a walk may renew on the spot. */
const spent = new Set<string>();
const localDevices = new Map<number, boolean>();
const awaited = new Map<string, () => void>();
let room: number | undefined;
let signals: FSWatcher | undefined;
let idle: NodeJS.Timeout | undefined;
let events = 0;

/** A quarter of the user's allowance: the rest is for their editor and build tools. */
function roomForWatches(): number {
  // Older Buns hold a descriptor for every file in a watched directory.
  if (process.platform !== "linux" || /^(0|1\.[0-3])\./.test(process.versions.bun ?? "")) return 0;
  try {
    const allowance = Number(readFileSync("/proc/sys/fs/inotify/max_user_watches", "utf8"));
    return Math.min(MOST_WATCHES, allowance / 4);
  } catch {
    return 0;
  }
}

/** The watch that has been on this very directory since before the call, if there is one. */
export function watchOn(directory: string, entry: Stats): Watch | undefined {
  const known = watches.get(directory);
  if (known?.inode === entry.ino) return known;
  spend(directory);
  return spent.delete(directory) ? open(directory, entry) : undefined;
}

/** Sets watches up in the background, unless there is no room for them all. */
export function watchSoon(directories: readonly string[]): void {
  if (directories.length === 0) return;
  room ??= roomForWatches();
  if (watches.size + directories.length > room) return;
  void (async () => {
    for (const [at, directory] of directories.entries()) {
      if (at % 200 === 0) await nextTurn();
      const entry = entryAt(directory);
      if (entry?.isDirectory() && !watches.has(directory) && !open(directory, entry)) return;
    }
  })();
}

function open(directory: string, { ino: inode, dev }: Stats): Watch | undefined {
  try {
    if (!localDevices.has(dev))
      localDevices.set(dev, LOCAL.includes(statfsSync(directory).type >>> 0));
    if (!localDevices.get(dev)) return undefined;
    const watcher = watch(directory, { persistent: false }, (kind, name) => {
      if (++events > MOST_EVENTS) return closeAll();
      opened.edits++;
      if (kind === "change") return;
      spend(directory);
      // A directory made in the place of a deleted one may get its inode too.
      if (name) spend(childOf(directory, name));
    }).on("error", () => spend(directory));
    const opened: Watch = { inode, live: true, edits: 0, watcher };
    watches.set(directory, opened);
    idle ??= setTimeout(closeAll, IDLE_MS).unref();
    return opened;
  } catch {
    // Out of watches, or of reach. The walk goes on doing the work.
    return undefined;
  }
}

function spend(directory: string): void {
  const known = watches.get(directory);
  if (!known) return;
  known.live = false;
  known.watcher.close();
  watches.delete(directory);
  spent.add(directory);
}

function closeAll(): void {
  for (const directory of watches.keys()) spend(directory);
  spent.clear();
  signals?.close();
  clearTimeout(idle);
  signals = idle = undefined;
  events = 0;
}

/** True once every change made before the call has been delivered. */
export async function catchUp(): Promise<boolean> {
  idle?.refresh();
  // Bun 1.4 reorders the events of one batch. A second signal cannot share the first one's batch.
  const isCaughtUp = (await signal()) && (await signal());
  if (!isCaughtUp) closeAll();
  events = 0;
  return isCaughtUp;
}

/** Makes a change of our own, and waits for its event. */
function signal(): Promise<boolean> {
  const folder = join(stateDirectory(), "signals");
  const name = randomUUID();
  return new Promise<boolean>((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS, false);
    awaited.set(name, () => {
      clearTimeout(timer);
      resolve(true);
    });
    if (!signals) mkdirSync(folder, { recursive: true, mode: 0o700 });
    signals ??= watch(folder, { persistent: false }, (_kind, changed) =>
      awaited.get(changed ?? "")?.(),
    ).on("error", closeAll);
    mkdirSync(join(folder, name));
    rmdirSync(join(folder, name));
  })
    .catch(() => false)
    .finally(() => awaited.delete(name));
}
