import type { Exclusion } from "../markers/exclusion.ts";

/** One version of an excluded file. */
export interface Source {
  readonly directory: Exclusion["directory"];
  /** Where it lies. Only a glob's match has its own path here; others have their directory's. */
  readonly path: string;
  /** The file's change time, in milliseconds. */
  readonly changed: number;
  /** How many fingerprints the file has. */
  size: number;
}

/** Where a fingerprint was first seen in one directory, and whether a permitted file has it too. */
export interface Sighting {
  readonly source: Source;
  readonly shared: boolean;
  /** Records that a permitted file has it. */
  share(): void;
}

// A slot is two words: the first hash, then 10 bits of the second, the shared bit and the source's
// number. Eight more bits of the second hash choose the shard, which makes 50 bits of fingerprint.
const SOURCE_MASK = (1 << 21) - 1;
const SHARED = 1 << 21;
const checkOf = (b: number) => (b >>> 14) << 22;
const CHECK_MASK = checkOf(-1);
const NONE: readonly Sighting[] = [];

/**
 * Open addressing. The top bits of the hash choose the slot, since they are the well-mixed ones.
 */
class Shard {
  slots = new Int32Array(32);
  shift = 28;
  count = 0;

  first(a: number): number {
    return (a >>> this.shift) * 2;
  }

  next(at: number): number {
    return (at + 2) & (this.slots.length - 1);
  }

  grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    this.shift--;
    for (let from = 0; from < old.length; from += 2) {
      const a = old[from] ?? 0;
      const word = old[from + 1];
      if (!word) continue;
      let at = this.first(a);
      while (this.slots[at + 1]) at = this.next(at);
      this.slots[at] = a;
      this.slots[at + 1] = word;
    }
  }
}

/** Eight bytes a fingerprint. Shards grow one by one, so growth never holds two whole tables. */
export class FingerprintTable {
  /** How many entries there are. Nothing is ever removed. */
  size = 0;
  readonly #shards = Array.from({ length: 256 }, () => new Shard());
  readonly #sources: Source[] = [];

  /** Fingerprints of one source must be added together. */
  add(a: number, b: number, source: Source): void {
    const shard = this.#shards[b >>> 24] as Shard;
    const { slots } = shard;
    const check = checkOf(b);
    let at = shard.first(a);
    for (let word = slots[at + 1]; word; word = slots[at + 1]) {
      const same = slots[at] === a && (word & CHECK_MASK) === check;
      if (same && this.#sourceOf(word).directory === source.directory) return;
      at = shard.next(at);
    }
    if (this.#sources.at(-1) !== source && this.#sources.push(source) > SOURCE_MASK)
      throw new Error("The screen has seen too many versions of excluded files. Restart the host.");
    slots[at] = a;
    slots[at + 1] = check | this.#sources.length;
    this.size++;
    if (++shard.count > slots.length * 0.4) shard.grow();
  }

  /** One entry for each directory that has the fingerprint. They are valid until the next `add`. */
  find(a: number, b: number): readonly Sighting[] {
    const shard = this.#shards[b >>> 24] as Shard;
    const { slots } = shard;
    const check = checkOf(b);
    let found = NONE;
    for (let at = shard.first(a); ; at = shard.next(at)) {
      const word = slots[at + 1];
      if (!word) return found;
      if (slots[at] === a && (word & CHECK_MASK) === check)
        found = [...found, this.#entry(slots, at + 1, word)];
    }
  }

  #entry(slots: Int32Array, at: number, word: number): Sighting {
    const share = () => {
      slots[at] = word | SHARED;
    };
    return { source: this.#sourceOf(word), shared: (word & SHARED) !== 0, share };
  }

  #sourceOf(word: number): Source {
    return this.#sources[(word & SOURCE_MASK) - 1] as Source;
  }
}
