import type { Stats } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { hasMarker } from "../marker-file.ts";
import { entryAt } from "../paths.ts";
import { runGit } from "../run-git.ts";
import type { ExcludedSource } from "./excluded-source.ts";
import { inSlices, LineReader, type Steps, Versions, walk } from "./files.ts";
import type { Entry, Source } from "./fingerprint-table.ts";
import { eachTail, eachWindow, WINDOW } from "./fingerprints.ts";

/** Where builds put copies. Files here vouch only if they are tracked and look like no copy. */
const BUILT = /(?:^|[\\/])(?:\.git|node_modules|dist|build|out|target|coverage)(?:[\\/]|$)/;
const HEADER = /^\s*(?:$|[/*#;<%"'-]|import\b|from\b|use\b|using\b|package\b)/;
const LICENCE = /^(?:licen[cs]e|copying)/i;
const LARGEST_FILE = 2 ** 21;

/** With this many fingerprints of one excluded file, a newer file is taken for a copy of it. */
const COPIED = 30;

/**
 * A large project is checked for changes a part at a time. Being late here can only withhold a
 * common line for a few requests more.
 */
const FILES_A_TURN = 4000;

interface File {
  readonly path: string;
  readonly tracked: boolean;
  readonly built: boolean;
}

/** Finds the lines and names that excluded source has in common with the rest of the project. */
export class PermittedSource {
  readonly names = new Set<string>();
  readonly #root: string;
  readonly #excluded: ExcludedSource;
  readonly #started = Date.now();
  readonly #versions = new Versions();
  readonly #reader = new LineReader();
  #waiting: File[] = [];
  #tableSize = -1;

  constructor(root: string, excluded: ExcludedSource) {
    this.#root = root;
    this.#excluded = excluded;
  }

  async refresh(): Promise<void> {
    const { size } = this.#excluded.table;
    const grown = size !== this.#tableSize;
    if (grown) this.#versions.clear();
    if (grown || this.#waiting.length === 0)
      this.#waiting = await inSlices(this.#list(await this.#askGit()));
    await inSlices(this.#read(this.#waiting.splice(0, grown ? Infinity : FILES_A_TURN)));
    this.#tableSize = size;
  }

  /** What git does not ignore, each path after a letter that is `?` for an untracked one. */
  async #askGit(): Promise<string[]> {
    const list = ["ls-files", "-z", "-t", "--cached", "--others", "--exclude-standard"];
    const { status, stdout } = await runGit(list, { cwd: this.#root, maxBytes: 2 ** 26 });
    return status === "passed" ? stdout.split("\0").slice(0, -1) : [];
  }

  *#list(fromGit: readonly string[]): Steps<File[]> {
    const files: File[] = [];
    const known = new Map([[".", true]]);
    const isOpen = (name: string): boolean => {
      let open = known.get(name);
      if (open === undefined) {
        const path = join(this.#root, name);
        const closed = this.#excluded.names.has(path) || hasMarker(path);
        open = !closed && isOpen(dirname(name));
        if (open) this.names.add(basename(name));
        known.set(name, open);
      }
      return open;
    };
    if (this.#excluded.names.has(this.#root)) return files;
    for (const record of fromGit.length > 0 ? fromGit : this.#unversioned()) {
      const name = record.slice(2);
      const tracked = record[0] !== "?";
      const built = BUILT.test(name);
      if ((tracked || !built) && isOpen(dirname(name))) {
        this.names.add(basename(name));
        files.push({ path: this.#root + sep + name, tracked, built });
      }
      yield;
    }
    return files;
  }

  *#unversioned(): Generator<string> {
    for (const path of walk(this.#root, (name) => !BUILT.test(name)))
      yield `? ${relative(this.#root, path)}`;
  }

  *#read(files: readonly File[]): Steps {
    for (const file of files) {
      const readAt = Date.now();
      const stats = entryAt(file.path);
      if (stats?.isFile() && stats.size <= LARGEST_FILE && !this.#versions.has(file.path, stats)) {
        yield* this.#vouch(file, stats);
        this.#versions.add(file.path, stats, readAt);
      }
      yield;
    }
  }

  /** Marks the file's lines as shared, except those that it seems to have copied. */
  *#vouch({ path, tracked, built }: File, { ctimeMs }: Stats): Steps {
    const { table } = this.#excluded;
    const found: Entry[] = [];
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
      if (visits > 0) lines++;
      if (visits > 0 && hits === 0) ownLines++;
    });
    // An excluded directory may as well be built from permitted source, which must then stay.
    const isOriginal = (tracked && ctimeMs < this.#started) || LICENCE.test(basename(path));
    const isCopyOf = (source: Source) =>
      ownLines === 0 || (taken.get(source) ?? 0) > Math.min(COPIED, source.size / 2);
    for (const { source, share } of found)
      if ((!built && (isOriginal || ctimeMs < source.changed)) || !isCopyOf(source)) share();
  }
}
