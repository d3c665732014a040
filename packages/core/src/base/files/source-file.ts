import { statSync } from "node:fs";
import { UserError } from "../user-error.ts";
import { stampOf } from "./paths.ts";
import { readText } from "./read-text.ts";

const LARGEST = 8 * 1024 * 1024;

/** Reads small files that are wanted at every request, again only after they change. */
export class SourceFiles {
  readonly #known = new Map<string, { stamp: string; text: string }>();

  /** `undefined` when there is no regular file there. */
  read(path: string): string | undefined {
    const stats = statOf(path);
    if (!stats?.isFile()) return undefined;
    if (stats.size > LARGEST)
      throw new UserError(`${path} is over 8 MiB, too large for instructions. Shorten it.`);
    const stamp = stampOf(stats);
    const known = this.#known.get(path);
    if (known?.stamp === stamp) return known.text;
    const text = readText(path);
    // Two writes within one tick of a coarse clock share a stamp, so a fresh one is not trusted.
    if (Date.now() - stats.ctimeMs > 2000) this.#known.set(path, { stamp, text });
    return text;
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
