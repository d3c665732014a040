import type { Attachment } from "../contract/item.ts";
import { type ByteRange, LineFile } from "./line-file.ts";

/** One line of the recall store. The journal's version covers this format too. */
export interface Original {
  /** First, so that a look-up can pass over other lines without parsing them. */
  readonly handle: string;
  readonly label: string;
  readonly text: string;
  readonly media?: readonly Attachment[] | undefined;
  /** It is not given back once one of these is excluded. */
  readonly paths?: readonly string[] | undefined;
  /** For a read: that of the file's content at the time. */
  readonly digest?: string | undefined;
  /** The user's words, a permitted file or an answer of Assist: not for the screen. */
  readonly vouched?: boolean | undefined;
}

const HANDLE = /^\{"handle":("[^"]*")/;

/**
 * The originals of all that was filed. They stay on disk: recall is rare, and memory is not.
 */
export class RecallStore {
  readonly #file: LineFile<Original>;
  readonly #places = new Map<string, ByteRange>();
  #indexed = 0;

  constructor(path: string) {
    this.#file = new LineFile(path);
  }

  get path(): string {
    return this.#file.path;
  }

  put(originals: readonly Original[]): void {
    this.#file.append(originals.map(({ handle, ...rest }) => ({ handle, ...rest })));
  }

  has(handle: string): boolean {
    return this.#placeOf(handle) !== undefined;
  }

  get(handle: string): Original | undefined {
    const place = this.#placeOf(handle);
    return place && this.#file.at(place);
  }

  #placeOf(handle: string): ByteRange | undefined {
    for (const { text, start, end } of this.#places.has(handle)
      ? []
      : this.#file.read(this.#indexed)) {
      const found = HANDLE.exec(text)?.[1];
      // Parsing makes a copy. A slice of the line would keep all of it in memory.
      const name: string | undefined = found && JSON.parse(found);
      if (name && !this.#places.has(name)) this.#places.set(name, { start, end });
      this.#indexed = end;
    }
    return this.#places.get(handle);
  }

  /** Oldest first, each handle once. */
  *all(): Generator<Original> {
    const seen = new Set<string>();
    for (const line of this.#file.read()) {
      const original = this.#file.parse(line);
      if (!seen.has(original.handle)) yield original;
      seen.add(original.handle);
    }
  }
}
