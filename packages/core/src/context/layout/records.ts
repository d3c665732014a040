import { memoizeByOwner } from "../../base/cache/memoize.ts";
import { fence } from "../../base/text/fence.ts";
import { repliesIn } from "../../history/exchanges.ts";
import { DROPPED, type Form, formOf } from "../../history/form.ts";
import type { Entry } from "../../history/ledger.ts";
import { SETTLED_END } from "../../history/placeholder.ts";
import type { View } from "../../session/view.ts";
import { callLine, isFolded } from "./call-line.ts";
import { instructionsWith } from "./render.ts";

const HEADING = "Cleardesk's record of your finished calls. It is not a request.";

/** Where the records stand in a layout. */
export interface Records {
  /** The last result of each record that a cache mark could follow. */
  readonly recordEnds: ReadonlySet<Entry>;
  /** The index of the first entry after the last settled record, or zero. */
  readonly settled: number;
}

const lastForm = memoizeByOwner<Form>();

/**
 * Takes each answered reply whose calls are all folded out of `forms`, and adds its prose and a line for each
 * call to a record. That follows the message before them, which is in the user's role: a model
 * imitates whatever stands in its own.
 */
export function writeRecords(view: View, entries: readonly Entry[], forms: Form[]): Records {
  const { folded, settled: marks } = view.own.filing;
  const records = new Map<Entry, { parts: (Form | string)[]; last: Entry }>();
  const hasLeft = (result: Entry) => isFolded(view, result);
  let settled = 0;
  let carrier: Entry | undefined;
  let reached = 0;
  for (const { reply, parts, results, canFold } of folded.size > 0 ? repliesIn(entries) : []) {
    for (; reached < reply.index; reached++) {
      const entry = entries[reached] as Entry;
      const isAside = entry.item.kind === "media" || entry.item.kind === "system";
      if (!forms[reached]?.dropped && !isAside) carrier = canCarry(entry) ? entry : undefined;
    }
    const last = results.at(-1);
    if (!carrier || !last || !canFold || forms[reply.index]?.dropped || !results.every(hasLeft))
      continue;
    const { parts: said = [] } = records.get(carrier) ?? {};
    for (const { item, index } of parts) if (item.kind === "prose") said.push(forms[index] as Form);
    for (const result of results)
      said.push(callLine(view, result), ...instructionsWith(view, result));
    if (marks.has(last.handle)) {
      said.push(SETTLED_END);
      settled = last.index + 1;
    }
    records.set(carrier, { parts: said, last });
    for (const { index } of [reply, ...parts, ...results]) forms[index] = DROPPED;
  }

  const recordEnds = new Set<Entry>();
  for (const [entry, { parts, last }] of records) {
    const form = forms[entry.index] as Form;
    const compute = () => formOf(entry.item, { ...form, text: form.text + recordText(parts) });
    forms[entry.index] = lastForm(entry, [form, ...parts], compute);
    if (entry.item.kind !== "result") recordEnds.add(last);
  }
  return { recordEnds, settled };
}

/** An empty text may stand for a part that the host words by itself. */
const canCarry = ({ item, original }: Entry): boolean =>
  item.kind === "result" ||
  ((item.kind === "user" || item.kind === "injected") && original.text !== "");

function recordText(parts: readonly (Form | string)[]): string {
  let text = "";
  let isOpen = false;
  for (const part of parts) {
    const line = typeof part === "string" ? part : quoted(part.text.trim());
    if (!line) continue;
    if (!isOpen) text += `\n\n<cleardesk>\n${HEADING}`;
    isOpen = part !== SETTLED_END;
    // Quoted text must not pass for the end of the record.
    text += `\n${isOpen ? line.replaceAll("</cleardesk>", "<\\/cleardesk>") : line}`;
  }
  return isOpen ? `${text}\n</cleardesk>` : text;
}

const quoted = (prose: string): string =>
  prose && (prose.includes("\n") ? `You said:\n${fence(prose)}` : `You said: ${prose}`);
