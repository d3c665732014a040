import { readFileSync, statSync } from "node:fs";
import { decodeLoosely, decodeText, EncodingError } from "../text/decode.ts";
import { UserError } from "../user-error.ts";
import { FileCache } from "./version.ts";

const LARGEST = 8 * 1024 * 1024;

interface Content {
  readonly text: string | undefined;
  readonly fault?: EncodingError;
}

/** Reads small files that are wanted at every request, again only after they change. */
export class SourceFiles {
  readonly #contents = new FileCache<Content>();

  /**
   * For a file that the host loads too, whose encoding must not stop a session: a bad byte becomes
   * U+FFFD, as in the host's copy. `undefined` when there is no regular file there, or no text.
   */
  read(path: string): string | undefined {
    return this.#load(path)?.text;
  }

  /** For one of Cleardesk's own files. Throws an EncodingError unless the text is right. */
  readStrictly(path: string): string | undefined {
    const content = this.#load(path);
    if (content?.fault) throw content.fault;
    return content?.text;
  }

  /** Why a file cannot be read rightly, if it cannot. */
  faultOf(path: string): EncodingError | undefined {
    return this.#load(path)?.fault;
  }

  #load(path: string): Content | undefined {
    const stats = statOf(path);
    if (!stats?.isFile()) return undefined;
    if (stats.size > LARGEST)
      throw new UserError(`${path} is over 8 MiB, too large for instructions. Shorten it.`);
    return this.#contents.get(path, stats, () => contentOf(readFileSync(path), path));
  }
}

function contentOf(bytes: Uint8Array, path: string): Content {
  try {
    return { text: decodeText(bytes, path) };
  } catch (fault) {
    if (!(fault instanceof EncodingError)) throw fault;
    const text = decodeLoosely(bytes);
    return { text: text.includes("\0") ? undefined : text, fault };
  }
}

/** `undefined` for a path that leads nowhere, whatever the reason. */
export function statOf(path: string) {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}
