import type { Span } from "../../base/text/spans.ts";
import type { Dialect } from "../../contract/dialect.ts";
import type { Entry } from "../../history/ledger.ts";
import { placeholder } from "../../history/placeholder.ts";
import { parseTags, splitLines } from "../../history/tags.ts";
import type { View } from "../../session/view.ts";

interface ReadLine {
  /** One-based, in the file. */
  readonly number: number;
  /** Without the host's line number. */
  readonly text: string;
  /** In the result. */
  readonly start: number;
  readonly end: number;
}

/** The file's own lines in a read's result. */
export function* readLines(
  { original, action }: Entry,
  { gutter: readGutter, numberedAttachment }: Dialect,
): Generator<ReadLine> {
  const gutter = action || numberedAttachment?.test(original.text) ? readGutter : undefined;
  let number = action?.from ?? 1;
  for (const { 0: line, index: start } of original.text.matchAll(/[^\n]*\n|.+/gs)) {
    const prefix = gutter ? gutter.exec(line) : undefined;
    if (gutter && Number(prefix?.[1]) !== number) continue;
    yield {
      number: number++,
      text: line.slice(prefix?.[0].length ?? 0),
      start,
      end: start + line.length,
    };
  }
}

/**
 * The hidden blocks in a read. A partial read can hold a block's lines without its tags; those are
 * found by their place in `file`, the source as it is now.
 */
export function hiddenInRead(view: View, entry: Entry, file: string): Span[] {
  const read = [...readLines(entry, view.project.host.dialect)];
  const hidden = (lines: string[]) =>
    parseTags(lines).blocks.filter(({ name }) => view.hiddenBlocks.has(name));
  const whole = hidden(read.map(({ text }) => text)).map(({ name, open, close }) => ({
    name,
    lines: read.slice(open, close + 1),
  }));
  const source = splitLines(file);
  const partial = hidden(source).map(({ name, open, close }) => {
    const own = new Set(source.slice(open, close + 1).map((line) => line.trim()));
    const isInside = ({ number, text }: ReadLine) =>
      number > open && number <= close + 1 && own.has(text.trim());
    return { name, lines: whole.some((block) => block.name === name) ? [] : read.filter(isInside) };
  });
  return [...whole, ...partial].flatMap(({ name, lines }) => {
    const [first, last] = [lines[0], lines.at(-1)];
    const note = `${placeholder(`block ${name} is off the desk`, entry.handle)}\n`;
    return first && last ? [{ start: first.start, end: last.end, note }] : [];
  });
}
