import { UserError } from "../user-error.ts";

/** The encoding that a byte order mark names. The WHATWG standard lets it overrule any other. */
function markedEncoding([first, second, third]: Uint8Array): string | undefined {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  return first === 0xef && second === 0xbb && third === 0xbf ? "utf-8" : undefined;
}

/** For bytes that are only searched, and may not be text at all. It never throws. */
export const decodeLoosely = (bytes: Uint8Array): string =>
  new TextDecoder(markedEncoding(bytes)).decode(bytes);

export interface DecodeOptions {
  /** The encoding that the text itself declares, as XML may. UTF-8 otherwise. */
  readonly declared?: string | undefined;
  /** The bytes are only the start of a file, so the last character may be incomplete. */
  readonly isCut?: boolean;
  /** For source and other tools' files, where a comment may hold a bad byte or a string a NUL. */
  readonly allowBadBytes?: boolean;
}

/** Text in an encoding that Cleardesk does not guess at. */
export class EncodingError extends UserError {
  /** What the bytes seem to be, to follow the file's name: "seems to be UTF-32". */
  readonly finding: string;
  /** The one-based line of the first bad byte. */
  readonly line: number;

  constructor(name: string, finding: string, line: number) {
    super(`${name} ${finding}. Save it as UTF-8.`);
    this.finding = finding;
    this.line = line;
  }
}

/**
 * UTF-8, or UTF-16 with a byte order mark, which is dropped. Anything else throws an
 * EncodingError that calls the text `name`.
 */
export function decodeText(bytes: Uint8Array, name: string, options: DecodeOptions = {}): string {
  const encoding = markedEncoding(bytes) ?? options.declared;
  const decoder = new TextDecoder(encoding, { fatal: !options.allowBadBytes });
  let text: string;
  try {
    text = decoder.decode(bytes, { stream: options.isCut ?? false });
  } catch {
    throw describeFault(bytes, name);
  }
  // UTF-32, and UTF-16 without its mark, decode without a fault into text that is full of NULs.
  const checked = options.allowBadBytes ? text.slice(0, 2) : text;
  if (checked.includes("\0")) throw describeFault(bytes, name);
  return text;
}

/** Only the message rests on this guess. */
function describeFault(bytes: Uint8Array, name: string): EncodingError {
  const zeros = bytes.subarray(0, 4).filter((byte) => byte === 0).length;
  const mark = markedEncoding(bytes);
  const seems = (what: string, line = 1) => new EncodingError(name, `seems to be ${what}`, line);
  if (zeros === 3 || (zeros === 2 && (mark || bytes[0] === bytes[1]))) return seems("UTF-32");
  if (zeros > 0 && !mark) return seems("UTF-16 without a byte order mark");
  const text = decodeLoosely(bytes);
  const line = text.slice(0, text.search(/[\0\uFFFD]/)).split("\n").length;
  if (text.includes("\0")) return seems(`binary or part UTF-16 (a NUL on line ${line})`, line);
  const what = mark ? `damaged ${mark.toUpperCase()}` : "Windows-1252 or a similar code page";
  return seems(`${what} (a bad byte on line ${line})`, line);
}
