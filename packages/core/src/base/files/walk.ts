import { type Dirent, readdirSync } from "node:fs";
import { childOf, entryAt, nameWithin } from "./paths.ts";
import { stampOf, versionOf } from "./version.ts";

export interface TreeEntry {
  readonly path: string;
  /** The last part of the path. */
  readonly name: string;
  readonly kind: "file" | "directory" | "link" | "other";
}

export interface WalkOptions {
  /** Whether to look inside a directory. It is asked after the directory has been yielded. */
  readonly enters?: (directory: TreeEntry) => boolean;
  /** Replaces `listReadable`: to report a directory that cannot be read, or to use a cache. */
  readonly list?: (directory: string) => readonly TreeEntry[];
}

/** Everything below a directory, shallowest first. No link is followed. */
export function* walk(
  top: string,
  { enters = () => true, list = listReadable }: WalkOptions = {},
): Generator<TreeEntry> {
  const pending = [top];
  for (const directory of pending)
    for (const entry of list(directory)) {
      yield entry;
      if (entry.kind === "directory" && enters(entry)) pending.push(entry.path);
    }
}

export const listDirectory = (directory: string): TreeEntry[] =>
  readdirSync(directory, { withFileTypes: true }).map((entry) => ({
    path: childOf(directory, entry.name),
    name: entry.name,
    kind: kindOf(entry),
  }));

/** Empty for a directory that is gone, or that this user may not read. */
export const listReadable = (directory: string): TreeEntry[] =>
  ifReadable(() => listDirectory(directory)) ?? [];

/** Running out of descriptors or memory says nothing about the file, so those errors are thrown. */
export function ifReadable<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined || /^E(?:MFILE|NFILE|NOMEM)$/.test(code)) throw error;
    return undefined;
  }
}

function kindOf(entry: Dirent): TreeEntry["kind"] {
  if (entry.isFile()) return "file";
  if (entry.isDirectory()) return "directory";
  return entry.isSymbolicLink() ? "link" : "other";
}

/** The regular files below a directory, by relative path, each with what tells when it changes. */
export function* stampedFiles(top: string, enters: (directory: TreeEntry) => boolean) {
  for (const { path, kind } of walk(top, { enters })) {
    const stats = kind === "file" && entryAt(path);
    if (!stats) continue;
    const version = versionOf(stats);
    const stamp = version ?? stampOf(stats);
    yield { path: nameWithin(path, top), size: stats.size, stamp, isSettled: !!version };
  }
}
