import { sep } from "node:path";
import { entryAt } from "../../base/files/paths.ts";
import { MARKER } from "../markers/exclusion.ts";
import { Stillness } from "../markers/stillness.ts";
import { inSlices, LineReader, type Steps, Versions, walk } from "./files.ts";
import { FingerprintTable, type Source } from "./fingerprint-table.ts";
import { eachToken, eachWindow, LONG_LINE, wholeLine } from "./fingerprints.ts";

/** In a file this small, a line that is one value, with or without a name, may be a secret. */
const SECRET_FILE_BYTES = 500;
const VALUE = /^\s*(?:(?:export )?"?[\w.-]+"?\s*[:=]\s*)?["']?([\w+/.=-]+)["']?,?\s*$/;

/** Every line and name seen so far in excluded directories, those of earlier versions included. */
export class ExcludedSource {
  readonly table = new FingerprintTable();
  /** The names of files and directories at any depth, by excluded directory. */
  readonly names = new Map<string, Set<string>>();
  /** Whether any line is also known by its tokens, which are otherwise not worth looking for. */
  hasTokens = false;
  readonly #versions = new Map<string, Versions>();
  readonly #stillness = new Map<string, Stillness>();
  readonly #reader = new LineReader();
  #source: Source = { directory: "", changed: 0, size: 0 };

  /** Reads what has changed in a directory since the last time. */
  async refresh(directory: string): Promise<void> {
    const stillness = this.#stillness.get(directory) ?? new Stillness(directory, "contents");
    this.#stillness.set(directory, stillness);
    if (!(await stillness.holds())) await inSlices(this.#read(directory, stillness));
  }

  *#read(directory: string, stillness: Stillness): Steps {
    const names = this.names.get(directory) ?? new Set();
    const versions = this.#versions.get(directory) ?? new Versions();
    this.names.set(directory, names);
    this.#versions.set(directory, versions);
    const admits = (name: string) => names.add(name) && name !== ".git";
    let files = 0;
    stillness.begin();
    for (const path of walk(directory, admits, (inner) => stillness.enter(inner, entryAt(inner)))) {
      files++;
      const readAt = Date.now();
      const stats = entryAt(path);
      // A marker's body is guidance, which is meant to be shown.
      if (stats?.isFile() && !versions.has(path, stats) && !path.endsWith(sep + MARKER)) {
        this.#source = { directory, changed: stats.ctimeMs, size: 0 };
        yield* this.#reader.read(
          path,
          stats.size > SECRET_FILE_BYTES ? this.#addLine : this.#addSecret,
        );
        versions.add(path, stats, readAt);
      }
      yield;
    }
    stillness.end(files);
  }

  readonly #addLine = (bytes: Buffer, start: number, end: number) => {
    wholeLine(bytes, start, end, this.#add);
    if (end - start >= LONG_LINE) eachWindow(bytes, start, end, this.#add);
  };

  readonly #addSecret = (bytes: Buffer, start: number, end: number) => {
    this.#addLine(bytes, start, end);
    const value = Buffer.from(VALUE.exec(bytes.toString("utf8", start, end))?.[1] ?? "");
    eachToken(value, 0, value.length, (a, b) => {
      this.hasTokens = true;
      this.table.add(a, b, this.#source);
    });
  };

  readonly #add = (a: number, b: number) => {
    this.#source.size++;
    this.table.add(a, b, this.#source);
  };
}
