import { groupBy } from "../../base/collections/group-by.ts";
import { isWithin } from "../../base/files/paths.ts";
import type { Exclusion } from "../markers/exclusion.ts";
import { covers, fixedTextOf, type GlobMatch } from "../markers/file-globs.ts";
import type { ExcludedSource } from "./excluded-source.ts";
import type { Sighting } from "./fingerprint-table.ts";
import { eachTail, eachToken, eachWindow, wholeLine } from "./fingerprints.ts";

/** The longest tail of a line that is a line of an excluded file. */
export interface Match {
  /** Absent when a permitted file has the line too. */
  readonly exclusion: Exclusion | undefined;
  readonly weight: number;
  /** What stands before the tail. */
  readonly prefix: string;
  /** Whether the file has little else in it, so that even a short line gives it away. */
  readonly inSmallFile: boolean;
}

/** How many of a line's windows stand in excluded files, and in those alone. */
export interface Overlap {
  readonly exclusion: Exclusion | undefined;
  readonly windows: number;
  readonly known: number;
  readonly excluded: number;
}

const SMALL_FILE = 5;

/** Questions to the index, answered for one session's exclusions. */
export class Lookup {
  readonly exclusions: readonly Exclusion[];
  /** Whether a glob matches a file by its directory, so that its name alone does not show it. */
  readonly hasMatchesInside: boolean;
  readonly #excluded: ExcludedSource;
  readonly #permittedNames: ReadonlySet<string>;
  readonly #byDirectory: ReadonlyMap<string, Exclusion>;
  readonly #matchesByName: ReadonlyMap<string, readonly GlobMatch[]>;
  #bytes = Buffer.allocUnsafe(4096);

  constructor(
    exclusions: readonly Exclusion[],
    excluded: ExcludedSource,
    permittedNames: ReadonlySet<string>,
    matches: readonly GlobMatch[],
  ) {
    this.#matchesByName = groupBy(matches, ({ name }) => name);
    this.hasMatchesInside = matches.some(
      ({ name, exclusion }) => !name.toLowerCase().includes(fixedTextOf(exclusion)),
    );
    this.exclusions = exclusions;
    this.#excluded = excluded;
    this.#permittedNames = permittedNames;
    this.#byDirectory = new Map(exclusions.map((exclusion) => [exclusion.directory, exclusion]));
  }

  /** Whether a file or directory of this name has been seen in the exclusion, at any depth. */
  hasName({ directory }: Exclusion, name: string): boolean {
    return this.#excluded.names.get(directory)?.has(name) ?? false;
  }

  /** What the globs match now, of files and directories with this name. */
  matchesNamed(name: string): readonly GlobMatch[] {
    return this.#matchesByName.get(name) ?? [];
  }

  isPermittedName(name: string): boolean {
    return this.#permittedNames.has(name);
  }

  /** Whether the text, as it stands, is a line of an excluded file, shared or not. */
  hasLine(text: string): boolean {
    let found = false;
    const length = this.#encode(text);
    wholeLine(this.#bytes, 0, length, (a, b) => {
      found = this.#excluded.table.find(a, b).length > 0;
    });
    return found;
  }

  match(text: string): Match | undefined {
    let entries: readonly Sighting[] = [];
    let weight = 0;
    let start = 0;
    const length = this.#encode(text);
    eachTail(this.#bytes, 0, length, (a, b, tailWeight, at) => {
      const found = this.#excluded.table.find(a, b);
      if (found.length === 0) return;
      entries = found;
      weight = tailWeight;
      start = at;
    });
    if (entries.length === 0) return undefined;
    return {
      exclusion: this.#exclusionOf(entries),
      weight,
      prefix:
        length === text.length ? text.slice(0, start) : this.#bytes.toString("utf8", 0, start),
      inSmallFile: entries.some(({ source }) => source.size <= SMALL_FILE),
    };
  }

  /** The exclusion that holds a secret found anywhere in the text. */
  secretIn(text: string): Exclusion | undefined {
    if (!this.#excluded.hasTokens) return undefined;
    let exclusion: Exclusion | undefined;
    const length = this.#encode(text);
    eachToken(this.#bytes, 0, length, (a, b) => {
      exclusion ??= this.#exclusionOf(this.#excluded.table.find(a, b));
    });
    return exclusion;
  }

  overlap(text: string): Overlap {
    let exclusion: Exclusion | undefined;
    let windows = 0;
    let known = 0;
    let excluded = 0;
    const length = this.#encode(text);
    eachWindow(this.#bytes, 0, length, (a, b) => {
      windows++;
      const entries = this.#excluded.table.find(a, b);
      if (entries.length === 0) return;
      known++;
      const from = this.#exclusionOf(entries);
      if (from) excluded++;
      exclusion ??= from;
    });
    return { exclusion, windows, known, excluded };
  }

  /**
   * A directory that is open to this session counts as permitted, unless it holds the excluded one.
   */
  #exclusionOf(entries: readonly Sighting[]): Exclusion | undefined {
    const ownerOf = ({ source }: Sighting) => {
      const owner = this.#byDirectory.get(source.directory);
      return owner && covers(owner, source.path) ? owner : undefined;
    };
    const entry = entries.find((one) => !one.shared && ownerOf(one));
    if (!entry) return undefined;
    const isOpen = ({ source }: Sighting) =>
      !isWithin(entry.source.path, source.path) &&
      !this.exclusions.some((one) => covers(one, source.path));
    return entries.length > 1 && entries.some(isOpen) ? undefined : ownerOf(entry);
  }

  #encode(text: string): number {
    if (this.#bytes.length < text.length * 3) this.#bytes = Buffer.allocUnsafe(text.length * 3);
    return this.#bytes.write(text);
  }
}
