import { readdirSync, readFileSync, statSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { stateDirectory } from "../base/files/state-directory.ts";
import { inSlices, type Steps } from "../base/slices.ts";
import type { Event, Of } from "./format/events.ts";
import { sessionsDirectory } from "./journal.ts";

/** A session's folder, or a cache file. */
export interface Stored {
  readonly path: string;
  readonly bytes: number;
  /** When it was last opened or written, in milliseconds. */
  readonly used: number;
  /** Whose journal it holds, where that can be told. */
  readonly opened?: Of<"opened">;
  /** The host reported that the session was deleted. */
  readonly isDeleted?: boolean;
  /** It holds only what `cleanSession` leaves. */
  readonly isTombstone?: boolean;
  /** What an interrupted removal or copy left behind. */
  readonly isLeftover?: boolean;
}

const DELETING = ".deleting";
const JOURNAL = "journal.jsonl";
const startOf = (type: Event["type"]) => `\n{"type":"${type}"`;

/** Other processes write and delete here at any time. */
function unlessGone(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT" && error.code !== "ENOTDIR") throw error;
}

/** Each session takes several small reads, which are quicker without the thread pool. */
function ifPresent<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    return unlessGone(error as NodeJS.ErrnoException);
  }
}

const pathsIn = (folder: string) =>
  (ifPresent(() => readdirSync(folder)) ?? []).map((name) => join(folder, name));

export function measureStored(path: string): Stored {
  let [bytes, used] = [0, 0];
  for (const each of [path, ...pathsIn(path)]) {
    const stats = ifPresent(() => statSync(each));
    bytes += stats?.isFile() ? stats.size : 0;
    used = Math.max(used, stats?.mtimeMs ?? 0);
  }
  return { path, bytes, used: path.endsWith(DELETING) ? 0 : used };
}

const isLeftover = (path: string) => path.endsWith(DELETING) || path.endsWith(".draft");

/** The journal of each session, without reading any. */
export const journalPaths = (): string[] =>
  pathsIn(sessionsDirectory())
    .filter((path) => !isLeftover(path))
    .map((path) => join(path, JOURNAL));

function readSession(path: string): Stored {
  const stored = measureStored(path);
  if (isLeftover(path)) return { ...stored, isLeftover: true };
  try {
    const journal = readFileSync(join(path, JOURNAL));
    // A fork's journal starts as a copy of its source's, so its own part starts at the last of these.
    const own = journal.subarray(journal.lastIndexOf(startOf("opened")) + 1);
    const end = own.indexOf("\n");
    const opened = JSON.parse(own.toString("utf8", 0, end));
    if (opened.type !== "opened") return stored;
    const deletion = own.lastIndexOf(startOf("deleted"));
    return {
      ...stored,
      opened,
      // A request after the deletion means that the session was brought back, as by an import.
      isDeleted: deletion > own.lastIndexOf(startOf("request")),
      isTombstone:
        own.indexOf(startOf("cleaned")) === end && own.indexOf("\n", end + 1) === stored.bytes - 1,
    };
  } catch {
    // A folder without a readable journal is still measured.
    return stored;
  }
}

function* readSessions(): Steps<Stored[]> {
  const folders: Stored[] = [];
  for (const path of pathsIn(sessionsDirectory())) {
    folders.push(readSession(path));
    yield;
  }
  return folders;
}

export const allSessionFolders = (): Promise<Stored[]> => inSlices(readSessions());

/** The sessions that have data, the latest first. */
export async function storedSessions(): Promise<Stored[]> {
  const folders = await allSessionFolders();
  return folders.filter(({ isTombstone }) => !isTombstone).sort((a, b) => b.used - a.used);
}

export const storedCaches = (): Stored[] =>
  pathsIn(join(stateDirectory(), "assist")).map(measureStored);

/** Renames first, so that an interrupted removal leaves no journal without its originals. */
export async function removeStored({ path }: Stored): Promise<void> {
  const doomed = path.endsWith(DELETING) ? path : `${path}.${process.pid}${DELETING}`;
  await rename(path, doomed).catch(unlessGone);
  await rm(doomed, { recursive: true, force: true });
}

/** Deletes a session's data, but for a note of that, so that a resumed session can tell the user. */
export async function cleanSession(stored: Stored): Promise<void> {
  const { path, opened, isDeleted } = stored;
  if (!opened || isDeleted) return removeStored(stored);
  const { default: writeFileAtomic } = await import("write-file-atomic");
  const events = [opened, { type: "cleaned", at: Date.now() }];
  const text = events.map((event) => `${JSON.stringify(event)}\n`).join("");
  // The journal goes first, so that an interruption leaves none without its originals.
  await writeFileAtomic(join(path, JOURNAL), text).catch(unlessGone);
  for (const file of pathsIn(path))
    if (basename(file) !== JOURNAL) await rm(file, { recursive: true, force: true });
}
