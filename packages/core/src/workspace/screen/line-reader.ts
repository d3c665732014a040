import { closeSync, openSync, readSync } from "node:fs";
import { ifReadable } from "../../base/files/walk.ts";
import type { Steps } from "../../base/slices.ts";

const CHUNK_BYTES = 2 ** 18;
const NEWLINE = 10;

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
