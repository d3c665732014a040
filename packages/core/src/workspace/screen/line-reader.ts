import { isUtf8 } from "node:buffer";
import { closeSync, fstatSync, openSync, readFileSync, readSync } from "node:fs";
import { ifReadable } from "../../base/files/walk.ts";
import type { Steps } from "../../base/slices.ts";
import { decodeLoosely } from "../../base/text/decode.ts";

const CHUNK_BYTES = 2 ** 18;
const NEWLINE = 10;
/** As for git, a zero among a file's first so many bytes makes it binary, unless it is UTF-16. */
const SAMPLE_BYTES = 8000;
/** A UTF-16 file is decoded whole, and a string cannot be much longer than this. */
const LARGEST_UTF16 = 2 ** 29;

export type VisitLine = (bytes: Buffer, start: number, end: number) => void;

/** Reads one file at a time through one buffer. */
export class LineReader {
  readonly #bytes = Buffer.allocUnsafe(CHUNK_BYTES);

  /** Visits a text file's lines, in UTF-8. One longer than the buffer comes in pieces. */
  *read(path: string, visit: VisitLine): Steps {
    const file = ifReadable(() => openSync(path, "r"));
    if (file === undefined) return;
    try {
      for (let position = 0, last = false; !last; ) {
        const length = readSync(file, this.#bytes, 0, CHUNK_BYTES, position);
        const chunk = this.#bytes.subarray(0, length);
        if (position === 0 && chunk.subarray(0, SAMPLE_BYTES).includes(0)) {
          if (
            decodeLoosely(chunk.subarray(0, SAMPLE_BYTES)).includes("\0") ||
            fstatSync(file).size > LARGEST_UTF16
          )
            return;
          // A search decodes the file before it prints a line. `cat` prints the bytes as read below.
          const decoded = Buffer.from(decodeLoosely(readFileSync(file)));
          eachLine(decoded, visit);
        }
        last = length < CHUNK_BYTES;
        const end = last ? length : chunk.lastIndexOf(NEWLINE) + 1 || length;
        const hasBom = position === 0 && length >= 3 && chunk.readUIntBE(0, 3) === 0xefbbbf;
        const lines = chunk.subarray(hasBom ? 3 : 0, end);
        // In a command's output, each byte that is not UTF-8 has become U+FFFD.
        const printed = isUtf8(lines) ? lines : Buffer.from(lines.toString());
        eachLine(printed, visit);
        position += end;
        yield;
      }
    } finally {
      closeSync(file);
    }
  }
}

function eachLine(bytes: Buffer, visit: VisitLine): void {
  let start = 0;
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] !== NEWLINE) continue;
    visit(bytes, start, at);
    start = at + 1;
  }
  if (start < bytes.length) visit(bytes, start, bytes.length);
}
