import type { Stats } from "node:fs";

/** Longer than one tick of a file system's clock. FAT's, the coarsest, counts two seconds. */
const TICK_MS = 50;
const COARSE_TICK_MS = 2100;

/**
 * Changes when a file is written, or when a directory gains or loses an entry. Two changes within
 * one tick of the file system's clock can leave the same stamp, so caches go by `versionOf`.
 */
export const stampOf = (stats: Stats | undefined): string =>
  stats ? [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join(" ") : "absent";

/** The stamp, once any further change is sure to alter it. Ask before reading the file. */
export function versionOf(stats: Stats | undefined): string | undefined {
  const changed = stats?.ctimeMs ?? 0;
  const tick = changed % 1000 === 0 ? COARSE_TICK_MS : TICK_MS;
  return Math.abs(Date.now() - changed) > tick ? stampOf(stats) : undefined;
}

/** Keeps what was read from each file or directory for as long as that stays the same. */
export class FileCache<Value> {
  readonly #known = new Map<string, { readonly version: string; readonly value: Value }>();

  get(key: string, stats: Stats | undefined, read: () => Value): Value {
    const version = versionOf(stats);
    const known = this.#known.get(key);
    if (known && known.version === version) return known.value;
    const value = read();
    if (version) this.#known.set(key, { version, value });
    return value;
  }
}
