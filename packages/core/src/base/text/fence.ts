/** Quotes text verbatim, in a code fence that nothing inside can close. */
export function fence(text: string): string {
  let longest = 2;
  for (const [run] of text.matchAll(/`{3,}/g)) longest = Math.max(longest, run.length);
  const bar = "`".repeat(longest + 1);
  return `${bar}\n${text}\n${bar}`;
}

/** For a label: text on one line. */
export const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();
