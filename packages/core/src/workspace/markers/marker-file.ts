import { closeSync, constants, lstatSync, openSync, readdirSync, readSync } from "node:fs";
import { childOf, entryAt } from "../../base/files/paths.ts";
import { decodeText, EncodingError } from "../../base/text/decode.ts";
import { MARKER } from "./exclusion.ts";

/** Several times what a refusal can carry, so that leading blanks do not use it up. */
const GUIDANCE_BYTES = 8192;

/** Any kind of entry counts. The file system decides whether another letter case does. */
export function hasMarker(directory: string): boolean {
  try {
    return lstatSync(childOf(directory, MARKER), { throwIfNoEntry: false }) !== undefined;
  } catch {
    return listsMarker(directory);
  }
}

/** A directory without search permission refuses `lstat`, yet may still give away its names. */
function listsMarker(directory: string): boolean {
  try {
    return readdirSync(directory).includes(MARKER);
  } catch {
    return false;
  }
}

/** The first `limit` bytes of a marker. Undefined unless it is a readable, regular file. */
export function readMarker(directory: string, limit = Infinity): Buffer | undefined {
  const file = childOf(directory, MARKER);
  const entry = entryAt(file);
  if (!entry?.isFile()) return undefined;
  let descriptor: number | undefined;
  try {
    // The flags cover an entry that became a link or a FIFO since it was looked at.
    descriptor = openSync(file, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    const body = Buffer.alloc(Math.min(entry.size, limit));
    return body.subarray(0, readSync(descriptor, body, 0, body.length, 0));
  } catch {
    return undefined;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** The same guidance, however an editor or a checkout saved it. */
export const tidyGuidance = (text: string): string =>
  text
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd())
    .join("\n")
    .trim();

function decodeMarker(directory: string, limit: number): string | EncodingError {
  const bytes = readMarker(directory, limit) ?? Buffer.alloc(0);
  try {
    return decodeText(bytes, childOf(directory, MARKER), { isCut: bytes.length === limit });
  } catch (error) {
    if (error instanceof EncodingError) return error;
    throw error;
  }
}

/** Empty if the marker cannot be read rightly. It excludes its directory either way. */
export function readGuidance(directory: string, limit = GUIDANCE_BYTES): string {
  const text = decodeMarker(directory, limit);
  return typeof text === "string" ? tidyGuidance(text) : "";
}

/** Why `readGuidance` leaves a marker's text out, for the user. */
export function guidanceFault(directory: string): EncodingError | undefined {
  const text = decodeMarker(directory, GUIDANCE_BYTES);
  return typeof text === "string" ? undefined : text;
}
