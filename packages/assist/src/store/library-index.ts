import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Language } from "../outline/language.ts";
import type { Outline } from "../outline/outline.ts";
import { parserFor } from "../outline/parser.ts";
import { readOutline } from "../outline/read-outline.ts";
import { digest, readCache, writeCache } from "./cache-file.ts";
import {
  type Decode,
  decodeUtf8,
  type Library,
  type SourceFile,
  unlessGone,
} from "./source-files.ts";

const MAX_FILE_MB = 32;

interface Stored extends Outline {
  /** Empty when the file must be read again. */
  readonly stamp: string;
  /** Rests on what is installed rather than on the file, so it is not kept between runs. */
  readonly transient?: true;
}

export interface IndexedFile {
  readonly path: string;
  readonly language: Language;
  readonly outline: Outline;
}

export interface IndexedLibrary {
  readonly name: string;
  readonly files: readonly IndexedFile[];
}

/** The outlines of one library, kept between runs and refreshed by file. */
export class LibraryIndex {
  readonly #cacheFile: string;
  #stored: Map<string, Stored>;
  #current: IndexedLibrary | undefined;

  constructor(directory: string, cacheDirectory: string) {
    this.#cacheFile = join(cacheDirectory, `${digest(directory).slice(0, 32)}.index`);
    this.#stored = new Map(readCache<[string, Stored][]>(this.#cacheFile));
  }

  /** Returns the same object for as long as no file changes. */
  async refresh(
    library: Library,
    sources: readonly SourceFile[],
    decode = decodeUtf8,
  ): Promise<IndexedLibrary> {
    const isKnown = ({ path, stamp }: SourceFile) => this.#stored.get(path)?.stamp === stamp;
    const unchanged = sources.length === this.#stored.size && sources.every(isKnown);
    if (unchanged && this.#current?.name === library.name) return this.#current;

    const stored = new Map<string, Stored>();
    const files: IndexedFile[] = [];
    for (const source of sources) {
      const { path, language } = source;
      const outline =
        (isKnown(source) && this.#stored.get(path)) ||
        (await read(library.directory, source, decode));
      stored.set(path, outline);
      if (language) files.push({ path, language, outline });
    }
    if (!unchanged)
      writeCache(
        this.#cacheFile,
        [...stored].filter(([, each]) => !each.transient),
      );
    this.#stored = stored;
    this.#current = { name: library.name, files };
    return this.#current;
  }
}

async function read(directory: string, file: SourceFile, decode: Decode): Promise<Stored> {
  const { path, language, size, isSettled } = file;
  const skipped = (problem: string) => ({ stamp: file.stamp, sections: [], problem });
  if (!language) return { stamp: file.stamp, sections: [] };
  if (size > MAX_FILE_MB * 2 ** 20) return skipped(`larger than ${MAX_FILE_MB} MB`);
  const parser = await parserFor(language, path);
  // Parsing blocks, so the host gets a turn between files.
  await nextTurn();
  const stamp = isSettled ? file.stamp : "";
  const content = unlessGone(() => readFileSync(join(directory, path)));
  if (!content) return { ...skipped("cannot be read"), transient: true };
  let source: string;
  try {
    source = decode(content, "it").replaceAll("\r\n", "\n");
  } catch (error) {
    return { ...skipped((error as Error).message), stamp };
  }
  return { stamp, ...readOutline(parser, language, path, source) };
}
