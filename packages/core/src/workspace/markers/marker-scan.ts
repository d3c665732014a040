import { readlinkSync } from "node:fs";
import { dirname, normalize, resolve } from "node:path";
import { entryAt, routeOf } from "../../base/files/paths.ts";
import { FileCache } from "../../base/files/version.ts";
import { ifReadable, listDirectory, type TreeEntry, walk } from "../../base/files/walk.ts";
import { inSlices, type Steps } from "../../base/slices.ts";
import { hasMarker } from "./marker-file.ts";
import { isCommonGround } from "./workspace-top.ts";

/** Far above any real project. It only keeps an endless mount from using up the memory. */
const MOST_DIRECTORIES = 2_000_000;
/** Git's own files, and the kernel's endless trees. */
const NEVER_ENTERED = /[\\/]\.git$|^\/(?:proc|sys)(?:\/|$)/;
/** The marker's name and its misspellings. Without a dot in front, `NAME.ts` is ordinary source. */
const LIKE_A_MARKER =
  /^\s*(?:\.|(?=[^.]*(?:\.(?:md|markdown|txt))*$))_?agents?[-_. ]?(?:not?|do-?n[o']?t)[-_. ]?read/i;

export interface ScanOptions {
  /** Whether to look for more markers inside a marked directory. */
  readonly entersMarked: (directory: string) => boolean;
  /** Whether to follow a link to where it ends. If absent, links are passed over. */
  readonly follows?: (target: string) => boolean;
  readonly limit?: number | undefined;
}

export interface Findings {
  readonly marked: string[];
  /** Directories that links lead to or through. A marker may lie above them. */
  readonly linked: Set<string>;
  readonly nearMisses: string[];
  /** The scan stopped at its limit, so there may be more. */
  partial: boolean;
  /** How many directories it looked at. */
  visited: number;
}

/** The part of a directory's entries that matters to the scan. */
interface Listing {
  readonly isMarked: boolean;
  readonly directories: readonly TreeEntry[];
  readonly links: readonly Link[];
  readonly nearMisses: readonly string[];
}

interface Link {
  readonly path: string;
  /** Where its text points, if that can be told without the disk. It may be another link. */
  readonly target: string | undefined;
}

/**
 * Finds marked directories. A repeated scan costs one `lstat` a directory, because a directory
 * whose version is the same has the same entries.
 */
export class MarkerScan {
  readonly #listings = new FileCache<Listing>();
  readonly #limit: number;

  constructor(limit = MOST_DIRECTORIES) {
    this.#limit = limit;
  }

  /** `tops` are absolute, with links resolved. They may overlap. */
  find(tops: readonly string[], options: ScanOptions): Promise<Findings> {
    return inSlices(this.#find([...tops], options));
  }

  *#find(
    tops: string[],
    { entersMarked, follows, limit = this.#limit }: ScanOptions,
  ): Steps<Findings> {
    const found: Findings = {
      marked: [],
      linked: new Set(),
      nearMisses: [],
      partial: false,
      visited: 0,
    };
    const visited = new Set<string>();
    const links: Link[] = [];
    const list = (directory: string) => {
      if (visited.has(directory) || NEVER_ENTERED.test(directory)) return [];
      found.partial ||= visited.size >= limit;
      const stats = found.partial ? undefined : entryAt(directory);
      if (!stats?.isDirectory()) return [];
      visited.add(directory);
      const listing = ifReadable(() =>
        this.#listings.get(directory, stats, () => readListing(directory)),
      ) ?? {
        // A directory that cannot be listed may still let its files be opened.
        isMarked: hasMarker(directory),
        directories: NONE,
        links: NONE,
        nearMisses: NONE,
      };
      if (listing.isMarked) found.marked.push(directory);
      if (listing.isMarked && !entersMarked(directory)) return [];
      for (const link of listing.links) links.push(link);
      found.nearMisses.push(...listing.nearMisses);
      return listing.directories;
    };
    for (const top of tops) {
      for (const _ of walk(top, { list })) yield;
      for (const { path, target } of follows ? links.splice(0) : []) {
        // Most links, such as a package manager's, stay among the directories just seen.
        if (target && visited.has(target)) continue;
        const { ends, ways } = routeOf(path);
        for (const way of ways) found.linked.add(dirname(way));
        for (const end of ends) {
          const isDirectory = entryAt(end)?.isDirectory();
          found.linked.add(isDirectory ? end : dirname(end));
          if (isDirectory && !isCommonGround(end) && follows?.(end)) tops.push(end);
        }
        yield;
      }
    }
    for (const directory of found.linked)
      if (visited.has(directory)) found.linked.delete(directory);
    return { ...found, visited: visited.size };
  }
}

const NONE: readonly never[] = [];
/** Most lists are empty, and a large tree has many. */
const shared = <Item>(items: readonly Item[]) => (items.length > 0 ? items : NONE);

function readListing(directory: string): Listing {
  const entries = listDirectory(directory);
  const alike = entries.filter(({ name }) => LIKE_A_MARKER.test(name));
  const isMarked = alike.length > 0 && hasMarker(directory);
  return {
    isMarked,
    directories: shared(entries.filter(({ kind }) => kind === "directory")),
    links: shared(entries.filter(({ kind }) => kind === "link").map(readLink)),
    nearMisses: shared(isMarked ? [] : alike.map(({ path }) => path)),
  };
}

function readLink({ path }: TreeEntry): Link {
  const text = ifReadable(() => readlinkSync(path));
  // In `a/../b`, `a` may be a link itself.
  const isPlain = text !== undefined && normalize(text) === text;
  return { path, target: isPlain ? resolve(dirname(path), text) : undefined };
}
