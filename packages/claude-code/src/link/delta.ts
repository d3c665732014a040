/** A text as its difference from another: how much of that one's start and end it shares. */
export type Delta = readonly [start: number, middle: string, end: number];

/** The length of the longest run that `isSame` accepts. Comparing slices is far quicker than a loop. */
function sharedLength(most: number, isSame: (from: number, until: number) => boolean): number {
  let length = 0;
  for (let step = 65_536; step >= 1; step /= 16)
    while (length + step <= most && isSame(length, length + step)) length += step;
  return length;
}

export function deltaOf(base: string, text: string): Delta {
  const most = Math.min(base.length, text.length);
  const start = sharedLength(
    most,
    (from, until) => base.slice(from, until) === text.slice(from, until),
  );
  const fromEnd = (whole: string, from: number, until: number) =>
    whole.slice(whole.length - until, whole.length - from);
  const end = sharedLength(
    most - start,
    (from, until) => fromEnd(base, from, until) === fromEnd(text, from, until),
  );
  return [start, text.slice(start, text.length - end), end];
}

export const applyDelta = (base: string, [start, middle, end]: Delta): string =>
  base.slice(0, start) + middle + base.slice(base.length - end);
