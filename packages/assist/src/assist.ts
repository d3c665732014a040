import pLimit from "p-limit";
import { answer } from "./answer/answer.ts";
import { complaintsIn, repair } from "./answer/repair.ts";
import { Catalog } from "./catalog/catalog.ts";
import { projectCompiler, type RunProgram } from "./compiler/compiler.ts";
import { digest } from "./store/cache-file.ts";
import { type IndexedLibrary, LibraryIndex } from "./store/library-index.ts";
import { type Decode, type Library, type ListFiles, sourceFiles } from "./store/source-files.ts";

export interface AssistOptions {
  /** The project's root. Import paths are given from here. */
  readonly root: string;
  /** Private to the user, and outside the project. Made when first needed. */
  readonly cacheDirectory: string;
  readonly listFiles: ListFiles;
  /** Reads source files and manifests. Without it, they are taken for UTF-8. */
  readonly decode?: Decode;
}

/** Answers questions about libraries' public API. Every call reflects the disk at that time. */
export class Assist {
  readonly #options: AssistOptions;
  readonly #indexes = new Map<string, LibraryIndex>();
  #catalog: Catalog | undefined;
  readonly #inTurn = pLimit(1);

  constructor(options: AssistOptions) {
    this.#options = options;
  }

  /**
   * At most 2,000 bytes. Without a symbol, an index of the libraries. With `run`, computed types are
   * resolved by the project's own TypeScript: give it only for a project that is trusted.
   */
  async answer(
    symbol: string | undefined,
    libraries: readonly Library[],
    run?: RunProgram,
  ): Promise<string> {
    const catalog = await this.#refresh(libraries);
    const closed = libraries.flatMap(({ except = [] }) => except);
    return answer(catalog, symbol, run && projectCompiler(catalog, closed, run));
  }

  /** The nearest real signatures, if a tool's output says that a library's type lacks a member. */
  async repair(output: string, libraries: readonly Library[]): Promise<string | undefined> {
    const complaints = complaintsIn(output);
    return complaints.length > 0 ? repair(await this.#refresh(libraries), complaints) : undefined;
  }

  /** Changes when a source file does, so earlier answers are worth asking again. Parses nothing. */
  revision(libraries: readonly Library[]): string {
    const stamps = (library: Library) =>
      this.#sources(library).map(({ path, stamp }) => path + stamp);
    return digest(JSON.stringify(libraries.map((library) => [library.name, stamps(library)])));
  }

  /** One at a time, so that parallel questions share a single indexing. */
  #refresh(libraries: readonly Library[]): Promise<Catalog> {
    return this.#inTurn(async () => {
      const indexed: IndexedLibrary[] = [];
      for (const library of libraries)
        indexed.push(
          await this.#index(library).refresh(library, this.#sources(library), this.#options.decode),
        );
      const known = this.#catalog?.libraries;
      const isSame =
        known?.length === indexed.length && known.every((each, at) => each === indexed[at]);
      if (!this.#catalog || !isSame)
        this.#catalog = new Catalog(this.#options.root, indexed, this.#options.decode);
      return this.#catalog;
    });
  }

  #sources(library: Library) {
    return sourceFiles(library, this.#options.listFiles);
  }

  #index({ directory }: Library): LibraryIndex {
    const index =
      this.#indexes.get(directory) ?? new LibraryIndex(directory, this.#options.cacheDirectory);
    this.#indexes.set(directory, index);
    return index;
  }
}
