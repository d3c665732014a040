import { unique } from "../base/text.ts";
import type { Catalog } from "../catalog/catalog.ts";
import { type Entry, mainDeclaration, title } from "../catalog/entry.ts";
import { asHeld, findHeld } from "../catalog/holders.ts";
import { type Members, membersOf } from "../catalog/members.ts";
import type { Resolve, ResolvedType } from "../compiler/compiler.ts";
import { typesLine } from "./describe-members.ts";
import type { Draft } from "./pages.ts";

/** A longer declaration is named, and only the member is shown. */
const HOLDER_LENGTH = 500;

/**
 * Looks up, for one question, the members of types such as `Omit<A, "id">`, which only a compiler
 * can list.
 */
export class ComputedTypes {
  readonly #catalog: Catalog;
  readonly #resolve: Resolve | undefined;
  readonly #resolved = new Map<Entry, ResolvedType>();

  constructor(catalog: Catalog, resolve: Resolve | undefined) {
    this.#catalog = catalog;
    this.#resolve = resolve;
  }

  /** Asks the compiler about a type, or about what `path` leads to. Gives the entry for that. */
  async resolve(type: Entry, path: readonly string[] = []): Promise<Entry | undefined> {
    if (path.length === 0 && !membersOf(this.#catalog, type).isPartial) return undefined;
    const resolved = await this.#resolve?.(type, path);
    if (!resolved) return undefined;
    const entry = path.reduce<Entry>(
      (parent, name) => ({ name, parent, module: type.module, parts: [] }),
      type,
    );
    this.#resolved.set(entry, resolved);
    return entry;
  }

  /** Those that are declared, and those that the compiler has added. */
  membersOf(type: Entry): Members {
    const declared = membersOf(this.#catalog, type);
    const resolved = this.#resolved.get(type);
    if (!resolved) return declared;
    const names = new Set(declared.all.map(({ entry }) => entry.name));
    const { module } = type;
    const added = resolved.members
      .filter(({ name }) => !names.has(name))
      .map((declaration) => {
        const entry = {
          name: declaration.name,
          parent: type,
          module,
          parts: [{ declaration, module }],
        };
        return { declaration, module, entry };
      });
    return {
      all: [...declared.all, ...added],
      unknownBases: added.length > 0 ? [] : declared.unknownBases,
      isPartial: resolved.isUnion,
      resolvesTo: resolved.text,
    };
  }

  /** The declaration that holds a member, for when no compiler says that the type has it. */
  describeHolder(type: Entry, path: readonly string[]): Draft | undefined {
    const found = path.reduce((from, name) => findHeld(this.#catalog, from, name), asHeld(type));
    const isOwn = found[0]?.entry === type;
    // Where the compiler has listed a type's members, its list replaces what syntax guessed was
    // inherited.
    if (found.length === 0 || (!isOwn && !this.membersOf(type).isPartial && path.length === 1))
      return undefined;
    const lines = found.flatMap(({ declaration: { signature, doc }, holder, path: at }) => {
      const isWhole = holder?.nested && holder.signature.length <= HOLDER_LENGTH;
      const where = `Declared within ${at.slice(0, -1).join(".")}`;
      return [
        isWhole ? `${where}, which is:\n${holder.signature}\nThe member:` : `${where}:`,
        doc ? `${signature}\n  ${doc}` : signature,
      ];
    });
    return {
      heading: `${[title(type), ...path].join(".")} in ${type.module.library}`,
      lines: [
        isOwn
          ? ""
          : `${mainDeclaration(type)?.signature}\nIt is computed, and may change or drop what follows.`,
        ...unique(lines),
      ],
      hint: typesLine(this.#catalog, found),
    };
  }
}
