import { readFileSync } from "node:fs";
import { type DecodeOptions, decodeText } from "../text/decode.ts";

/** Reads one of the user's text files. Throws an EncodingError, which names it, unless it is right. */
export const readText = (path: string, options?: DecodeOptions): string =>
  decodeText(readFileSync(path), path, options);

/** As `readText`, for text that will be saved again as UTF-8: a UTF-8 byte order mark stays. */
export function readTextToEdit(path: string): string {
  const bytes = readFileSync(path);
  return (bytes.toString("utf8", 0, 3) === "\uFEFF" ? "\uFEFF" : "") + decodeText(bytes, path);
}
