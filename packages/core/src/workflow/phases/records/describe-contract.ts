import { type Contract, PLAN_FIELDS } from "../../../config/phases.ts";

/** Fields that guards read, with what each one lists. */
export const LISTS = new Map<string, string>([
  [PLAN_FIELDS.allow, "globs"],
  [PLAN_FIELDS.deny, "globs"],
  [PLAN_FIELDS.dependencies, "packages or manifest paths"],
]);

export const alternatives = (values: readonly string[]): string =>
  values.map((value) => `"${value}"`).join(" or ");

/** Tells the model what to write, so that no block has to repeat the contract. */
export function describeContract({ file, sections }: Contract): string {
  if (sections.length === 0) return `Write the Markdown file ${file}.`;
  const lines = sections.flatMap(({ heading, fields, defines, covers }) => [
    `## ${heading}`,
    ...Object.entries(fields).map(([label, allowed]) => {
      const list = LISTS.has(label) && `${LISTS.get(label)}, each in backticks, or none`;
      return `- ${label}: <${allowed.join(" | ") || list || "text"}>`;
    }),
    ...(defines ? [`- ${defines}-1: <one item for each, numbered on>`] : []),
    ...covers.map((prefix) => `<mention every ${prefix}-n id>`),
  ]);
  return [`Write ${file} with these sections, none of them empty:`, ...lines].join("\n");
}
