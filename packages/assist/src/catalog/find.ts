import { tally, unique } from "../base/text.ts";
import type { Language } from "../outline/language.ts";
import type { Catalog } from "./catalog.ts";
import { type Entry, isPublic, isType, outermost, steps, title } from "./entry.ts";
import { fold } from "./names.ts";

/** The entries that `[...qualifiers, name]` may mean. A closer match rules out the looser ones. */
export function find(catalog: Catalog, path: readonly string[], language?: Language): Entry[] {
  const name = path.at(-1) ?? "";
  const wanted = path.slice(0, -1).map(fold);
  const isPlaced = (entry: Entry, fits: typeof inOrder) =>
    wanted.length === 0 || placesOf(entry).some(({ folded }) => fits(wanted, folded));
  const isOuter = (entry: Entry) => !entry.parent || isType(entry);
  const named = catalog
    .named(name)
    .filter(
      (entry) => (!language || entry.module.language === language) && isPlaced(entry, inOrder),
    );
  const isPlain = (entry: Entry) => isPublic(entry) && isOuter(entry) && isPlaced(entry, endsWith);
  let found = named.filter(named.some(isPlain) ? isPublic : (entry) => catalog.isReachable(entry));
  const preferences: ((entry: Entry) => boolean | undefined)[] = [
    (entry) => isPlaced(entry, endsWith),
    isOuter,
    (entry) => entry.name === name || entry.routes?.some((route) => route.name === name),
    isPublic,
    (entry) => title(entry) === name,
    (entry) => !entry.parent,
    // Generators put scripts for other platforms beside the typed entry point.
    ({ module }) => !module.language.untyped?.test(module.file),
  ];
  for (const prefers of preferences) if (found.some(prefers)) found = found.filter(prefers);
  return found.length > 1 ? withoutDoubles(catalog, found) : found;
}

/**
 * Generators export one type from several entry points. Only the one with the most exports is
 * shown.
 */
function withoutDoubles(catalog: Catalog, namesakes: readonly Entry[]): Entry[] {
  const breadth = ({ routes }: Entry) => routes?.[0]?.breadth ?? 0;
  const aliases = namesakes.flatMap((entry) => {
    const part = entry.parts.find(({ declaration }) => declaration.signature.startsWith("type "));
    const { bases = [], members, signature = "" } = part?.declaration ?? {};
    const target = part && !members && bases[0] && catalog.resolve(bases[0], part, entry.parent);
    if (!part || !target || target === entry) return [];
    return {
      entry,
      target,
      signature,
      types: catalog.typesIn(part, entry).filter((type) => type !== entry),
    };
  });
  const doubles = new Set(aliases.map(({ target }) => target));
  for (const [at, alias] of aliases.sort((a, b) => breadth(b.entry) - breadth(a.entry)).entries()) {
    const isSame = ({ signature, types }: typeof alias) =>
      signature === alias.signature && types.every((type, index) => type === alias.types[index]);
    if (aliases.slice(0, at).some(isSame)) doubles.add(alias.entry);
  }
  const kept = namesakes.filter((entry) => !doubles.has(entry));
  return kept.length === 1 ? kept : [...namesakes];
}

/** The shortest request that yields this entry. */
export function labelOf(catalog: Catalog, entry: Entry): string {
  const plain = title(entry);
  const found = find(catalog, plain.split("."));
  return found.length === 1 && found[0] === entry ? plain : qualifiedName(catalog, entry);
}

/** The shortest qualified name that no namesake shares. */
export function qualifiedName(catalog: Catalog, entry: Entry): string {
  const path = title(entry).split(".");
  const uses = tailUses(catalog.named(path.at(-1) ?? ""));
  const options = placesOf(entry).flatMap(({ tails }) => tails.slice(path.length - 1));
  return options.find((tail) => (uses.get(tail) ?? 1) === 1) ?? options.at(-1) ?? entry.name;
}

const tailUses = remembered((namesakes: readonly Entry[]) =>
  tally(namesakes.flatMap((entry) => unique(placesOf(entry).flatMap(({ tails }) => tails)))),
);

/**
 * Language, library, module and owners: wherever an entry is exported, and where it is declared.
 */
const placesOf = remembered((entry: Entry) => {
  const modules = [...(outermost(entry).routes ?? []).map(({ module }) => module), entry.module];
  return unique(modules).map(({ language, library, id }) => {
    const address = [
      language.name.toLowerCase().replace("#", "sharp"),
      ...(id.startsWith("./") ? [] : steps(library)),
      ...steps(id),
      ...title(entry).split("."),
    ];
    const tails = address.map((_, at) => address.slice(-at - 1).join("."));
    return { folded: address.slice(0, -1).map(fold), tails };
  });
});

function remembered<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const known = new WeakMap<K, V>();
  return (key) => {
    const value = known.get(key) ?? compute(key);
    known.set(key, value);
    return value;
  };
}

const endsWith = (wanted: readonly string[], path: readonly string[]) =>
  wanted.every((step, at) => step === path.at(at - wanted.length));

function inOrder(wanted: readonly string[], path: readonly string[]): boolean {
  let next = 0;
  for (const step of path) if (step === wanted[next]) next++;
  return next === wanted.length;
}
