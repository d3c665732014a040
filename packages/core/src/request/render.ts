import { consumedText, partOf, shortForm } from "../expiry/placeholder.ts";
import {
  currentInstructions,
  holdsInstructions,
  learnSource,
  withoutBlocks,
} from "../lifecycle/blocks.ts";
import { hiddenInRead } from "../lifecycle/read-lines.ts";
import type { Session } from "../session/session.ts";
import { memoize } from "../text/memoize.ts";
import { applySpans, type Span } from "../text/spans.ts";
import type { Passage } from "./dialect.ts";
import type { Change } from "./item.ts";
import { DROPPED, type Entry, type Form, formOf } from "./ledger.ts";

/** The file that an entry reads or attaches whole, if blocks count in it. */
export function instructionsReadBy(
  session: Session,
  { item, action, failed }: Entry,
): string | undefined {
  const read =
    item.kind === "result" && action?.kind === "read" && !failed ? action.paths[0] : undefined;
  const path = item.kind === "injected" ? item.path : read;
  return path !== undefined && holdsInstructions(session, path) ? path : undefined;
}

export const isInstructions = (session: Session, { origin, path }: Passage): boolean =>
  origin === "instructions" ||
  (origin === "unknown" && path !== undefined && holdsInstructions(session, path));

/**
 * How one entry goes out, given the journal. It decides nothing, so the same history gives the
 * same bytes. `answered` says whether a complete reply has followed the entry.
 */
export function render(session: Session, entry: Entry, answered: boolean): Form {
  const { state } = session;
  const { handle, memo, passages } = entry;
  memo.instructs ??=
    passages.some((passage) => isInstructions(session, passage)) ||
    Boolean(instructionsReadBy(session, entry));
  const filed = state.filed.get(handle);
  const withheld = state.withheld.get(handle);
  const notes = state.notes.get(entry.key);
  if (!filed && !withheld && !notes && !memo.instructs && passages.length === 0)
    return entry.original;
  if (filed?.cause === "unpaired") return DROPPED;

  // After a step back in the history, what was filed later may be unanswered again.
  const isGone =
    filed &&
    filed.keep === undefined &&
    (answered || filed.cause === "oversize" || filed.cause === "command");
  if (isGone && !notes && filed.cause !== "consumed") return shortForm(entry);

  const isOpen = ({ start, end }: Passage) =>
    !withheld?.spans.some((span) => span.start <= start && span.end >= end);
  const current = passages.map((passage) =>
    isOpen(passage) ? restate(session, entry, passage) : undefined,
  );
  const read = memo.instructs ? instructionsReadBy(session, entry) : undefined;
  const source = read && !withheld ? session.project.files.read(read) : undefined;
  if (read && source) learnSource(session, read, source);
  const live = notes?.filter(
    ({ id, path }) => !session.hidden.has(id) && !(path && session.exclusions.over(path)),
  );
  const inputs = [filed, withheld, answered, session.hidden, source, ...current, ...(live ?? [])];

  memo.rendered = memoize(memo.rendered, inputs, () => {
    let change: Change;
    if (isGone)
      change =
        filed.cause === "consumed" ? { text: consumedText(entry), bare: true } : shortForm(entry);
    else if (withheld?.input) change = { text: "", input: withheld.input };
    else {
      const spans: Span[] = [...(withheld?.spans ?? [])];
      for (const [at, { start, end }] of passages.entries()) {
        const text = current[at];
        if (text !== undefined)
          spans.push({ start, end, note: withoutBlocks(text, session.hidden) });
      }
      // Whole at first, so that the model can edit the file without dropping a block.
      if (read && (answered || entry.item.kind !== "result"))
        spans.push(...hiddenInRead(session, entry, source ?? ""));
      const text = applySpans(entry.original.text, spans);
      change = {
        ...entry.original,
        text: filed?.keep === undefined ? text : partOf(text, filed.keep, handle),
      };
      if (
        withheld?.spans.some(({ start, end }) => start === 0 && end >= entry.original.text.length)
      )
        change = { ...change, bare: true };
    }
    const added = (live ?? []).map(
      ({ text }) => `\n\n<cleardesk>\n${withoutBlocks(text, session.hidden)}\n</cleardesk>`,
    );
    const text = change.text + added.join("");
    if (withheld && entry.item.kind === "thinking") return DROPPED;
    const isSame =
      text === entry.original.text && change.input === entry.original.input && !change.bare;
    return isSame ? entry.original : formOf(entry.item, { ...change, text });
  });
  return memo.rendered.value;
}

/** What a passage should say now, before hidden blocks are taken out. `undefined` leaves it. */
function restate(session: Session, { original }: Entry, passage: Passage): string | undefined {
  const { origin, path, start, end } = passage;
  if (origin === "echo") return "";
  if (isInstructions(session, passage))
    return currentInstructions(session, original.text.slice(start, end), passage);
  // The instructions themselves follow the file, and a diff could show a block without its tags.
  if (origin === "revision" && path && session.shared.sources.has(path))
    return `The instructions from ${path} changed. The text given above is current.`;
  return undefined;
}
