import type { Guide } from "./guide.ts";

const LONGEST_QUERY = 20_000;
const FILLER = new Set(
  "a an and are as at be by for from in is it of on or that the this to use when with".split(" "),
);
// Scripts written without blanks count by the character.
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[^\P{L}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+[+#]*/gu;

function wordsOf(text: string): Set<string> {
  const words = (text.toLowerCase().match(WORD) ?? []).filter((word) => !FILLER.has(word));
  return new Set(words.map((word) => word.replace(/(?<=...)(?:ing|e?s|e)$/, "")));
}

/**
 * Orders guides by the words that they share with `query`. A rare word counts for more, and a word
 * of the name double. Ties keep the given order, so the same input always ranks the same.
 */
export function rank<T extends Guide>(guides: readonly T[], query: string) {
  const wanted = wordsOf(query.slice(0, LONGEST_QUERY));
  const shared = (text: string) => [...wordsOf(text)].filter((word) => wanted.has(word));
  const rows = guides.map((guide) => {
    const title = `${guide.id} ${guide.name}`;
    const patterns = guide.kind === "instruction" ? guide.applyTo.join(" ") : "";
    return {
      guide,
      named: shared(title),
      all: shared(`${title} ${guide.description} ${patterns}`),
    };
  });
  const holders = new Map<string, number>();
  for (const { all } of rows)
    for (const word of all) holders.set(word, (holders.get(word) ?? 0) + 1);
  const weigh = (sum: number, word: string) =>
    sum + Math.log(1 + guides.length / (holders.get(word) ?? 1));
  return rows
    .map(({ guide, named, all }) => ({ guide, score: [...named, ...all].reduce(weigh, 0) }))
    .sort((a, b) => b.score - a.score);
}
