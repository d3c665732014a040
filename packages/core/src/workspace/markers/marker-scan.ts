import { type Dirent, readdirSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import { childOf, entryAt } from "../../base/files/paths.ts";
import { hasMarker } from "./marker-file.ts";
import { Stillness } from "./stillness.ts";

/** How many directories one scan visits, shallowest first. */
const MOST_DIRECTORIES = 50_000;
const SLICE_MS = 8;
const NEAR_MISS = /^[\s._]*agents?[-_. ]?no[-_. ]?read(?:\.(?:md|markdown|txt))*[\s.]*$/i;

export interface Found {
  readonly directories: readonly string[];
  readonly nearMisses: readonly string[];
  /** The tree is over the limit, so there may be more. */
  readonly partial: boolean;
}

/** What is remembered of one directory. It holds while the inode and its change time do. */
interface Folder {
  readonly path: string;
  inode?: number;
  changed?: number | undefined;
  marked?: boolean;
  nearMisses?: readonly string[];
  children?: readonly Folder[];
}

/**
 * Finds marked directories. A repeated scan costs one `lstat` a directory, because adding or
 * removing an entry moves its directory's change time. Where watches prove that nothing has
 * changed, it costs next to nothing.
 */
export class MarkerScan {
  readonly #trees = new Map<string, Tree>();
  readonly #limit: number;

  constructor(limit = MOST_DIRECTORIES) {
    this.#limit = limit;
  }

  /** Marked directories strictly below `start`. It looks inside those that `enters` accepts. */
  async below(start: string, enters: (directory: string) => boolean): Promise<Found> {
    const tree = this.#trees.get(start) ?? new Tree(start, this.#limit);
    this.#trees.set(start, tree);
    const outermost = await tree.scan();
    const found = [outermost];
    for (const directory of outermost.directories)
      if (enters(directory)) found.push(await this.below(directory, enters));
    return {
      directories: found.flatMap(({ directories }) => directories),
      nearMisses: found.flatMap(({ nearMisses }) => nearMisses),
      partial: found.some(({ partial }) => partial),
    };
  }
}

class Tree {
  readonly #top: Folder;
  readonly #limit: number;
  readonly #stillness: Stillness;
  #found: Found | undefined;
  #running: Promise<unknown> = Promise.resolve();
  #waiting: Promise<Found> | undefined;

  constructor(path: string, limit: number) {
    this.#top = { path };
    this.#stillness = new Stillness(path, "names");
    this.#limit = limit;
  }

  /** Callers share the next walk. One under way may already have passed their new marker. */
  scan(): Promise<Found> {
    const start = async () => {
      this.#waiting = undefined;
      if (!this.#found || !(await this.#stillness.holds())) this.#found = await this.#walk();
      return this.#found;
    };
    this.#waiting ??= this.#running.then(start, start);
    this.#running = this.#waiting;
    return this.#waiting;
  }

  // Synchronous calls in short slices: the thread pool's round trip costs more than the call.
  async #walk(): Promise<Found> {
    const directories: string[] = [];
    const nearMisses: string[] = [];
    const queue = [this.#top];
    let partial = false;
    let sliceStart = Date.now();
    this.#stillness.begin();
    for (const folder of queue) {
      if (Math.abs(Date.now() - sliceStart) > SLICE_MS) {
        await nextTurn();
        sliceStart = Date.now();
      }
      if (!this.#refresh(folder, sliceStart)) continue;
      if (folder.marked) directories.push(folder.path);
      else nearMisses.push(...(folder.nearMisses ?? []));
      for (const child of folder.children ?? [])
        if (queue.length < this.#limit) queue.push(child);
        else partial = true;
    }
    this.#stillness.end(queue.length);
    return { directories, nearMisses, partial };
  }

  /** False if the directory is gone. */
  #refresh(folder: Folder, now: number): boolean {
    const entry = entryAt(folder.path);
    if (!entry?.isDirectory()) return false;
    this.#stillness.enter(folder.path, entry);
    if (entry.ctimeMs === folder.changed && entry.ino === folder.inode) return true;
    // A second change within one tick of the file system's clock leaves the time as it is, so a
    // recent time proves nothing. The coarsest clock, FAT's, ticks every two seconds.
    const tick = entry.ctimeMs % 1000 === 0 ? 2100 : 50;
    folder.changed = now - entry.ctimeMs > tick ? entry.ctimeMs : undefined;
    folder.inode = entry.ino;
    folder.marked = folder !== this.#top && hasMarker(folder.path);
    folder.children = folder.marked ? [] : this.#list(folder);
    return true;
  }

  #list(folder: Folder): Folder[] {
    let entries: Dirent[];
    try {
      entries = readdirSync(folder.path, { withFileTypes: true });
    } catch (error) {
      folder.changed = undefined;
      if (isOutOfReach(error)) return [];
      throw error;
    }
    const inner = entries.filter((child) => child.isDirectory());
    folder.nearMisses = entries
      .filter(({ name }) => NEAR_MISS.test(name) && !hasMarker(folder.path))
      .map(({ name }) => childOf(folder.path, name));
    const known = new Map(folder.children?.map((child) => [child.path, child]));
    return inner
      .filter(({ name }) => name !== ".git")
      .map(({ name }) => childOf(folder.path, name))
      .map((path) => known.get(path) ?? { path });
  }
}

/** Running out of descriptors or memory says nothing about the directory, and must not hide it. */
const isOutOfReach = (error: unknown): boolean =>
  error instanceof Error && "code" in error && !/^E(MFILE|NFILE|NOMEM)$/.test(String(error.code));
