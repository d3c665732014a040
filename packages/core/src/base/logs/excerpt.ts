import { groupBy } from "../collections/group-by.ts";
import { byteLength, clip, plural } from "../text/bytes.ts";
import { ALARMING, type LogLine } from "./lines.ts";

const SHORTEST_CLIP = 240;
const LONGEST_COMPARED = 20_000;
const WORDS = /[\w.]+/g;

const gapMark = (lines: number) => `[… ${plural(lines, "line")}]`;
const repeatMark = (repeats: number) => `[${repeats} more like this]`;

/** The lines chosen from a log. It never grows past its budget, the marks for gaps included. */
export class Excerpt {
  readonly #lines: readonly LogLine[];
  readonly #kept = new Map<number, string>();
  readonly #repeats: { shown: readonly number[]; others: readonly number[] }[] = [];
  readonly #width: number;
  readonly #gapBytes: number;
  #room: number;

  constructor(lines: readonly LogLine[], budget: number) {
    this.#lines = lines;
    this.#gapBytes = byteLength(gapMark((lines.at(-1)?.number ?? 0) + 2)) + 1;
    this.#room = budget - this.#gapBytes;
    const share = Math.floor(budget / Math.min(8, lines.length + 1));
    this.#width = Math.min(Math.max(SHORTEST_CLIP, share), Math.floor(budget / 2));
  }

  has(index: number): boolean {
    return this.#kept.has(index);
  }

  textOf(indexes: readonly number[]): string {
    return indexes.map((index) => this.#lines[index]?.head).join("\n");
  }

  /** Keeps lines in this order until one would pass `most` bytes. Returns whether all were kept. */
  keep(indexes: Iterable<number>, most = Number.POSITIVE_INFINITY): boolean {
    const floor = Math.max(0, this.#room - most);
    for (const index of indexes) {
      const line = this.#lines[index];
      if (!line || this.#kept.has(index)) continue;
      if (this.#room <= floor) return false;
      const around = this.#lines.slice(Math.max(0, index - 2), index + 3);
      const text = shorten(line.text.replace(/([─━═⎯])\1{3,}/g, "$1$1$1"), this.#width, around);
      const closes = (next: number) => Number(this.#kept.has(next) || !this.#lines[next]);
      const newGaps = 1 - closes(index - 1) - closes(index + 1);
      const cost = byteLength(text) + 1 + Number(line.startsParagraph) + newGaps * this.#gapBytes;
      if (this.#room - cost < floor) return false;
      this.#room -= cost;
      this.#kept.set(index, text);
    }
    return true;
  }

  /** Says, under the lines `shown`, how many of the lines `others` were left out in the end. */
  countRepeats(shown: readonly number[], others: readonly number[]): void {
    const cost = byteLength(repeatMark(others.length)) + 1;
    if (others.length === 0 || cost > this.#room) return;
    this.#room -= cost;
    this.#repeats.push({ shown, others });
  }

  get room(): number {
    return this.#room;
  }

  toString(): string {
    if (this.#room < 0) return "";
    const repeats = new Map<number, number>();
    for (const { shown, others } of this.#repeats) {
      const under = Math.max(...shown.filter((index) => this.has(index)));
      repeats.set(under, others.filter((index) => !this.has(index)).length);
    }
    const parts: string[] = [];
    let left: LogLine | undefined;
    for (const line of this.#lines) {
      const text = this.#kept.get(line.index);
      if (text === undefined) {
        left ??= line;
        continue;
      }
      if (left) parts.push(gapMark(line.number - left.number));
      else if (line.startsParagraph && parts.length > 0) parts.push("");
      left = undefined;
      parts.push(text);
      const more = repeats.get(line.index);
      if (more) parts.push(repeatMark(more));
    }
    if (left) parts.push(gapMark((this.#lines.at(-1) ?? left).number + 1 - left.number));
    return parts.join("\n");
  }
}

/** Where two long values are printed together, the words that occur once are their difference. */
function differencesIn(text: string, around: readonly LogLine[]): string[] {
  const counts = groupBy(
    around.flatMap((line) => line.text.slice(0, LONGEST_COMPARED).match(WORDS) ?? []),
    (word) => word,
  );
  const words = [...text.slice(0, LONGEST_COMPARED).matchAll(WORDS)];
  const single = words.filter(([word]) => counts.get(word)?.length === 1);
  if (words.length < 20 || single.length > words.length * 0.2) return [];
  return single.map(({ 0: word, index }) =>
    text.slice(Math.max(0, index - 20), index + word.length).replace(/^\p{Cs}/u, ""),
  );
}

/** Of a long line, its start, then where it differs, or its first alarming word, or its end. */
function shorten(text: string, width: number, around: readonly LogLine[]): string {
  if (text.length <= width && byteLength(text) <= width) return text;
  const opening = clip(text, Math.floor(width * 0.3));
  const parts = differencesIn(text, around).filter((part) => !opening.includes(part));
  if (parts.length > 0) return opening + clip(`${parts.join("…")}…`, width - byteLength(opening));
  const start = clip(text, Math.floor(width * 0.6));
  const room = width - byteLength(start);
  const rest = text.slice(start.length - 1);
  const alarm = rest.search(ALARMING);
  if (alarm >= 0) return start + clip(rest.slice(alarm), room);
  const reversed = (part: string) => [...part].reverse().join("");
  return start + reversed(clip(reversed(rest.slice(-room - 1)), room)).replace(/^…/, "");
}
