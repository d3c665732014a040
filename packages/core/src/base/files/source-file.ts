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

  /**
   * Hosts read every file as UTF-8, so their copy of a UTF-16 file is full of NULs. This puts the
   * file's text in the place of those lines. `warning` is for the user, where no reading is right.
   */
  mendCopy(path: string, copy: string): { text: string; warning: string | undefined } {
    const content = /[\0\uFFFD]/.test(copy) ? this.#load(path) : undefined;
    const warning = content?.fault?.message;
    const first = copy.indexOf("\0");
    if (first < 0) return { text: copy, warning };
    const before = copy.slice(0, copy.lastIndexOf("\n", first) + 1);
    const after = copy.slice(copy.lastIndexOf("\0")).replace(/^.*/, "");
    const text =
      content?.text ?? `[Cleardesk left this out: it ${content?.fault?.finding ?? "is not text"}.]`;
    return { text: before + text + after, warning };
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
