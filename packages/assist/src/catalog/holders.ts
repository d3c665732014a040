import type { Declaration } from "../outline/outline.ts";
import type { Catalog } from "./catalog.ts";
import { type Entry, title } from "./entry.ts";
import { type Member, ownParts } from "./members.ts";
import { fold } from "./names.ts";

/** A declaration, and the path of names to it from a type that can be asked about. */
export interface Held extends Member {
  readonly path: readonly string[];
}

const MAX_SOURCES = 60;

export const asHeld = (entry: Entry): Held[] =>
  ownParts(entry).map((part) => ({ ...part, path: [title(entry)] }));

const inner = (outer: Held): Held[] => {
  const { members = [], nested = [] } = outer.declaration;
  const holder: Declaration = outer.declaration;
  return [...members, ...nested]
    .filter(({ hidden }) => !hidden)
    .map((declaration) => ({
      ...outer,
      declaration,
      holder,
      path: [...outer.path, declaration.name],
    }));
};

/** These declarations and those that their types are worked out from, nearest first. */
export function sourcesOf(catalog: Catalog, start: readonly Held[]): Held[] {
  const sources = [...start];
  const seen = new Set(start.map(({ declaration }) => declaration));
  for (const source of sources) {
    const { kind, computed, signature } = source.declaration;
    if (!computed && kind !== "field" && !signature.startsWith("type ")) continue;
    const types = catalog.typesIn(source, source.entry).filter((type) => catalog.isReachable(type));
    for (const next of types.flatMap(asHeld))
      if (sources.length < MAX_SOURCES && !seen.has(next.declaration)) {
        seen.add(next.declaration);
        sources.push(next);
      }
  }
  return sources;
}

/** Where a member is written down, in the nearest source that has it in it or one level further. */
export function findHeld(catalog: Catalog, start: readonly Held[], name: string): Held[] {
  const sources = sourcesOf(catalog, start);
  for (const spell of [(each: string) => each, fold])
    for (const source of sources) {
      const direct = inner(source);
      const found = [
        ...direct,
        ...direct.filter(({ declaration }) => declaration.nested).flatMap(inner),
      ].filter(({ declaration }) => spell(declaration.name) === spell(name));
      if (found.length > 0) return found;
    }
  return [];
}
