import { type Memoized, memoize } from "../../base/cache/memoize.ts";
import { DROPPED, type Form } from "../../history/form.ts";
import type { Entry } from "../../history/ledger.ts";
import type { View } from "../../session/view.ts";
import { type Records, writeRecords } from "./records.ts";
import { render } from "./render.ts";

/** By history. A ledger keeps one list for as long as entries are only added to it. */
const answeredPart = new WeakMap<readonly Entry[], Memoized<{ forms: Form[]; records: Records }>>();

/** The form of each entry. Those that have been answered change only with the journal. */
export function formsOf(view: View, entries: readonly Entry[], cut: number) {
  const now = entries.at(-1)?.step ?? 0;
  const formOf = (entry: Entry) =>
    entry.index < cut && entry.item.kind !== "system"
      ? DROPPED
      : render(view, entry, entry.step < now);
  const known = memoize(answeredPart.get(entries), [view.revision, view.hiddenBlocks, cut], () => {
    const forms = entries.filter(({ step }) => step < now).map(formOf);
    return { forms, records: writeRecords(view, entries.slice(0, forms.length), forms) };
  });
  answeredPart.set(entries, known);
  const { forms: answered, records } = known.value;
  const fresh = entries.slice(answered.length);
  const forms = answered.concat(fresh.map(formOf));
  for (const { step, index } of fresh) if (step < now) answered.push(forms[index] as Form);
  return { forms, records };
}
