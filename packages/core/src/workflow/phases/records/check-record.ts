import { clip } from "../../../base/text/bytes.ts";
import { type Contract, PLAN_FIELDS, type SectionContract } from "../../../config/phases.ts";
import { alternatives, LISTS } from "./describe-contract.ts";
import { type Field, findFields, type Section, sameWords } from "./parse-record.ts";

export interface StageRecord {
  readonly contract: Contract;
  readonly sections: readonly Section[];
}

type Report = (line: number, message: string) => void;

const ID = /(?<![\w-])([A-Z]{1,12})-\d{1,9}\b/g;
const MOST_WILDCARDS = 4;

/** Findings as `file:line: cause. Fix.` Ids may come from the record itself or from `upstream`. */
export function checkRecord(record: StageRecord, upstream: readonly StageRecord[]): string[] {
  const findings: [number, string][] = [];
  const report: Report = (line, message) => findings.push([line, message]);
  const defined = new Map<string, { file: string; ids: Set<string> }>();
  for (const each of [...upstream, record])
    for (const { heading, defines } of each.contract.sections) {
      const [section] = sectionsNamed(each, heading);
      if (!defines || !section) continue;
      const ids = definitions(section, defines, each === record ? report : () => {});
      defined.set(defines, { file: each.contract.file, ids });
    }
  for (const wanted of record.contract.sections) {
    const title = `"## ${wanted.heading}"`;
    const [section, twin] = sectionsNamed(record, wanted.heading);
    if (twin) report(twin.line, `${title} appears twice. Merge the two.`);
    if (!section) report(1, `${title} is missing. Add it as a level-two heading.`);
    else if (section.paragraphs.length === 0 && !section.hasCode)
      report(section.line, `${title} is empty. Fill it in, or write "None".`);
    if (!section) continue;
    checkFields(section, wanted, report);
    const present = new Set(mentions(section).map(({ id }) => id));
    for (const prefix of wanted.covers) {
      const { file, ids = [] } = defined.get(prefix) ?? {};
      for (const id of ids)
        if (!present.has(id))
          report(section.line, `${title} does not cover ${id} of ${file}. Add an item for it.`);
    }
  }
  for (const { id, prefix, line } of record.sections.flatMap(mentions)) {
    const source = defined.get(prefix);
    if (source && !source.ids.has(id))
      report(line, `${id} is not defined in ${source.file}. Use an id that is.`);
  }
  return findings
    .sort(([a], [b]) => a - b)
    .map(([line, message]) => `${record.contract.file}:${line}: ${message}`);
}

/** The backticked entries of one of a plan's fields. Only contracted sections count. */
export function planList(plan: StageRecord, label: string): string[] {
  return plan.contract.sections
    .flatMap(({ heading }) => sectionsNamed(plan, heading))
    .flatMap((section) => findFields(section, label))
    .flatMap(({ code }) => code)
    .filter(Boolean);
}

const sectionsNamed = ({ sections }: StageRecord, name: string) =>
  sections.filter(({ heading }) => sameWords(heading, name));

function mentions({ paragraphs }: Section) {
  return paragraphs.flatMap(({ text, line }) =>
    text
      .split("\n")
      .flatMap((row, below) =>
        [...row.matchAll(ID)].map(([id, prefix = ""]) => ({ id, prefix, line: line + below })),
      ),
  );
}

function definitions(section: Section, prefix: string, report: Report): Set<string> {
  const ids = new Set<string>();
  for (const { text, line, leads } of section.paragraphs) {
    const [match] = leads ? text.matchAll(ID) : [];
    if (match?.index !== 0 || match[1] !== prefix) continue;
    if (ids.has(match[0])) report(line, `${match[0]} is defined twice. Renumber one.`);
    ids.add(match[0]);
  }
  if (ids.size === 0)
    report(section.line, `No ${prefix} id is defined. Start each list item like "- ${prefix}-1:".`);
  return ids;
}

function checkFields(section: Section, { fields }: SectionContract, report: Report): void {
  for (const [label, allowed] of Object.entries(fields)) {
    const [field, twin] = findFields(section, label);
    if (twin) report(twin.line, `"${label}" appears twice. Keep one.`);
    const problem = field
      ? valueProblem(label, field, allowed)
      : `is missing. Add "- ${label}: ${allowed.join(" | ") || "…"}" to this section.`;
    if (problem) report((field ?? section).line, `"${label}" ${problem}`);
  }
}

function valueProblem(label: string, { value, code }: Field, allowed: string[]) {
  const is = (word: string) => sameWords(word, value) || sameWords(`${word}.`, value);
  if (value === "") return "has no value. Give it one.";
  if (allowed.length > 0 && !allowed.some(is))
    return `is ${JSON.stringify(clip(value, 60))}. It must be ${alternatives(allowed)}.`;
  if (allowed.length === 0 && LISTS.has(label) && code.length === 0 && !is("none"))
    return 'lists nothing. Put each entry in backticks, or write "none".';
  const isGlobs = label === PLAN_FIELDS.allow || label === PLAN_FIELDS.deny;
  if (isGlobs && code.some(isIntricate))
    return `has a glob of over ${MOST_WILDCARDS} wildcards or 300 characters. Use simpler ones.`;
}

/** Each wildcard multiplies the time that a failing match takes, and the model writes these. */
const isIntricate = (glob: string) =>
  glob.length > 300 || (glob.match(/\*+|\{/g)?.length ?? 0) > MOST_WILDCARDS;
