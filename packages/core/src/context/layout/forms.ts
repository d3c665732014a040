import { memoizeByOwner } from "../../base/cache/memoize.ts";
import { DROPPED, type Form } from "../../history/form.ts";
import { currentStep, type Entry } from "../../history/ledger.ts";
import type { View } from "../../session/view.ts";
import { type Records, writeRecords } from "./records.ts";
import { render } from "./render.ts";

/** By history. A ledger keeps one list for as long as entries are only added to it. */
const answeredPart = memoizeByOwner<{ forms: Form[]; records: Records }>();

/** The form of each entry. Those that have been answered change only with the journal. */
export function formsOf(view: View, entries: readonly Entry[], cut: number) {
  const now = currentStep(entries);
  const formOf = (entry: Entry) =>
    entry.index < cut && entry.item.kind !== "system"
      ? DROPPED
      : render(view, entry, entry.step < now);
  const inputs = [view.revision, view.hiddenBlocks, cut];
  const { forms: answered, records } = answeredPart(entries, inputs, () => {
    const forms = entries.filter(({ step }) => step < now).map(formOf);
    return { forms, records: writeRecords(view, entries.slice(0, forms.length), forms) };
  });
  const fresh = entries.slice(answered.length);
  const forms = answered.concat(fresh.map(formOf));
  for (const { step, index } of fresh) if (step < now) answered.push(forms[index] as Form);
  return { forms, records };
}
