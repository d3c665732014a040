import { closeSync, openSync, readdirSync, readSync, type Stats } from "node:fs";
import { sep } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { crc32 } from "node:zlib";

// Files are read synchronously, which is several times faster for many small ones, in slices of
// time short enough that the host stays responsive.
const SLICE_MS = 10;
const CHUNK_BYTES = 2 ** 18;
const NEWLINE = 10;

/** Longer than a file system's clock tick, within which a second write may leave the same times. */
const SETTLED_MS = 50;
const COARSE_SETTLED_MS = 2000;

/** Work that offers, by yielding, to let the event loop run. */
export type Steps<Result = void> = Generator<void, Result>;

export async function inSlices<Result>(steps: Steps<Result>): Promise<Result> {
  for (let until = performance.now() + SLICE_MS; ; ) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() < until) continue;
    await nextTurn();
    until = performance.now() + SLICE_MS;
  }
}

/** What has gone, or what this user may not read, cannot show up in a command's output either. */
function ifReadable<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    if (/^E(NOENT|NOTDIR|ISDIR|ACCES|PERM|LOOP|NAMETOOLONG)$/.test(code)) return undefined;
    throw error;
  }
}

/** The paths below a directory, other than directories. Links are not followed. */
export function* walk(
  directory: string,
  admits: (name: string) => boolean,
  enter?: (directory: string) => void,
): Generator<string> {
  const pending = [directory];
  for (const parent of pending) {
    enter?.(parent);
    for (const entry of ifReadable(() => readdirSync(parent, { withFileTypes: true })) ?? []) {
      if (!admits(entry.name)) continue;
      if (entry.isDirectory()) pending.push(parent + sep + entry.name);
      else yield parent + sep + entry.name;
    }
  }
}

const versionOf = ({ ctimeMs, size, ino }: Stats) => ctimeMs + size + (ino % 2 ** 32);

/** Remembers which version of each file has been read. Paths that collide are only read again. */
export class Versions {
  readonly #read = new Map<number, number>();

  has(path: string, stats: Stats): boolean {
    return this.#read.get(crc32(path) | 0) === versionOf(stats);
  }

  /** `readAt` is when reading began. A file that had only just changed will be read once more. */
  add(path: string, stats: Stats, readAt: number): void {
    const settled = stats.ctimeMs % 1000 === 0 ? COARSE_SETTLED_MS : SETTLED_MS;
    if (Math.abs(readAt - stats.ctimeMs) > settled)
      this.#read.set(crc32(path) | 0, versionOf(stats));
  }

  clear(): void {
    this.#read.clear();
  }
}

/** Reads one file at a time through one buffer. */
export class LineReader {
  readonly #bytes = Buffer.allocUnsafe(CHUNK_BYTES);

  /** Visits the lines of a text file. One longer than the buffer comes in pieces. */
  *read(path: string, visit: (bytes: Buffer, start: number, end: number) => void): Steps {
    const file = ifReadable(() => openSync(path, "r"));
    if (file === undefined) return;
    try {
      for (let position = 0, last = false; !last; ) {
        const length = readSync(file, this.#bytes, 0, CHUNK_BYTES, position);
        const chunk = this.#bytes.subarray(0, length);
        // Git's test for a binary file.
        if (position === 0 && chunk.subarray(0, 8000).includes(0)) return;
        last = length < CHUNK_BYTES;
        const end = last ? length : chunk.lastIndexOf(NEWLINE) + 1 || length;
        const hasBom = position === 0 && length >= 3 && chunk.readUIntBE(0, 3) === 0xefbbbf;
        eachLine(this.#bytes, hasBom ? 3 : 0, end, visit);
        position += end;
        yield;
      }
    } finally {
      closeSync(file);
    }
  }
}

function eachLine(
  bytes: Buffer,
  from: number,
  to: number,
  visit: (bytes: Buffer, start: number, end: number) => void,
): void {
  let start = from;
  for (let at = from; at < to; at++) {
    if (bytes[at] !== NEWLINE) continue;
    visit(bytes, start, at);
    start = at + 1;
  }
  if (start < to) visit(bytes, start, to);
}
