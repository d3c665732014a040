import type { Language } from "../outline/language.ts";
import type { Catalog } from "./catalog.ts";
import { type Entry, isPublic, isType, outermost, steps, title } from "./entry.ts";
import { fold } from "./names.ts";

/** The entries that `[...qualifiers, name]` may mean. A closer match rules out the looser ones. */
export function find(catalog: Catalog, path: readonly string[], language?: Language): Entry[] {
  const name = path.at(-1) ?? "";
  const wanted = path.slice(0, -1).map(fold);
  const addresses = (entry: Entry) => addressesOf(entry).map((each) => each.slice(0, -1).map(fold));
  let found = catalog.named(name).filter(({ module }) => !language || module.language === language);
  if (wanted.length > 0)
    found = found.filter((entry) => addresses(entry).some((each) => inOrder(wanted, each)));
  if (
    wanted.length > 0 ||
    !found.some((entry) => isPublic(entry) && (!entry.parent || isType(entry)))
  )
    found = found.filter((entry) => catalog.isReachable(entry));
  else found = found.filter(isPublic);
  const preferences: ((entry: Entry) => boolean | undefined)[] = [
    (entry) => wanted.length > 0 && addresses(entry).some((each) => endsWith(each, wanted)),
    (entry) => !entry.parent || isType(entry),
    (entry) => entry.name === name || entry.routes?.some((route) => route.name === name),
    isPublic,
    (entry) => !entry.parent,
  ];
  for (const prefers of preferences) if (found.some(prefers)) found = found.filter(prefers);
  return found;
}

/** For each entry, the shortest request that tells it from its namesakes. */
export function labels(entries: readonly Entry[], among = entries): string[] {
  const tails = (address: string[]) => address.map((_, at) => address.slice(-at - 1).join("."));
  const uses = new Map<string, number>();
  for (const entry of among)
    for (const tail of new Set(addressesOf(entry).flatMap(tails)))
      uses.set(tail, (uses.get(tail) ?? 0) + 1);
  return entries.map((entry) => {
    const shortest = title(entry).split(".").length - 1;
    const options = addressesOf(entry).flatMap((address) => tails(address).slice(shortest));
    return options.find((tail) => uses.get(tail) === 1) ?? options.at(-1) ?? entry.name;
  });
}

/** Language, library, module and name: wherever it is exported, and where it is declared. */
function addressesOf(entry: Entry): string[][] {
  const modules = [...(outermost(entry).routes ?? []).map(({ module }) => module), entry.module];
  return modules.map(({ language, library, id }) => [
    language.name.toLowerCase().replace("#", "sharp"),
    ...(id.startsWith("./") ? [] : steps(library)),
    ...steps(id),
    ...title(entry).split("."),
  ]);
}

const endsWith = (path: readonly string[], tail: readonly string[]) =>
  path.slice(-tail.length).join() === tail.join();

function inOrder(wanted: readonly string[], path: readonly string[]): boolean {
  let next = 0;
  for (const step of path) if (step === wanted[next]) next++;
  return next === wanted.length;
}
