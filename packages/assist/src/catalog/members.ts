import type { Catalog } from "./catalog.ts";
import { type Entry, isDeclaredPublic, isType, mainDeclaration, type Part } from "./entry.ts";

/** A declaration that a caller reaches through a type, and the entry that it belongs to. */
export interface Member extends Part {
  readonly entry: Entry;
}

export interface Members {
  /** The type's own first, then those of each base in turn. */
  readonly all: readonly Member[];
  /** Bases outside the libraries, whose members are unknown. */
  readonly unknownBases: readonly string[];
  /** A compiler might find more. */
  readonly isPartial: boolean;
  /** What a compiler makes of a type that has no members. */
  readonly resolvesTo?: string;
}

const known = new WeakMap<Entry, Members>();

/** A type's public members, inherited ones included. */
export function membersOf(catalog: Catalog, type: Entry): Members {
  const members = known.get(type) ?? collect(catalog, type);
  known.set(type, members);
  return members;
}

/** The type of a field, or the one that a function returns, if a library declares it. */
export function resultOf(catalog: Catalog, member: Member, owner: Entry): Entry | undefined {
  const { returns } = member.declaration;
  if (returns === "this" || returns === "Self") return owner;
  const named = returns ? catalog.resolve(returns, member, member.entry.parent) : undefined;
  const [maker] = named && !isType(named) ? named.parts : [];
  if (maker?.declaration.kind !== "function") return named;
  // A constant that a function makes has that function's result for its type.
  return catalog.resolve(maker.declaration.returns ?? "", maker, named?.parent);
}

export const ownParts = (entry: Entry): Member[] => entry.parts.map((part) => ({ ...part, entry }));

function collect(catalog: Catalog, type: Entry): Members {
  const { inherits = ({ kind }) => kind !== "constructor", overloadsBases } = type.module.language;
  const heir = mainDeclaration(type);
  const all: Member[] = [];
  const unknownBases = new Set<string>();
  const overridden = new Set<string>();
  const key = ({ declaration: { name, kind, signature } }: Member) =>
    kind === "operator" || (overloadsBases && kind === "function")
      ? name + parameterTypes(signature)
      : name;

  const lineage = new Set([type]);
  for (const ancestor of lineage) {
    const passes = ({ declaration, holder }: Member) =>
      ancestor === type || (holder && heir && inherits(declaration, holder, heir));
    const found = [...(ancestor.children?.values() ?? [])]
      .filter(isDeclaredPublic)
      .flatMap(ownParts)
      .filter((member) => member.declaration.kind !== "extension")
      .filter((member) => passes(member) && !overridden.has(key(member)));
    for (const member of found) {
      overridden.add(key(member));
      all.push(member);
    }
    for (const part of ancestor.parts)
      for (const written of part.declaration.bases ?? []) {
        const resolved = catalog.resolve(written, part, ancestor.parent);
        if (resolved) lineage.add(resolved);
        else unknownBases.add(written);
      }
  }
  const isComputed = ({ parts }: Entry) => parts.some(({ declaration }) => declaration.computed);
  const isPartial = unknownBases.size > 0 || [...lineage].some(isComputed);
  return { all, unknownBases: [...unknownBases], isPartial };
}

/** An override may rename its parameters. */
const parameterTypes = (signature: string) =>
  signature
    .slice(signature.indexOf("("), signature.lastIndexOf(")") + 1)
    .replace(/(?<![:,]) \w+(?=[,)])|\bfinal /g, "");
