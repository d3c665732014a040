import { statSync } from "node:fs";
import { UserError } from "../user-error.ts";
import { readText } from "./read-text.ts";
import { FileCache } from "./version.ts";

const LARGEST = 8 * 1024 * 1024;

/** Reads small files that are wanted at every request, again only after they change. */
export class SourceFiles {
  readonly #texts = new FileCache<string>();

  /** `undefined` when there is no regular file there. */
  read(path: string): string | undefined {
    const stats = statOf(path);
    if (!stats?.isFile()) return undefined;
    if (stats.size > LARGEST)
      throw new UserError(`${path} is over 8 MiB, too large for instructions. Shorten it.`);
    return this.#texts.get(path, stats, () => readText(path));
  }
}

/** `undefined` for a path that leads nowhere, whatever the reason. */
export function statOf(path: string) {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}
