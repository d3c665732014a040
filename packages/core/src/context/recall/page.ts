import { byteLength, clip } from "../../base/text/bytes.ts";

/** Under the 50 KiB and 2,000 lines at which hosts cut a tool's output. */
const PAGE = { bytes: 48_000, lines: 1900 };
/** A longer line counts as several, so that every part of it can be reached. */
const LINE = /[^\n]{0,10000}\n|[^\n]{1,10000}/gu;
const MOST_MATCHES = 50;

const linesOf = (text: string): string[] => text.match(LINE) ?? [];

/** A range of lines, exactly. A text that is not complete ends by saying how to go on. */
export function page(text: string, offset: number, limit: number): string {
  const lines = linesOf(text);
  if (offset > Math.max(1, lines.length)) return `It has only ${lines.length} lines.`;
  const stop = Math.min(lines.length, offset - 1 + Math.min(limit, PAGE.lines));
  let end = offset - 1;
  for (let bytes = 0; end < stop; end++) {
    bytes += byteLength(lines[end] ?? "");
    if (bytes > PAGE.bytes) break;
  }
  const shown = lines.slice(offset - 1, end).join("");
  if (end === lines.length) return shown;
  return `${shown}\n[Lines ${offset}-${end} of ${lines.length}. Continue with offset=${end + 1}.]`;
}

export const wordsOf = (search: string): string[] =>
  search.toLowerCase().split(/\s+/).filter(Boolean);

export function holdsAll(text: string, words: readonly string[]): boolean {
  const lower = text.toLowerCase();
  return words.every((word) => lower.includes(word));
}

/** The numbered lines that hold all the words or, failing that, any. Words are never patterns. */
export function matchingLines(
  text: string,
  words: readonly string[],
  most = MOST_MATCHES,
): string[] {
  const lines = linesOf(text).map((line, at) => ({
    line,
    lower: line.toLowerCase(),
    number: at + 1,
  }));
  const all = lines.filter(({ lower }) => words.every((word) => lower.includes(word)));
  const hits =
    all.length > 0 ? all : lines.filter(({ lower }) => words.some((word) => lower.includes(word)));
  const shown = hits.slice(0, most).map(({ line, lower, number }) => {
    const at = Math.max(...words.map((word) => lower.indexOf(word)));
    return `${number}: ${clip((at > 200 ? `…${line.slice(at - 100)}` : line).toWellFormed().trimEnd(), 300)}`;
  });
  return hits.length > most ? [...shown, `[${hits.length - most} more lines match.]`] : shown;
}
