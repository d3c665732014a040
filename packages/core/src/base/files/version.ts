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

/** Whether any further change is sure to alter the stamp. */
function isSettled(stats: Stats | undefined): boolean {
  const changed = stats?.ctimeMs ?? 0;
  const tick = changed % 1000 === 0 ? COARSE_TICK_MS : TICK_MS;
  return Math.abs(Date.now() - changed) > tick;
}

/** The stamp, once it is settled. Ask before reading the file. */
export const versionOf = (stats: Stats | undefined): string | undefined =>
  isSettled(stats) ? stampOf(stats) : undefined;

/** A stamp as numbers. To write them as text costs as much as to ask the disk for them. */
type Stamp = Pick<Stats, "ino" | "size" | "mtimeMs" | "ctimeMs">;
const ABSENT: Stamp = { ino: 0, size: -1, mtimeMs: 0, ctimeMs: 0 };

const isSameStamp = (a: Stamp, b: Stamp) =>
  a.ctimeMs === b.ctimeMs && a.mtimeMs === b.mtimeMs && a.size === b.size && a.ino === b.ino;

/** Keeps what was read from each file or directory for as long as that stays the same. */
export class FileCache<Value> {
  readonly #known = new Map<string, Stamp & { readonly value: Value }>();

  get(key: string, stats: Stats | undefined, read: () => Value): Value {
    const known = this.#known.get(key);
    if (known && isSameStamp(known, stats ?? ABSENT)) return known.value;
    const { ino, size, mtimeMs, ctimeMs } = stats ?? ABSENT;
    const isLasting = isSettled(stats);
    const value = read();
    if (isLasting) this.#known.set(key, { ino, size, mtimeMs, ctimeMs, value });
    return value;
  }
}
