import { groupBy } from "../collections/group-by.ts";

const QUOTED = /(?<!\w)(?:"[^"]{0,200}"|['`‘][^'`’]{0,200}['`’])/g;
const TOKEN = /[\p{L}\d_][\p{L}\d_./\\-]*/gu;
/** A word of prose, a rule's name or code, or an exception's type: not a path, name or number. */
const WORDING =
  /^(?:\p{Lu}?\p{Ll}+(?:-\p{Ll}+)*|\p{Lu}+|[A-Z]{1,6}\d{2,5}|[A-Z][A-Za-z]+\/[A-Za-z]+|\w+(?:Error|Exception))\.?$/u;

const MOST_WORDS = 24;
/** A word is taken for a name once this many others have stood in its place. */
const FEWEST_NAMES = 6;

/** The words that stay the same each time a tool prints this message. */
const wordingOf = (text: string): string[] =>
  (text.replace(QUOTED, " QUOTED ").match(TOKEN) ?? [])
    .filter((token) => WORDING.test(token))
    .slice(0, MOST_WORDS);

/** How a message begins: a coarser likeness than its kind, which a name further on does not spoil. */
export const leadOf = (text: string): string => wordingOf(text.slice(0, 120)).slice(0, 3).join(" ");

/** Sorts messages into kinds, in order of appearance. A kind differs only in names and numbers. */
export function groupByKind<Item>(
  items: readonly Item[],
  textOf: (item: Item) => string,
): [Item, ...Item[]][] {
  const wordings = items.map((item) => wordingOf(textOf(item)).join(" "));
  // A name without quotes looks like any word. It shows when many wordings differ in it alone.
  const blanked = new Map([...new Set(wordings)].map((one) => [one, withOneBlank(one)]));
  const uses = new Map<string, number>();
  for (const patterns of blanked.values())
    for (const pattern of patterns) uses.set(pattern, (uses.get(pattern) ?? 0) + 1);
  const kindOf = (wording = "") =>
    blanked.get(wording)?.find((pattern) => (uses.get(pattern) ?? 0) >= FEWEST_NAMES) ?? wording;
  const kinds = groupBy(items.entries(), ([at]) => kindOf(wordings[at]));
  return [...kinds.values()].map((kind) => kind.map(([, item]) => item) as [Item, ...Item[]]);
}

function withOneBlank(wording: string): string[] {
  const words = wording.split(" ");
  if (words.length < 3) return [];
  return words.flatMap((word, at) =>
    /\d|\/|.Error|.Exception/.test(word) ? [] : words.with(at, "*").join(" "),
  );
}
