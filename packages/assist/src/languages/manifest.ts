import { posix } from "node:path";
import type { FileInProject } from "../outline/language.ts";

/** The nearest file of that name above a source file, within the project. */
export function nearestManifest({ file, read }: FileInProject, name: string) {
  for (let directory = posix.dirname(file); ; directory = posix.dirname(directory)) {
    const text = read(posix.join(directory, name));
    if (text !== undefined) return { directory, text };
    if (directory === posix.dirname(directory)) return undefined;
  }
}

/** A path as seen from a directory above it. */
export const below = (directory: string, path: string): string =>
  directory === "." ? path : path.slice(directory.length + 1);
