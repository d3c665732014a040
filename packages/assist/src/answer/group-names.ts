import { fold, words } from "../catalog/names.ts";
import { append, unique } from "../text.ts";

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
  const options = new Map(names.map((name) => [name, splits(name)]));
  const patternUses = new Map<string, number>();
  const subjectUses = new Map<string, number>();
  const count = (uses: Map<string, number>, key: string) => uses.set(key, (uses.get(key) ?? 0) + 1);
  const all = [...options.values()].flat();
  for (const { pattern } of all) count(patternUses, pattern);
  for (const { pattern, subject } of all)
    if ((patternUses.get(pattern) ?? 0) >= MIN_GROUP) count(subjectUses, fold(subject));

  const score = ({ pattern, subject }: Split) => {
    const across = patternUses.get(pattern) ?? 0;
    const down = subjectUses.get(fold(subject)) ?? 0;
    return across < MIN_GROUP ? 0 : Math.min(across, down) * names.length + across;
  };
  const grouped = new Map<string, string[]>();
  for (const choices of options.values()) {
    const best = choices.reduce<Split | undefined>(
      (a, b) => (a && score(a) >= score(b) ? a : b),
      undefined,
    );
    if (best) append(grouped, best.pattern, best.subject);
  }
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
