import { clip, unique } from "../base/text.ts";
import type { Catalog } from "../catalog/catalog.ts";
import { blockOf, type Entry, outermost, title } from "../catalog/entry.ts";
import { labelOf } from "../catalog/find.ts";
import type { Member } from "../catalog/members.ts";
import { list } from "./pages.ts";

/** Types are looked up for this many signatures: more than a page holds. */
const TYPED_SIGNATURES = 40;

/** Each signature with its documentation, under the name of the type or block that it is from. */
export function signatureLines(members: readonly Member[], owner: Entry | undefined): string[] {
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
    const from = blockOf(member) || (inherited ? clip(holder?.signature ?? "", 200) : "");
    if (said.has(from + signature)) continue;
    if (from !== origin) lines.push(`In ${from || (owner && title(owner))}:`);
    origin = from;
    lines.push(doc && !said.has(doc) ? `${signature}\n  ${doc}` : signature);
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

export function importLines(entry: Entry): string[] {
  const top = outermost(entry);
  const [route, ...others] = top.routes ?? [];
  if (!route) return ["Cannot be imported: public signatures hand it out."];
  const { language, id, declared } = route.module;
  const aliases = unique(others.map(({ name }) => name)).filter((name) => name !== route.name);
  return [
    language.importLine(id, route.name, top.name, declared),
    aliases.length > 0 ? `Also exported as ${list(aliases, 100)}.` : "",
  ];
}
