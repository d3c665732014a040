import type { Stats } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { childOf, entryAt } from "../../base/files/paths.ts";
import { walk } from "../../base/files/walk.ts";
import { listFiles } from "../../base/git/list-files.ts";
import { inSlices, type Steps } from "../../base/slices.ts";
import { hasMarker } from "../markers/marker-file.ts";
import type { ExcludedSource } from "./excluded-source.ts";
import type { Sighting, Source } from "./fingerprint-table.ts";
import { eachTail, eachToken, eachWindow, WINDOW } from "./fingerprints.ts";
import { LineReader } from "./line-reader.ts";
import { ReadFiles } from "./read-files.ts";

/** Where builds put copies. A file here is permitted only if tracked and unlike a copy. */
const BUILT = /(?:^|[\\/])(?:\.git|node_modules|dist|build|out|target|coverage)(?:[\\/]|$)/;
const HEADER = /^\s*(?:$|[/*#;<%"'-]|import\b|from\b|use\b|using\b|package\b)/;
const LICENCE = /^(?:licen[cs]e|copying)/i;
const LARGEST_FILE = 2 ** 21;

/** With this many fingerprints of one excluded file, a newer file is taken for a copy of it. */
const COPIED = 30;

// A large project is gone through a part at a time, and so much is done in one refresh. Being late
// here can only withhold a common line for a few requests more.
const UNCHANGED_A_TURN = 4000;
const BYTES_A_TURN = 2e8;
/** The pause after a part in which nothing had changed. */
const REST_MS = 5000;
/** Opening a file takes as long as reading this many bytes. */
const OPENING = 1800;

/** A file as `git ls-files -t` gives it: a letter, which is `?` if untracked, a blank, its name. */
type Listed = string;
const nameIn = (file: Listed) => file.slice(2);
const isTracked = (file: Listed) => file[0] !== "?";

/** Finds the lines and names that excluded source has in common with the rest of the project. */
export class PermittedSource {
  readonly #names: Set<string>;
  readonly #root: string;
  readonly #excluded: ExcludedSource;
  readonly #started = Date.now();
  #readFiles = new ReadFiles();
  readonly #reader = new LineReader();
  #files: readonly Listed[] = [];
  #next = 0;
  #due = 0;
  #tableSize = -1;
  #restsUntil = 0;

  /** The names of permitted files and directories are added to `names`. */
  constructor(root: string, excluded: ExcludedSource, names: Set<string>) {
    this.#names = names;
    this.#root = root;
    this.#excluded = excluded;
  }

  async refresh(): Promise<void> {
    const { size } = this.#excluded.table;
    const grown = size !== this.#tableSize;
    if (!grown && performance.now() < this.#restsUntil) return;
    if (grown) this.#readFiles = new ReadFiles();
    if (grown || this.#due === 0) {
      this.#files = await inSlices(this.#list((await listFiles(this.#root, "-t")) ?? []));
      this.#due = this.#files.length;
    }
    await inSlices(this.#read());
    this.#tableSize = size;
  }

  /** Dependencies are too many to read ahead, so a file of theirs counts once a command names it. */
  addDependency(path: string): void {
    const stats = entryAt(path);
    if (!stats?.isFile() || stats.size > LARGEST_FILE) return;
    for (const _ of this.#markShared(path, stats));
  }

  *#list(fromGit: readonly Listed[]): Steps<Listed[]> {
    const files: Listed[] = [];
    const { matched } = this.#excluded;
    const known = new Map([[".", true]]);
    const isOpen = (name: string): boolean => {
      let open = known.get(name);
      if (open === undefined) {
        const path = join(this.#root, name);
        const isExcluded =
          (this.#excluded.names.has(path) && !matched.has(path)) || hasMarker(path);
        open = !isExcluded && isOpen(dirname(name));
        if (open) this.#names.add(basename(name));
        known.set(name, open);
      }
      return open;
    };
    if (this.#excluded.names.has(this.#root)) return files;
    for (const file of fromGit.length > 0 ? fromGit : this.#unversioned()) {
      const name = nameIn(file);
      const isMatched = matched.size > 0 && matched.has(join(this.#root, name));
      if ((isTracked(file) || !BUILT.test(name)) && !isMatched && isOpen(dirname(name))) {
        this.#names.add(basename(name));
        files.push(file);
      }
      yield;
    }
    return files;
  }

  *#unversioned(): Generator<Listed> {
    for (const { path, kind } of walk(this.#root, { enters: ({ name }) => !BUILT.test(name) }))
      if (kind !== "directory") yield `? ${relative(this.#root, path)}`;
  }

  *#read(): Steps {
    let unchanged = 0;
    let work = 0;
    for (; this.#due > 0 && unchanged < UNCHANGED_A_TURN && work < BYTES_A_TURN; this.#due--) {
      const file = this.#files[this.#next++ % this.#files.length] as Listed;
      const path = childOf(this.#root, nameIn(file));
      const stats = entryAt(path);
      if (
        stats?.isFile() &&
        stats.size <= LARGEST_FILE &&
        (yield* this.#readFiles.ifChanged(path, stats, () => this.#markShared(path, stats, file)))
      )
        work += stats.size + OPENING;
      else unchanged++;
      yield;
    }
    const isIdle = work === 0 && this.#files.length > UNCHANGED_A_TURN;
    this.#restsUntil = isIdle ? performance.now() + REST_MS : 0;
  }

  /** Marks the file's lines as shared, except those that it seems to have copied. */
  *#markShared(path: string, { ctimeMs }: Stats, file?: Listed): Steps {
    const { table, hasTokens } = this.#excluded;
    const found: Sighting[] = [];
    const taken = new Map<Source, number>();
    let inHeader = true;
    let ownLines = 0;
    let lines = 0;
    let visits = 0;
    let hits = 0;
    const look = (a: number, b: number) => {
      visits++;
      for (const entry of table.find(a, b)) {
        hits++;
        if (!entry.shared) found.push(entry);
        if (!inHeader) taken.set(entry.source, (taken.get(entry.source) ?? 0) + 1);
      }
    };
    yield* this.#reader.read(path, (bytes, start, end) => {
      inHeader &&=
        end - start < 200 && lines < 60 && HEADER.test(bytes.toString("utf8", start, end));
      visits = hits = 0;
      eachTail(bytes, start, end, look);
      if (end - start >= WINDOW) eachWindow(bytes, start, end, look);
      if (hasTokens) eachToken(bytes, start, end, look);
      if (visits > 0) lines++;
      if (visits > 0 && hits === 0) ownLines++;
    });
    // An excluded directory may as well be built from permitted source, which must then stay.
    const built = !file || BUILT.test(nameIn(file));
    const isOriginal =
      !built && ((isTracked(file) && ctimeMs < this.#started) || LICENCE.test(basename(path)));
    const isCopyOf = (source: Source) =>
      ownLines === 0 || (taken.get(source) ?? 0) > Math.min(COPIED, source.size / 2);
    for (const { source, share } of found)
      if (isOriginal || (!built && ctimeMs < source.changed) || !isCopyOf(source)) share();
  }
}
