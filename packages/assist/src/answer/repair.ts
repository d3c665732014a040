import { stripVTControlCharacters } from "node:util";
import { bytes, clip, unique } from "../base/text.ts";
import type { Catalog } from "../catalog/catalog.ts";
import { blockOf, isType, steps, title } from "../catalog/entry.ts";
import { find, labelOf } from "../catalog/find.ts";
import { membersOf } from "../catalog/members.ts";
import { nearest } from "../catalog/names.ts";
import { LANGUAGES } from "../languages/all.ts";
import type { Language } from "../outline/language.ts";

import { ANSWER_BYTES } from "./pages.ts";

const MAX_COMPLAINTS = 50;
const NEAREST_NAMES = 3;
const SIGNATURE_BYTES = 350;
const MAX_SIGNATURES = 5;

/** A tool's report that a type lacks a member. */
export interface Complaint {
  readonly language: Language;
  readonly type: string;
  readonly member: string;
}

export function complaintsIn(output: string): Complaint[] {
  const text = stripVTControlCharacters(output);
  const found = new Map<string, Complaint>();
  for (const language of LANGUAGES)
    for (const pattern of language.diagnostics)
      for (const { groups: { type = "", member = "" } = {} } of text.matchAll(pattern))
        if (found.size < MAX_COMPLAINTS)
          found.set(`${language.name} ${type} ${member}`, { language, type, member });
  return [...found.values()];
}

/** The nearest real signatures for each complaint about a library's type, as far as they fit. */
export function repair(catalog: Catalog, complaints: readonly Complaint[]): string | undefined {
  let advice = "";
  for (const section of unique(complaints.flatMap((each) => adviseOn(catalog, each)))) {
    const longer = advice ? `${advice}\n${section}` : clip(section, ANSWER_BYTES);
    if (bytes(longer) <= ANSWER_BYTES) advice = longer;
  }
  return advice || undefined;
}

function adviseOn(catalog: Catalog, { language, type, member }: Complaint): string[] {
  const path = steps(type.replace(/(?<=\w)\$(?=\w)/g, "."));
  const name = path.at(-1) ?? "";
  // A compiler spells names exactly, so a mere likeness is some other type.
  const owners = find(catalog, path, language).filter(
    (entry) =>
      isType(entry) && (entry.name === name || entry.routes?.some((to) => to.name === name)),
  );
  return owners.flatMap((owner) => {
    const members = membersOf(catalog, owner).all.filter(
      ({ declaration }) => declaration.kind !== "constructor",
    );
    const names = nearest(
      member,
      members.map(({ entry }) => entry.name),
      NEAREST_NAMES,
    );
    const near = names.flatMap((each) => members.filter(({ entry }) => entry.name === each));
    if (near.length === 0) return [];
    const lines = unique(
      near.map((each) => {
        // A member that exists is unknown when its trait is not in scope.
        const block = names[0] === member ? blockOf(each) : "";
        const { name, signature } = each.declaration;
        const shown =
          bytes(signature) <= SIGNATURE_BYTES ? signature.replaceAll("\n", "\n  ") : name;
        return `  ${block && `${block}: `}${shown}`;
      }),
    );
    const heading = `Nearest to ${member} in ${title(owner)} (more: assist ${labelOf(catalog, owner)}):`;
    return [heading, ...lines.slice(0, MAX_SIGNATURES)].join("\n");
  });
}
