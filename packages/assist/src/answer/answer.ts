import { bytes, clip, compare, unique } from "../base/text.ts";
import type { Catalog } from "../catalog/catalog.ts";
import { type Entry, isPublic, isType, mainDeclaration, steps, title } from "../catalog/entry.ts";
import { find, labelOf, qualifiedName } from "../catalog/find.ts";
import { type Member, ownParts, resultOf } from "../catalog/members.ts";
import { concerns, fold, matches, nearest } from "../catalog/names.ts";
import type { Resolve } from "../compiler/compiler.ts";
import { ComputedTypes } from "./computed-types.ts";
import { importLines, signatureLines, typesLine } from "./describe-members.ts";
import { describeType, makersOf } from "./describe-type.ts";
import { overview, skippedFiles } from "./overview.ts";
import { type Draft, list, page } from "./pages.ts";

export const MISSING = "MISSING_ASSIST";
const REQUEST_BYTES = 300;
const NEAREST = 8;
/** A pattern with more matches than this gives names, not signatures. */
const LISTED_SIGNATURES = 12;

/** Answers `Type`, `Type.member`, a chain of members, or a pattern. `#2` asks for a later page. */
export async function answer(catalog: Catalog, symbol = "", resolve?: Resolve): Promise<string> {
  const asked = clip(symbol.trim(), REQUEST_BYTES).replace(/[\s\p{Cc}]+/gu, " ");
  const [, request = "", number = "1"] = /^(.*?)(?: ?#(\d{1,5}))?$/.exec(asked) ?? [];
  const bare = request.replace(/<.*>|\([^)]*\)|[`"'[\]]/g, "");
  const path = steps(bare.replace(/#|->/g, ".")).map((step) => step.trim());
  const draft = request
    ? await new Question(catalog, request, resolve).about(path)
    : overview(catalog);
  return page(draft, request, Number(number));
}

class Question {
  readonly #catalog: Catalog;
  readonly #request: string;
  readonly #computed: ComputedTypes;

  constructor(catalog: Catalog, request: string, resolve: Resolve | undefined) {
    this.#computed = new ComputedTypes(catalog, resolve);
    this.#catalog = catalog;
    this.#request = request;
  }

  async about(path: readonly string[]): Promise<Draft> {
    const name = path.at(-1) ?? "";
    let owners = this.#owners(path.slice(0, -1));
    const found = name ? find(this.#catalog, path) : [];
    // `regex.Match` spells a module's type exactly, and only resembles a member of `Regex`.
    const isQualified =
      found.some((entry) => title(entry) === name) &&
      !owners.some((owner) => owner.name === path.at(-2));
    const hasIt = (owner: Entry) => this.#named(owner, name).length > 0;
    const isConcerned = (owner: Entry) => this.#select(owner, name).length > 0;
    const start = isQualified || owners.some(hasIt) ? undefined : this.#startOf(path);
    if (start) {
      const resolved = await this.#computed.resolve(start.type, start.rest.slice(0, -1));
      if (resolved) owners = [resolved];
      const held =
        !owners.some(isConcerned) && this.#computed.describeHolder(start.type, start.rest);
      if (held) return held;
    }
    const naming = owners.filter(hasIt);
    const having = naming.length > 0 ? naming : owners.filter(isConcerned);
    if (having[0] && !isQualified)
      return having.length > 1
        ? this.#ambiguous(having, `.${name}`)
        : this.#member(having[0], name);

    // `Order.total` means the type Order, and must not match the other types in a file called
    // Order.
    const isAboutOwner = owners.some((owner) => owner.name === path.at(-2));
    const meant = isAboutOwner ? found.filter((entry) => !entry.parent || isType(entry)) : found;
    if (meant.length > 1) return this.#ambiguous(meant, "");
    if (meant[0]) return this.#entry(meant[0]);
    if (owners.length > 0) return this.#missingMember(owners, name);
    const names = this.#catalog.topLevel.flatMap(publicNames);
    const listed =
      path.length === 1 && name.includes("*")
        ? names.filter((each) => matches(each.split(".").at(-1) ?? "", name))
        : [];
    if (listed.length > 0) return nameList(`Names like ${name}`, listed, "More: assist NAME.");
    const namesakes = this.#catalog.named(name).filter(isPublic).slice(0, NEAREST).map(title);
    const sought = path.at(-2) ?? name;
    // Where protoc has also written a `.pyi`, that stands for the module.
    const isUndeclared = this.#catalog
      .named("DESCRIPTOR")
      .some(({ module }) => module.file.endsWith("_pb2.py"));
    return this.#missing(
      unique([...namesakes, ...nearest(sought, names, NEAREST)]),
      "assist, with no symbol",
      isUndeclared
        ? "A _pb2.py makes its classes as it runs, with the names and fields in its .proto. Read that."
        : "",
    );
  }

  /** The last type on a path that syntax leads to, if there is just one, and the steps after it. */
  #startOf(path: readonly string[]): { type: Entry; rest: string[] } | undefined {
    for (let at = path.length - 1; at > 0; at--) {
      const [type, other] = this.#owners(path.slice(0, at));
      // A field's type may be a generic helper, which says nothing without the field's arguments.
      if (
        type &&
        at > 1 &&
        this.#computed.membersOf(type).all.length === 0 &&
        this.#owners(path.slice(0, at - 1)).length > 0
      )
        continue;
      if (type) return other ? undefined : { type, rest: path.slice(at) };
    }
    return undefined;
  }

  /** The types that a path leads to, through the results of members where it must. */
  #owners(path: readonly string[]): Entry[] {
    const name = path.at(-1);
    if (name === undefined) return [];
    const holder = (member: Member, owner: Entry) =>
      isType(member.entry) ||
      member.entry.children ||
      member.declaration.bases ||
      member.declaration.computed
        ? member.entry
        : resultOf(this.#catalog, member, owner);
    const through = this.#owners(path.slice(0, -1)).flatMap((owner) =>
      this.#named(owner, name).flatMap((member) => holder(member, owner) ?? []),
    );
    if (through.length > 0) return unique(through);
    const direct = find(this.#catalog, path).filter((entry) => !entry.parent || isType(entry));
    return unique(direct.flatMap(ownParts).flatMap((member) => holder(member, member.entry) ?? []));
  }

  #named(owner: Entry, name: string): Member[] {
    const { all } = this.#computed.membersOf(owner);
    const exact = all.filter(({ entry }) => entry.name === name);
    return exact.length > 0 ? exact : all.filter(({ entry }) => fold(entry.name) === fold(name));
  }

  /** A method by its name; for a field, all that concerns it. */
  #select(owner: Entry, name: string): Member[] {
    const { all } = this.#computed.membersOf(owner);
    if (name.includes("*"))
      return all.filter(({ entry }) => entry.name && matches(entry.name, name));
    if (name === "constructor") return makersOf(this.#catalog, owner);
    const named = this.#named(owner, name);
    const isCalled = ({ declaration }: Member) => /^(function|constructor)$/.test(declaration.kind);
    if (named.some(isCalled)) return named;
    const related = all.filter((each) => !named.includes(each) && concerns(each.entry.name, name));
    return [...named, ...related];
  }

  #member(owner: Entry, name: string): Draft | Promise<Draft> {
    const members = this.#select(owner, name);
    const first = members[0]?.entry;
    const names = unique(members.map(({ entry }) => entry.name));
    const isNamed = first !== undefined && fold(first.name) === fold(name);
    if (
      first &&
      isNamed &&
      (first.name === name || names.length === 1) &&
      (isType(first) || first.children)
    )
      return this.#type(first);
    const label = labelOf(this.#catalog, owner);
    const subject =
      isNamed && names.length === 1
        ? `${title(owner)}.${first.name}`
        : `Members of ${title(owner)} that match ${name}`;
    const heading = `${subject} in ${owner.module.library}`;
    if (name.includes("*") && names.length > LISTED_SIGNATURES)
      return nameList(heading, names, `Signatures: assist ${label}.NAME.`);
    const { all } = this.#computed.membersOf(owner);
    const related = unique(all.map(({ entry }) => entry.name)).filter(
      (each) => !names.includes(each) && concerns(each, name),
    );
    return {
      heading,
      lines: [
        ...signatureLines(this.#catalog, members, owner),
        related.length > 0 ? `Related: ${list(related, 300)}` : "",
      ],
      hint: typesLine(this.#catalog, members) || `More: assist ${label}`,
    };
  }

  async #type(type: Entry): Promise<Draft> {
    // A class or a constant has its own members to show, and a compiler takes a second or two.
    const isShape = type.parts.every(({ declaration }) =>
      /^(type|interface) /.test(declaration.signature),
    );
    if (isShape) await this.#computed.resolve(type);
    return describeType(this.#catalog, type, this.#computed.membersOf(type));
  }

  #entry(entry: Entry): Draft | Promise<Draft> {
    const parts = ownParts(entry);
    if (isType(entry) || entry.children || parts.some(({ declaration }) => declaration.bases))
      return this.#type(entry);
    if (entry.parent) return this.#member(entry.parent, entry.name);
    return {
      heading: `${title(entry)} in ${entry.module.library}`,
      lines: [
        ...importLines(this.#catalog, entry),
        ...signatureLines(this.#catalog, parts, undefined),
      ],
      hint: typesLine(this.#catalog, parts),
    };
  }

  #ambiguous(entries: readonly Entry[], suffix: string): Draft {
    const lines = entries.map((entry) => {
      const { kind = "", signature: whole = "" } = mainDeclaration(entry) ?? {};
      const signature = whole.length > 100 ? kind : whole.split("\n").at(-1);
      return `${qualifiedName(this.#catalog, entry)}${suffix}: ${signature}`;
    });
    return { heading: `${this.#request} is ambiguous. Ask for one of these:`, lines };
  }

  #missingMember(owners: readonly Entry[], name: string): Draft {
    const prefixes = owners.slice(0, 3).map((owner) => labelOf(this.#catalog, owner));
    const near = owners.slice(0, 3).flatMap((owner, at) => {
      const names = this.#computed.membersOf(owner).all.map(({ entry }) => entry.name);
      return nearest(name, names, NEAREST).map((each) => `${prefixes[at]}.${each}`);
    });
    const outside = unique(owners.flatMap((owner) => this.#computed.membersOf(owner).unknownBases));
    const note =
      outside.length > 0 ? `It may come from ${list(outside, 160)}, outside the library.` : "";
    return this.#missing(near, `assist ${prefixes[0]}`, note);
  }

  #missing(near: readonly string[], index: string, note = ""): Draft {
    const skipped = skippedFiles(this.#catalog);
    const lines = [
      near.length > 0 ? `Nearest: ${list(near, 600)}` : "",
      note,
      skipped.length > 0
        ? `Skipped: ${list(skipped, Math.max(300, bytes(skipped[0] ?? "") + 2))}`
        : "",
    ];
    return {
      heading: `${MISSING}: ${this.#request}`,
      lines,
      hint: `Do not guess. For the index: ${index}.`,
    };
  }
}

/** An entry's title, and those of the types inside it. */
function publicNames(entry: Entry): string[] {
  if (!isPublic(entry)) return [];
  return [
    title(entry),
    ...[...(entry.children?.values() ?? [])]
      .filter((each) => each.parent === entry && isType(each))
      .flatMap(publicNames),
  ];
}

const nameList = (heading: string, names: readonly string[], hint: string): Draft => ({
  heading,
  lines: [unique(names).sort(compare).join(", ")],
  hint,
});
