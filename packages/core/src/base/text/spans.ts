/** A stretch of text, in characters, and the note that takes its place. */
export interface Span {
  readonly start: number;
  readonly end: number;
  readonly note: string;
}

/** Sorts spans and joins those that overlap. The note of the earliest, then widest, stands. */
export function mergeSpans(spans: readonly Span[]): Span[] {
  const merged: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const last = merged.at(-1);
    if (!last || span.start >= last.end) merged.push(span);
    else merged[merged.length - 1] = { ...last, end: Math.max(last.end, span.end) };
  }
  return merged;
}

export function applySpans(text: string, spans: readonly Span[]): string {
  let at = 0;
  let result = "";
  for (const { start, end, note } of mergeSpans(spans)) {
    result += text.slice(at, start) + note;
    at = end;
  }
  return result + text.slice(at);
}

export const shiftSpans = (spans: readonly Span[], by: number): Span[] =>
  spans.map(({ start, end, note }) => ({ start: start + by, end: end + by, note }));
