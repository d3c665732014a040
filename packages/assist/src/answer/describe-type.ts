import { bytes, unique } from "../base/text.ts";
import type { Catalog } from "../catalog/catalog.ts";
import { blockOf, type Entry, isPublic, isType, title } from "../catalog/entry.ts";
import { labelOf } from "../catalog/find.ts";
import { asHeld, sourcesOf } from "../catalog/holders.ts";
import { type Member, type Members, membersOf, ownParts, resultOf } from "../catalog/members.ts";
import { fold } from "../catalog/names.ts";
import { importLines, typesLine } from "./describe-members.ts";
import { groupNames } from "./group-names.ts";
import { ANSWER_BYTES, type Draft, list } from "./pages.ts";

const MAKERS_SHOWN = 4;
const MAKER_BYTES = 600;
const MANY_NAMES = 200;
const FIELD_BYTES = 900;
const STATIC = /\bstatic |@(static|class)method\n|\bfn [^(]*\((?![^,)]*\bself\b)/;

/** How to import and construct a type, and an index of its members. */
export function describeType(catalog: Catalog, type: Entry, members: Members): Draft {
  const label = labelOf(catalog, type);
  const { all, unknownBases, isPartial, resolvesTo } = members;
  const own = ownParts(type).filter(({ declaration }) => declaration.kind !== "extension");
  const ofKind = (kind: string) => all.filter(({ declaration }) => declaration.kind === kind);
  const makers = unique(makersOf(catalog, type).map(withBlock));
  // A signature that is cut would be invalid, so a long one is left out, to be asked for by name.
  const shown = makers.filter((each) => bytes(each) <= MAKER_BYTES).slice(0, MAKERS_SHOWN);
  const isCut = shown.length < makers.length;
  const fields = ofKind("field");
  const plain = unique(
    fields.map((each) => (isInCompanion(each) ? withBlock(each) : each.declaration.signature)),
  );
  const docs = new Map(fields.map(({ declaration }) => [declaration.signature, declaration.doc]));
  const documented = plain.map((line) => (docs.get(line) ? `${line}\n  ${docs.get(line)}` : line));
  const fieldLines = [documented, plain].find((lines) => bytes(lines.join("\n  ")) <= FIELD_BYTES);

  const top = [
    ...importLines(catalog, type),
    ...signatures(own),
    resolvesTo ? `Resolves to: ${resolvesTo}` : "",
    own.find(({ declaration }) => declaration.doc)?.declaration.doc ?? "",
    ...block("Construct:", shown),
    isCut ? `  All ${makers.length} ways to construct it: assist ${label}.constructor` : "",
    ...block("Operators:", signatures(ofKind("operator"))),
    ...block("Fields:", fieldLines ?? []),
  ];
  const bottom = [
    unknownBases.length
      ? `Not listed: members from ${list(unknownBases, 160)} (outside the library).`
      : "",
    all.length === 0
      ? typesLine(catalog, isPartial ? sourcesOf(catalog, asHeld(type)) : own, type)
      : "",
  ];
  const heading = `${title(type)} in ${type.module.library}`;
  const hint = all.length
    ? `Signatures: assist ${label}.NAME (a member, a field, or a pattern with *).`
    : "";
  const room = ANSWER_BYTES - bytes([heading, ...top, ...bottom, hint].join("\n"));
  const indexed = all.filter(({ declaration: { kind } }) =>
    kind === "field" ? !fieldLines : kind === "function" || kind === "type",
  );
  return { heading, lines: [...top, ...index(type, indexed, room), ...bottom], hint };
}

/** Constructors, also those of a constant that shares the type's name, and then factories. */
export function makersOf(catalog: Catalog, type: Entry): Member[] {
  const { all } = membersOf(catalog, type);
  const ofValue = ownParts(type).flatMap((part) => {
    const made = resultOf(catalog, part, type);
    return made && made !== type && isType(type) ? membersOf(catalog, made).all : [];
  });
  const constructors = [...all, ...ofValue].filter(
    ({ declaration }) => declaration.kind === "constructor",
  );
  return [...constructors, ...factories(catalog, type, all)];
}

const isInCompanion = (member: Member) => /\bcompanion object\b/.test(blockOf(member));

/** A trait's function can be called only where the trait is in scope. */
const withBlock = (member: Member) =>
  (member.holder?.bases && blockOf(member)) || isInCompanion(member)
    ? `${blockOf(member)}: ${member.declaration.signature}`
    : member.declaration.signature;

/** Static members and free functions that yield the type. */
function factories(catalog: Catalog, type: Entry, members: readonly Member[]): Member[] {
  const yields = (member: Member) => {
    const { returns, kind, signature } = member.declaration;
    if (!returns || (kind !== "function" && member.entry.parent)) return false;
    if (/^Self$|Builder$/.test(returns) && member.entry.parent) return true;
    if (/^(\w+::)*(Result|Option|Promise)$/.test(returns))
      return [type.name, "Self"].some((name) => signature.includes(`${returns}<${name}`));
    return returns.endsWith(type.name) && catalog.resolve(returns, member, member.entry) === type;
  };
  // protoc's `order { … }` in Kotlin makes an `Order` of Java's.
  const builders = catalog
    .named(type.name)
    .filter(({ parent, module }) => !parent && module.id === type.module.id);
  const free = type.parent ? [] : unique([...type.module.entries.values(), ...builders]);
  const isExtension = ({ name, module }: Entry) =>
    module.language.importsExtensions && type.children?.has(name);
  return [
    ...members.filter(
      (member) =>
        (STATIC.test(member.declaration.signature) || isInCompanion(member)) && yields(member),
    ),
    ...free
      .filter((entry) => !isType(entry) && isPublic(entry) && !isExtension(entry))
      .flatMap(ownParts)
      .filter(yields),
  ].sort((a, b) => rank(a, type) - rank(b, type));
}

function rank(member: Member, type: Entry): number {
  if (fold(member.entry.name) === fold(type.name)) return 0;
  if (member.holder?.bases && blockOf(member)) return 2;
  return /^(new|create|of$|builder)/i.test(member.entry.name) ? 0 : 1;
}

/** Plain names by origin while they fit, and patterns when they do not. */
function index(type: Entry, members: readonly Member[], room: number): string[] {
  const names = (some: readonly Member[]) => unique(some.map(({ entry }) => entry.name));
  const origins = unique(members.map(({ entry }) => entry.parent));
  const plain = origins.map((origin) => {
    const from = origin === type || !origin ? "Members" : `From ${title(origin)}`;
    return `${from}: ${names(members.filter(({ entry }) => entry.parent === origin)).join(", ")}`;
  });
  if (bytes(plain.join("\n")) < room) return plain;

  const { patterns, rest } = groupNames(names(members));
  const uses = [...patterns.values()].flat();
  const subjects = unique(uses);
  // Where subjects do not recur, patterns would only make the names harder to read.
  if (uses.length <= subjects.length * 1.5 && uses.length < MANY_NAMES) return plain;
  const counted = [...patterns].map(([pattern, each]) => `${pattern} (${each.length})`);
  const lines = [`Member patterns: ${counted.join(", ")}`];
  if (rest.length > 0) lines.push(`Other members: ${rest.join(", ")}`);
  const left = Math.max(200, room - bytes(lines.join("\n")) - 40);
  return lines.toSpliced(1, 0, `* stands for: ${list(subjects, left)}`);
}

const signatures = (members: readonly Member[]) =>
  unique(members.map(({ declaration }) => declaration.signature));

const block = (heading: string, lines: readonly string[]) =>
  lines.length > 0 ? [heading, ...lines.map((line) => `  ${line.replaceAll("\n", "\n  ")}`)] : [];
