import { readdir, readFile, rename, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { stateDirectory } from "../base/files/state-directory.ts";
import { sessionsDirectory } from "./journal.ts";
import type { State } from "./state.ts";

/** A session's folder, or a cache file. */
export interface Stored {
  readonly path: string;
  readonly bytes: number;
  /** When it was last opened or written, in milliseconds. */
  readonly used: number;
  /** Whose journal it holds, where that can be told. */
  readonly opened?: State["opened"];
}

const DELETING = ".deleting";
const OPENED = '{"type":"opened"';

/** Other processes write and delete here at any time. */
function unlessGone(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT" && error.code !== "ENOTDIR") throw error;
}

const pathsIn = async (folder: string) =>
  ((await readdir(folder).catch(unlessGone)) ?? []).map((name) => join(folder, name));

export async function measureStored(path: string): Promise<Stored> {
  let [bytes, used] = [0, 0];
  for (const each of [path, ...(await pathsIn(path))]) {
    const stats = await stat(each).catch(unlessGone);
    bytes += stats?.isFile() ? stats.size : 0;
    used = Math.max(used, stats?.mtimeMs ?? 0);
  }
  return { path, bytes, used: path.endsWith(DELETING) ? 0 : used };
}

/** A fork's journal starts as a copy of its source's, so the last such event is its own. */
async function readOpened(folder: string): Promise<State["opened"]> {
  try {
    const bytes = await readFile(join(folder, "journal.jsonl"));
    const start = bytes.lastIndexOf(`\n${OPENED}`) + 1;
    const event = JSON.parse(bytes.toString("utf8", start, bytes.indexOf("\n", start)));
    return event.type === "opened" ? event : undefined;
  } catch {
    // A folder without a readable journal is still measured, and removed in its time.
    return undefined;
  }
}

/** The latest first. */
export async function storedSessions(): Promise<Stored[]> {
  const sessions: Stored[] = [];
  for (const path of await pathsIn(sessionsDirectory())) {
    const opened = path.endsWith(DELETING) ? undefined : await readOpened(path);
    sessions.push({ ...(await measureStored(path)), opened });
  }
  return sessions.sort((a, b) => b.used - a.used);
}

export async function storedCaches(): Promise<Stored[]> {
  return Promise.all((await pathsIn(join(stateDirectory(), "assist"))).map(measureStored));
}

/** Renames first, so that an interrupted removal leaves no journal without its originals. */
export async function removeStored({ path }: Stored): Promise<void> {
  const doomed = path.endsWith(DELETING) ? path : `${path}.${process.pid}${DELETING}`;
  await rename(path, doomed).catch(unlessGone);
  await rm(doomed, { recursive: true, force: true });
}
