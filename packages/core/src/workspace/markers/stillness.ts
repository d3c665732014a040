import type { Stats } from "node:fs";
import { entryAt } from "../../base/files/paths.ts";
import { catchUp, type Watch, watchOn, watchSoon } from "./watches.ts";

/** A walk of fewer entries than this takes under a millisecond, and is not worth any watches. */
const FEW_ENTRIES = 300;
/** Bounds how long a change can go unseen if it raises no event, as a new mount does not. */
const TRUSTED_MS = 60_000;

/**
 * Tells a repeated walk of a tree when it would find nothing new. In any doubt, it says to walk.
 */
export class Stillness {
  readonly #top: string;
  readonly #concern: "names" | "contents";
  #seen: { watch: Watch; edits: number }[] = [];
  #unwatched: string[] = [];
  #isLarge = false;
  #until = 0;

  constructor(top: string, concern: "names" | "contents") {
    this.#top = top;
    this.#concern = concern;
  }

  /** Whether nothing has changed between the start of the last walk and this call. */
  async holds(): Promise<boolean> {
    if (performance.now() > this.#until || !(await catchUp())) return false;
    // No watch is told when a directory above the tree is moved.
    if (entryAt(this.#top)?.ino !== this.#seen[0]?.watch.inode) return false;
    return this.#seen.every(
      ({ watch, edits }) => watch.live && (this.#concern === "names" || watch.edits === edits),
    );
  }

  begin(): void {
    this.#seen = [];
    this.#unwatched = [];
    this.#until = 0;
  }

  /** Call for each directory of the walk, before reading it. */
  enter(directory: string, entry: Stats | undefined): void {
    if (!this.#isLarge) return;
    const watch = entry && watchOn(directory, entry);
    if (watch) this.#seen.push({ watch, edits: watch.edits });
    else this.#unwatched.push(directory);
  }

  /** Call once a walk has ended well. The first is left in peace: there may never be a second. */
  end(entries: number): void {
    if (this.#seen.length > 0 && this.#unwatched.length === 0)
      this.#until = performance.now() + TRUSTED_MS;
    else watchSoon(this.#unwatched);
    this.#isLarge = entries > FEW_ENTRIES;
  }
}
