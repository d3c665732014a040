import { readFileSync } from "node:fs";

/** Reads a UTF-8 file. A leading byte order mark is dropped. */
export const readText = (path: string): string => new TextDecoder().decode(readFileSync(path));
