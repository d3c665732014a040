import { readFileSync, statSync } from "node:fs";
import { constants, gunzipSync } from "node:zlib";
import { type ParseError, parse } from "jsonc-parser";
import { decodeText } from "../../base/text/decode.ts";
import { messageOf, UserError } from "../../base/user-error.ts";
import type { Item } from "../../contract/item.ts";
import type { RecordedMessage, Transcript, TranscriptFormat } from "../../contract/transcript.ts";

const LARGEST = 256 * 1024 * 1024;

export interface Recording extends Pick<Transcript, "host" | "dialect" | "directory"> {
  readonly messages: readonly RecordedMessage[];
}

/** `undefined` for a file in none of the formats. `name` is the file as messages should call it. */
export function readRecording(
  path: string,
  formats: readonly TranscriptFormat[],
  name = path,
): Recording | undefined {
  const records = parseRecords(readWhole(path, name), name);
  const values = records.map(({ value }) => value);
  const transcript = formats.reduce<Transcript | undefined>(
    (found, format) => found ?? format(values),
    undefined,
  );
  if (!transcript) return undefined;
  const { host, dialect, directory, entries } = transcript;
  const messages = entries.flatMap((entry, at) => {
    try {
      const message = transcript.read(entry);
      if (message && !message.items.every(isWhole)) throw new Error("a field is missing");
      return message ?? [];
    } catch (cause) {
      const place = entries === values ? `:${records[at]?.line}` : `, message ${at + 1},`;
      throw damaged(name + place, cause);
    }
  });
  return { host, dialect, directory, messages };
}

function isWhole(item: Item): boolean {
  if (item.kind === "reply") return true;
  if (item.kind === "media") return typeof item.data === "string";
  if ("id" in item && typeof item.id !== "string") return false;
  if (item.kind !== "call") return typeof item.text === "string";
  return typeof item.tool === "string" && Object(item.input) === item.input;
}

const damaged = (place: string, cause: unknown) =>
  new UserError(`${place} is damaged (${messageOf(cause)}). Mend or delete it there.`, { cause });

function readWhole(path: string, name: string): string {
  try {
    if (statSync(path).size > LARGEST) throw new Error("it is over 256 MiB");
    const bytes = readFileSync(path);
    // A sync flush yields what there is of a file that was cut short.
    const options = { maxOutputLength: LARGEST, finishFlush: constants.Z_SYNC_FLUSH };
    const plain = path.endsWith(".gz") ? gunzipSync(bytes, options) : bytes;
    return decodeText(plain, name, { isCut: true });
  } catch (cause) {
    if (UserError.is(cause)) throw cause;
    throw new UserError(`${name} cannot be read (${messageOf(cause)}). Check the file.`, { cause });
  }
}

/** JSON lines, or one document laid out over many. */
function parseRecords(text: string, name: string): { line: number; value: unknown }[] {
  if (/^\s*[{[][ \t\r]*\n/.test(text)) return [{ line: 1, value: parseDocument(text, name) }];
  const lines = text.trimEnd().split("\n");
  return lines.flatMap((source, at) => {
    try {
      return source.trim() ? [{ line: at + 1, value: JSON.parse(source) }] : [];
    } catch (cause) {
      // The host may be writing this line, or was killed while it did.
      if (at > 0 && at === lines.length - 1) return [];
      throw damaged(`${name}:${at + 1}`, cause);
    }
  });
}

function parseDocument(text: string, name: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    // Node's own message has no position for some faults.
    const errors: ParseError[] = [];
    parse(text, errors, { disallowComments: true });
    throw damaged(`${name}:${text.slice(0, errors[0]?.offset).split("\n").length}`, cause);
  }
}
