import { append, tally, unique } from "../base/text.ts";
import { fold, words } from "../catalog/names.ts";

const MAX_PREFIX_WORDS = 3;
const MAX_SUFFIX_WORDS = 4;
const MIN_GROUP = 3;

interface Split {
  readonly pattern: string;
  readonly subject: string;
}

export interface Groups {
  /** `with*Is` and what its star stands for, largest group first. */
  readonly patterns: ReadonlyMap<string, readonly string[]>;
  /** The names that follow no pattern. */
  readonly rest: readonly string[];
}

/**
 * Finds the grid in generated names: operations such as `with*Is`, crossed with subjects such as
 * `Status`. Each name is split where both its pattern and its subject recur most.
 */
export function groupNames(names: readonly string[]): Groups {
  const options = unique(names).map(splits);
  const across = tally(options.flat().map(({ pattern }) => pattern));
  const uses = ({ pattern }: Split) => across.get(pattern) ?? 0;
  const viable = options.map((choices) => choices.filter((split) => uses(split) >= MIN_GROUP));
  const choose = (candidates: readonly Split[]) => {
    const down = tally(candidates.map(({ subject }) => fold(subject)));
    const score = (split: Split) =>
      Math.min(uses(split), down.get(fold(split.subject)) ?? 0) * names.length + uses(split);
    return viable.flatMap((choices) => choices.toSorted((a, b) => score(b) - score(a))[0] ?? []);
  };
  const grouped = new Map<string, string[]>();
  // The second round counts only the subjects that the first one chose, which drops chance ones.
  for (const { pattern, subject } of choose(choose(viable.flat())))
    append(grouped, pattern, subject);
  const patterns = new Map(
    [...grouped]
      .filter(([, each]) => each.length >= MIN_GROUP)
      .sort((a, b) => b[1].length - a[1].length),
  );
  const covered = new Set(
    [...patterns].flatMap(([pattern, subjects]) =>
      subjects.map((each) => pattern.replace("*", () => each)),
    ),
  );
  return { patterns, rest: unique(names).filter((name) => !covered.has(name)) };
}

function splits(name: string): Split[] {
  const parts = words(name);
  const found: Split[] = [];
  for (let from = 1; from <= MAX_PREFIX_WORDS; from++)
    for (let to = parts.length; to > from && to >= parts.length - MAX_SUFFIX_WORDS; to--) {
      const prefix = parts.slice(0, from).join("");
      const subject = parts.slice(from, to).join("").replace(/_$/, "");
      found.push({ pattern: `${prefix}*${name.slice(prefix.length + subject.length)}`, subject });
    }
  return found;
}
