import { appendFileSync, closeSync, mkdirSync, openSync, readSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { messageOf, UserError } from "../base/user-error.ts";

const NEWLINE = 0x0a;
const CHUNK = 4 * 1024 * 1024;
/** Ends a line that a crash or a full disk cut short. No whole JSON line can end so. */
const TORN = "\u0018";

/** Words the failure of a write to the state folder. */
export function writing(path: string, write: () => void): void {
  try {
    write();
  } catch (cause) {
    const next = "Free some space or make the folder writable, then try again. Nothing was lost.";
    throw new UserError(`${path} cannot be written (${messageOf(cause)}). ${next}`, { cause });
  }
}

/** Where a line lies in its file, in bytes. The end is after the line break. */
export interface ByteRange {
  readonly start: number;
  readonly end: number;
}

/** An append-only file of JSON lines, which other processes may be appending to as well. */
export class LineFile<Line> {
  readonly path: string;

  constructor(path: string) {
    this.path = path;
  }

  get size(): number {
    return this.#reading(() => statSync(this.path, { throwIfNoEntry: false })?.size ?? 0);
  }

  append(lines: readonly Line[]): void {
    if (lines.length === 0) return;
    writing(this.path, () => {
      const { size } = this;
      if (size === 0) mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 });
      const seal = size > 0 && this.#bytes(size - 1, 1)[0] !== NEWLINE ? `${TORN}\n` : "";
      const text = lines.map((line) => `${JSON.stringify(line)}\n`).join("");
      appendFileSync(this.path, seal + text, { mode: 0o600 });
    });
  }

  /** The whole lines from a byte offset on, each with its place. Torn lines are skipped. */
  *read(from = 0): Generator<ByteRange & { text: string }> {
    const { size } = this;
    for (let at = from, length = CHUNK; at < size; ) {
      const bytes = this.#bytes(at, Math.min(length, size - at));
      let start = 0;
      for (let end = bytes.indexOf(NEWLINE); end >= 0; end = bytes.indexOf(NEWLINE, start)) {
        const text = bytes.toString("utf8", start, end);
        if (text.trim() && !text.endsWith(TORN))
          yield { text, start: at + start, end: at + end + 1 };
        start = end + 1;
      }
      if (at + length >= size) return;
      at += start;
      if (start === 0) length *= 2;
    }
  }

  at({ start, end }: ByteRange): Line {
    return this.parse({ text: this.#bytes(start, end - start).toString(), end });
  }

  parse({ text, end }: { text: string; end: number }): Line {
    try {
      return JSON.parse(text);
    } catch (cause) {
      const line = this.#bytes(0, end).filter((byte) => byte === NEWLINE).length;
      const next = "Mend or delete that line, or start a new session.";
      throw new UserError(`${this.path}:${line} is damaged. ${next}`, { cause });
    }
  }

  #bytes(position: number, length: number): Buffer {
    return this.#reading(() => {
      const file = openSync(this.path, "r");
      try {
        const bytes = Buffer.allocUnsafe(length);
        return bytes.subarray(0, readSync(file, bytes, 0, length, position));
      } finally {
        closeSync(file);
      }
    });
  }

  #reading<Result>(read: () => Result): Result {
    try {
      return read();
    } catch (cause) {
      const next = "Check its permissions, or point XDG_STATE_HOME elsewhere. Nothing was lost.";
      throw new UserError(`${this.path} cannot be read (${messageOf(cause)}). ${next}`, { cause });
    }
  }
}
