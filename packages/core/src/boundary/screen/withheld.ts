/** A stretch of a text, in UTF-16 offsets, and the note that stands in its place. */
export interface Withheld {
  readonly start: number;
  readonly end: number;
  readonly note: string;
}

/** The spans are those that the screen gave for this text: in order, and apart. */
export function applyWithheld(text: string, spans: readonly Withheld[]): string {
  let shown = "";
  let from = 0;
  for (const { start, end, note } of spans) {
    shown += text.slice(from, start) + note;
    from = end;
  }
  return shown + text.slice(from);
}
