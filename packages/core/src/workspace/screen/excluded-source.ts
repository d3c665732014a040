import { dirname } from "node:path";
import { entryAt } from "../../base/files/paths.ts";
import { type TreeEntry, walk } from "../../base/files/walk.ts";
import type { Steps } from "../../base/slices.ts";
import { MARKER } from "../markers/exclusion.ts";
import { covers, type GlobMatch } from "../markers/file-globs.ts";
import { FingerprintTable, type Source } from "./fingerprint-table.ts";
import { eachToken, eachWindow, LONG_LINE, wholeLine } from "./fingerprints.ts";
import { LineReader, type VisitLine } from "./line-reader.ts";
import { ReadFiles } from "./read-files.ts";

/** In a file this small, a line that is one value, with or without a name, may be a secret. */
const SECRET_FILE_BYTES = 500;
const VALUE = /^\s*(?:(?:export )?"?[\w.-]+"?\s*[:=]\s*)?["']?([\w+/.=-]+)["']?,?\s*$/;

/** A licence starts within so many lines of a file's top, and ends within so many. */
const [LATEST_START, LATEST_END] = [8, 40];
const COMMENT = /^\s*(?:\/\/|\/?\*|#|--|;)/;
const LEGAL = /^\W*(?:copyright\b|licensed (?:to|under)\b|SPDX-|permission is hereby)/i;

/** Passes over a comment at a file's top from where it turns legal: any project may have that text. */
function pastLicence(visit: VisitLine): VisitLine {
  let [number, inLicence] = [0, false];
  return (bytes, start, end) => {
    const isHeader = number++ < (inLicence ? LATEST_END : LATEST_START);
    const text = isHeader && end - start < 200 && bytes.toString("utf8", start, end);
    inLicence = !!text && COMMENT.test(text) && (inLicence || LEGAL.test(text));
    if (!inLicence) visit(bytes, start, end);
  };
}

/** Every line and name seen so far in excluded directories, those of earlier versions included. */
export class ExcludedSource {
  readonly table = new FingerprintTable();
  /** The names of files and directories at any depth, by excluded directory. */
  readonly names = new Map<string, Set<string>>();
  /** Every file and directory that a glob has matched. */
  readonly matched = new Set<string>();
  /** Whether any line is also known by its tokens, which are otherwise not worth looking for. */
  hasTokens = false;
  readonly #read = new Map<string, ReadFiles>();
  readonly #reader = new LineReader();
  #source: Source = { directory: "", path: "", changed: 0, size: 0 };

  /** Reads what has changed in a directory since the last time. */
  *refresh(directory: string): Steps {
    const names = this.#namesIn(directory);
    for (const entry of walk(directory, { enters: ({ name }) => name !== ".git" })) {
      names.add(entry.name);
      yield* this.#readIfChanged(entry, { directory, path: directory });
    }
  }

  /** The same for what globs match. A match's own name is no secret, but those inside it are. */
  *refreshMatches(matches: readonly GlobMatch[]): Steps {
    for (const match of matches) {
      const { path, name, exclusion } = match;
      this.matched.add(path);
      if (covers(exclusion, dirname(path))) this.#namesIn(exclusion.directory).add(name);
      yield* this.#readIfChanged(match, { directory: exclusion.directory, path });
    }
  }

  #namesIn(directory: string): Set<string> {
    const names = this.names.get(directory) ?? new Set();
    this.names.set(directory, names);
    return names;
  }

  *#readIfChanged({ path, name }: TreeEntry, owner: Pick<Source, "directory" | "path">): Steps {
    const read = this.#read.get(owner.directory) ?? new ReadFiles();
    this.#read.set(owner.directory, read);
    // A marker's body is guidance, which is meant to be shown.
    const stats = name === MARKER ? undefined : entryAt(path);
    if (stats?.isFile())
      yield* read.ifChanged(path, stats, () => {
        this.#source = { ...owner, changed: stats.ctimeMs, size: 0 };
        const isSmall = stats.size <= SECRET_FILE_BYTES;
        return this.#reader.read(path, isSmall ? this.#addSecret : pastLicence(this.#addLine));
      });
    yield;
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
