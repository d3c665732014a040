import type { Stats } from "node:fs";
import { crc32 } from "node:zlib";
import { versionOf } from "../../base/files/version.ts";
import type { Steps } from "../../base/slices.ts";

/**
 * Remembers which version of each file has been read. There may be 100,000, so it keeps checksums
 * where `FileCache` keeps text. Paths that collide are only read again.
 */
export class ReadFiles {
  readonly #versions = new Map<number, number>();

  /** Runs `read` unless it has finished for this version before. Returns whether it ran. */
  *ifChanged(path: string, stats: Stats, read: () => Steps): Steps<boolean> {
    const key = crc32(path) | 0;
    const version = versionOf(stats);
    if (version && this.#versions.get(key) === (crc32(version) | 0)) return false;
    yield* read();
    if (version) this.#versions.set(key, crc32(version) | 0);
    return true;
  }
}
