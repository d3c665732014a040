import { distance } from "fastest-levenshtein";
import { compare, unique } from "../base/text.ts";

/** One spelling for `withStatusIs`, `with_status_is` and `WithStatusIs`. */
export const fold = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "") || name;

/** Splits a name into its words. Joined, they give the name again. */
export const words = (name: string): string[] =>
  name.split(/(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})|(?<=_)(?=[^_])/u);

/** Whether whole words of `name` spell `subject`: `withStatusIs` concerns `status`. */
export function concerns(name: string, subject: string): boolean {
  const wanted = fold(subject);
  if (!fold(name).includes(wanted)) return false;
  const parts = words(name).map(fold);
  return parts.some((_, from) => {
    let run = "";
    for (let at = from; at < parts.length && run.length < wanted.length; at++) run += parts[at];
    return run === wanted;
  });
}

/** `*` stands for any text. Without a regular expression, so that no pattern is slow. */
export function matches(name: string, pattern: string): boolean {
  const text = fold(name);
  const [first = "", ...rest] = fold(pattern).split("*");
  const last = rest.pop() ?? "";
  let at = first.length;
  for (const piece of rest) {
    const found = text.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return text.startsWith(first) && text.endsWith(last) && at <= text.length - last.length;
}

/** The names most like `wanted`, by spelling and by shared words. */
export function nearest(wanted: string, names: Iterable<string>, count: number): string[] {
  const folded = fold(wanted);
  const parts = words(wanted).map(fold);
  const cost = (name: string) => {
    const other = fold(name);
    const shared = parts.reduce((sum, part) => sum + (other.includes(part) ? part.length : 0), 0);
    return (
      distance(folded, other) / Math.max(folded.length, other.length) - shared / folded.length / 2
    );
  };
  return unique(names)
    .filter(Boolean)
    .map((name) => ({ name, cost: cost(name) }))
    .sort((a, b) => a.cost - b.cost || compare(a.name, b.name))
    .slice(0, count)
    .map(({ name }) => name);
}
