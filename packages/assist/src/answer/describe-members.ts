import { unique } from "../base/text.ts";
import type { Catalog } from "../catalog/catalog.ts";
import { blockOf, type Entry, outermost, type Route, title } from "../catalog/entry.ts";
import { labelOf } from "../catalog/find.ts";
import type { Member } from "../catalog/members.ts";
import type { Declaration } from "../outline/outline.ts";
import { list } from "./pages.ts";

/** Types are looked up for this many signatures: more than a page holds. */
const TYPED_SIGNATURES = 40;
const MAX_ROUTES = 8;

/** Each signature with its documentation, under the name of the type or block that it is from. */
export function signatureLines(
  catalog: Catalog,
  members: readonly Member[],
  owner: Entry | undefined,
): string[] {
  const lines: string[] = [];
  const said = new Set<string>();
  let origin = "";
  for (const member of members) {
    const {
      declaration: { signature, doc },
      entry,
      holder,
    } = member;
    const inherited = entry.parent && entry.parent !== owner;
    const from = blockOf(member) || (inherited && entry.parent ? headOf(entry.parent, holder) : "");
    if (said.has(from + signature)) continue;
    if (from !== origin) lines.push(`In ${from || (owner && title(owner))}:`);
    origin = from;
    lines.push(doc && !said.has(doc) ? `${signature}\n  ${doc}` : signature);
    const needs = extensionImport(catalog, member);
    if (needs && !said.has(needs)) lines.push(`  Needs: ${needs}`);
    said.add(needs);
    said.add(from + signature).add(doc ?? "");
  }
  return lines;
}

/** The types to ask about next, so that a chain of calls can be followed. */
export function typesLine(catalog: Catalog, members: readonly Member[], self?: Entry): string {
  const types = members
    .slice(0, TYPED_SIGNATURES)
    .flatMap((each) => catalog.typesIn(each, each.entry));
  const names = unique(types)
    .filter((type) => type !== self)
    .map((type) => labelOf(catalog, type));
  return names.length > 0 ? `Types to ask about: ${list(names, 300)}` : "";
}

const headOf = (type: Entry, holder: Declaration | undefined) =>
  holder && holder.signature.length <= 200 ? holder.signature : title(type);

/** A type's own import does not bring in what an extension adds to it. */
function extensionImport(catalog: Catalog, { holder, module, entry }: Member): string {
  const { language } = module;
  if (holder?.kind !== "extension" || !language.importsExtensions) return "";
  // A function of that name in its module is the extension itself, which is imported by name.
  const route = module.entries.get(entry.name)?.routes?.[0];
  if (route) return importLine(catalog, [route], entry);
  const isElsewhere = module !== entry.module && !module.closed;
  return isElsewhere ? importLine(catalog, [{ module, name: entry.name, breadth: 0 }], entry) : "";
}

function importLine(catalog: Catalog, given: readonly [Route, ...Route[]], entry: Entry): string {
  const read = catalog.reader();
  const describe = (route: Route) => {
    const { id, file, library, declared } = route.module;
    const isTypeOnly = catalog.isTypeOnly(route);
    return { module: id, name: route.name, file, library, declared, read, isTypeOnly };
  };
  const signatures = entry.parts.map(({ declaration }) => declaration.signature);
  const isType = signatures.every((each) => /^(interface|type) /.test(each));
  const all = given.slice(0, MAX_ROUTES).map(describe);
  const usable = all.filter(({ isTypeOnly }) => isType || !isTypeOnly);
  const routes = (usable.length > 0 ? usable : all).map((route) => ({
    ...route,
    isTypeOnly: isType || route.isTypeOnly,
  }));
  const best = routes[0] ?? describe(given[0]);
  return given[0].module.language.importLine({ ...best, local: entry.name, routes });
}

export function importLines(catalog: Catalog, entry: Entry): string[] {
  const top = outermost(entry);
  const [route, ...others] = top.routes ?? [];
  if (!route) return ["Cannot be imported: public signatures hand it out."];
  const aliases = unique(others.map(({ name }) => name)).filter((name) => name !== route.name);
  return [
    importLine(catalog, [route, ...others.filter(({ name }) => name === route.name)], top),
    aliases.length > 0 ? `Also exported as ${list(aliases, 100)}.` : "",
  ];
}
