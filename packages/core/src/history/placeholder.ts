import { cached } from "../base/cache/cached.ts";
import { byteLength, clip, formatBytes, plural } from "../base/text/bytes.ts";
import { DIGEST_LENGTH } from "../base/text/digest.ts";
import { formOf } from "./form.ts";
import type { Entry } from "./ledger.ts";

const COMMAND_BYTES = 60;
const HANDLE = new RegExp(`recall ([0-9a-z]{${DIGEST_LENGTH}})\\]`, "g");

/** The handles of any placeholders in a text. Each of ours ends in `recall HANDLE]`. */
export const handlesIn = (text: string): string[] =>
  Array.from(text.matchAll(HANDLE), ([, handle]) => handle ?? "");

/** The shapes of all that Cleardesk sends in place of text, whether or not the handle is real. */
export const PLACEHOLDER = new RegExp(
  // After a backslash it is part of a regular expression.
  `(?<!\\\\)\\[(?:${[
    /[^[\]\n]{1,200}; ?recall [0-9a-z]{8}/,
    // Letters and digits both, since `[recall policies]` is ordinary text.
    /recall (?=[a-z]*\d)(?=\d*[a-z])[0-9a-z]{8}/,
    /filed\b[^[\]\n]{0,200}\brecall\b[^[\]\n]{0,40}/,
    /filed (?:\d+ (?:error )?lines?|media)/,
    /EPHEMERAL:Output omitted[^[\]\n]{0,200}/,
    /Withheld: \d+ lines?, [^[\]\n]{0,600}/,
  ]
    .map(({ source }) => source)
    .join("|")})\\]`,
  "g",
);

export const placeholder = (what: string, handle: string): string => `[${what}; recall ${handle}]`;

/** How a record or a receipt lists something that has left. */
export const recordLine = (what: string, outcome: string, handles: readonly string[]): string =>
  `- ${what}${outcome && `: ${outcome}`}${handles.map((handle) => ` [recall ${handle}]`).join("")}`;

/** Closes a record before which the history is not expected to change again. */
export const SETTLED_END = "End of record\n</cleardesk>";

/** An entry as it is sent once it has been filed by itself. */
export const shortForm = cached((entry: Entry) => formOf(entry.item, shortened(entry)));

function shortened({ item, action, handle, original, failed }: Entry) {
  if (item.kind === "call") {
    const note = placeholder("filed", handle);
    // The start of a command says what its result is the result of.
    const start = action?.kind === "shell" ? `${clip(action.command ?? "", COMMAND_BYTES)} ` : "";
    return { text: "", input: replaceBulk(item.input, action?.bulk ?? [], start + note) };
  }
  const hasMedia = item.kind === "media" || (item.kind === "result" && item.media?.length);
  const what = hasMedia
    ? "media"
    : plural(countLines(original.text), failed ? "error line" : "line");
  return { text: placeholder(`filed ${what}`, handle), bare: true as const };
}

export function countLines(text: string): number {
  let count = 1;
  for (
    let at = text.indexOf("\n");
    at >= 0 && at < text.length - 1;
    at = text.indexOf("\n", at + 1)
  )
    count++;
  return count;
}

/** Keeps each argument's type, so that the call stays valid for the tool's schema. */
export function replaceBulk(
  input: Readonly<Record<string, unknown>>,
  bulk: readonly string[],
  note: string,
) {
  const replace = (value: unknown): unknown => {
    if (typeof value === "string") return value.length > note.length ? note : value;
    if (Array.isArray(value)) return value.length > 1 ? [blank(value[0])] : value.map(replace);
    return mapValues(value, replace);
  };
  // One edit stands for many, so none of its text may pass for what was done.
  const blank = (value: unknown): unknown =>
    typeof value === "string" ? note : mapValues(value, blank);
  const pairs = Object.entries(input);
  return Object.fromEntries(
    pairs.map(([key, value]) => [key, bulk.includes(key) ? replace(value) : value]),
  );
}

/** Every string in a JSON value, in order. */
export const stringsIn = (value: unknown): string[] =>
  typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(stringsIn);

export function mapValues(value: unknown, map: (value: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map(map);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, map(inner)]));
}

export const DISCARDED = "discarded by the user";

export const discardedText = ({ item, original, handle }: Entry): string =>
  placeholder(
    `${item.kind === "media" ? "media" : plural(countLines(original.text), "line")} ${DISCARDED}`,
    handle,
  );

export const consumedText = ({ original, handle }: Entry): string =>
  `[EPHEMERAL:Output omitted after consumption;original_bytes=${byteLength(original.text)}][recall ${handle}]`;

/** The start and the end of a text that is too large to send, around a label. */
export function partOf(text: string, keep: number, handle: string): string {
  const head = clip(text, Math.floor(keep * 0.7));
  const tail = Buffer.from(text.slice(-keep))
    .subarray(-Math.ceil(keep * 0.3))
    .toString();
  const size = formatBytes(byteLength(text));
  const label = placeholder(`shown in part: all ${size} are filed`, handle);
  return `${head}\n${label}\n…${tail.replace(/^\uFFFD+/, "")}`;
}
