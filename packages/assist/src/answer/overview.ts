import { compare, unique } from "../base/text.ts";
import type { Catalog } from "../catalog/catalog.ts";
import { type Entry, isPublic, isType, title } from "../catalog/entry.ts";
import { membersOf } from "../catalog/members.ts";
import { type Draft, list } from "./pages.ts";

const INDEX_BYTES = 1400;
const MIN_SHARE = 150;

/** The libraries, each with its largest types. */
export function overview(catalog: Catalog): Draft {
  const { libraries } = catalog;
  if (libraries.length === 0) return { heading: "No excluded library has Assist.", lines: [] };
  const share = Math.max(MIN_SHARE, INDEX_BYTES / libraries.length - 80);
  const lines = libraries.flatMap(({ name, files }) => {
    const entries = catalog.topLevel.filter(
      (each) => each.module.library === name && isPublic(each),
    );
    const languages = unique(files.map(({ language }) => language.name)).join(", ");
    const types = ranked(catalog, entries.filter(isType));
    const values = ranked(
      catalog,
      entries.filter((entry) => !isType(entry)),
    );
    const typeList = list(types, share * (values.length > 0 ? 0.7 : 1));
    return [
      `${name} (${languages || "no source in a supported language"})`,
      types.length > 0 ? `  Types: ${typeList}` : "",
      values.length > 0 ? `  Functions and values: ${list(values, share - typeList.length)}` : "",
    ];
  });
  const skipped = skippedFiles(catalog).map((each) => `Skipped ${each}`);
  return {
    heading: "Excluded libraries",
    lines: [...lines, ...skipped],
    hint: "More: assist TYPE, assist TYPE.MEMBER, or a pattern with * for names.",
  };
}

export const skippedFiles = ({ libraries }: Catalog): string[] =>
  libraries.flatMap(({ name, files }) =>
    files.flatMap(({ path, outline }) =>
      outline.problem ? `${name}/${path} (${outline.problem})` : [],
    ),
  );

/** What does most comes first: methods count for more than fields. */
function ranked(catalog: Catalog, entries: readonly Entry[]): string[] {
  const weight = (entry: Entry) =>
    membersOf(catalog, entry).all.reduce(
      (sum, { declaration }) => sum + (declaration.kind === "function" ? 3 : 1),
      0,
    );
  const weighed = entries.map((entry) => ({ name: title(entry), weight: weight(entry) }));
  return unique(
    weighed.sort((a, b) => b.weight - a.weight || compare(a.name, b.name)).map(({ name }) => name),
  );
}
