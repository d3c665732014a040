import { stringsIn } from "../../history/placeholder.ts";

/*
 * A model cannot copy what it cannot see. So where a recorded reply copies text that has left the
 * request, a live model would first have had to fetch that text again.
 */

/** What a reply says, and the arguments of its calls. */
export interface Written {
  readonly prose: string;
  readonly inputs: readonly unknown[];
}

/** The call that fetches: about 50 tokens of output, at five times the price of input. */
export const FETCH_COST = 250;

/** Anything shorter could be guessed, or be there by chance. */
const SHORTEST = { name: 8, line: 20 };
const FILE_NAME = /.{5}\.[a-z]{2,4}$/;
const COMPOUND = /[a-z][A-Z]|[^_]_[^_]/;
const HASH = /^(?=.*\d)[\da-f]+$/;

/** File names, identifiers of several words, and hashes. */
function namesIn(text: string): string[] {
  const dotted = text.match(/\w(?:[\w.-]*\w)?/g) ?? [];
  return dotted
    .flatMap((name) =>
      FILE_NAME.test(name)
        ? name
        : name.split(/[.-]/).filter((word) => COMPOUND.test(word) || HASH.test(word)),
    )
    .filter(({ length }) => length >= SHORTEST.name);
}

/** The lines that an edit or a patch expects to find in its file. */
function oldLinesIn(value: unknown, key = ""): string[] {
  if (typeof value !== "string")
    return Object.entries(value ?? {}).flatMap(([name, inner]) => oldLinesIn(inner, name));
  if (/^old/i.test(key)) return value.split("\n");
  return value.startsWith("*** Begin Patch") ? (value.match(/(?<=^[ -]).*/gm) ?? []) : [];
}

/** Seeing `retry_limit` is enough to write `retryLimit`. */
const plain = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[-_\\]/g, "")
    .replace(/\s+/g, " ");

/** The texts that a reply may have copied, in the form that `Losses` looks for. */
export function copiedBy({ prose, inputs }: Written): string[] {
  const lines = oldLinesIn(inputs).map((line) => plain(line).trim());
  const names = [prose, ...stringsIn(inputs)].flatMap(namesIn).map(plain);
  return [...new Set([...lines.filter(({ length }) => length >= SHORTEST.line), ...names])];
}

/** Searches the requests of one session, whose texts mostly repeat. */
export class Losses {
  readonly #plain = new Map<string, string>();

  /** Those of `copied` that none of the texts holds. */
  missing(copied: readonly string[], texts: readonly string[]): string[] {
    return copied.filter((wanted) => !texts.findLast((text) => this.#holds(text, wanted)));
  }

  /** The calls to repeat: for each missing text, the latest whose arguments or result held it. */
  sources<Call extends { readonly texts: readonly string[] }>(
    missing: readonly string[],
    earlier: readonly Call[],
  ): Call[] {
    const found: Call[] = [];
    for (const wanted of missing) {
      const holds = ({ texts }: Call) => texts.some((text) => this.#holds(text, wanted));
      const source = found.some(holds) ? undefined : earlier.findLast(holds);
      if (source) found.push(source);
    }
    return found;
  }

  #holds(text: string, wanted: string): boolean {
    const known = this.#plain.get(text) ?? plain(text);
    this.#plain.set(text, known);
    return known.includes(wanted);
  }
}
