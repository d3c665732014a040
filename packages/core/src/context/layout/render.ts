import { memoize } from "../../base/cache/memoize.ts";
import { applySpans, type Span } from "../../base/text/spans.ts";
import type { Passage } from "../../contract/dialect.ts";
import type { Change } from "../../contract/item.ts";
import { DROPPED, type Entry, type Form, formOf } from "../../history/ledger.ts";
import type { Session } from "../../session/session.ts";
import {
  currentInstructions,
  holdsInstructions,
  learnSource,
  withoutBlocks,
} from "../blocks/blocks.ts";
import { hiddenInRead } from "../blocks/read-lines.ts";
import { consumedText, partOf, shortForm } from "../expiry/placeholder.ts";
import { frameNotes, liveNotes } from "./notes.ts";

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

/**
 * Whether showing such a file loads it. Pi's model loads a skill by reading it, but any other read
 * is only a read: a dependency's AGENTS.md must not become a standing instruction.
 */
export function loadsInstructions(
  { ledger, project }: Session,
  { item }: Entry,
  path: string,
): boolean {
  if (item.kind === "injected") return true;
  const folders = project.name(path).split(/[\\/]/);
  if (folders.at(-1) !== "SKILL.md") return false;
  const isListed = ledger.entries.some(
    (entry) =>
      entry.item.kind === "system" && entry.passages.some((listing) => listing.path === path),
  );
  return isListed || (folders.includes("skills") && !folders.includes("node_modules"));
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
  if (memo.instructs === undefined) {
    const shown = instructionsReadBy(session, entry);
    memo.showsSource = shown !== undefined;
    memo.instructs =
      passages.some((passage) => isInstructions(session, passage)) ||
      (shown !== undefined && loadsInstructions(session, entry, shown));
  }
  const filed = state.filed.get(handle);
  const withheld = state.withheld.get(handle);
  const notes = state.notes.get(entry.key);
  if (!filed && !withheld && !notes && !memo.showsSource && passages.length === 0)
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
  const read = memo.showsSource ? instructionsReadBy(session, entry) : undefined;
  const source = read && !withheld ? session.project.files.read(read) : undefined;
  if (read && source) learnSource(session, read, source);
  const live = liveNotes(session, entry.key);
  const inputs = [filed, withheld, answered, session.hidden, source, ...current, ...live];

  memo.rendered = memoize(memo.rendered, inputs, () => {
    // Thinking is signed, so it goes whole or not at all.
    if (withheld && entry.item.kind === "thinking") return DROPPED;
    const edits = passages.flatMap(({ start, end }, at) => {
      const text = current[at];
      return text === undefined ? [] : [{ start, end, note: withoutBlocks(text, session.hidden) }];
    });
    // A read is whole at first, so that the model can edit the file without dropping a block.
    if (read && (answered || entry.item.kind !== "result"))
      edits.push(...hiddenInRead(session, entry, source ?? ""));
    let change: Change = isGone ? shortForm(entry) : edited(session, entry, edits);
    if (isGone && filed.cause === "consumed") {
      // The host sends a nested AGENTS.md or a skill once, so that outlasts the text around it.
      const loaded = current.flatMap((text, at) =>
        text && passages[at]?.origin === "instructions"
          ? [withoutBlocks(text, session.hidden)]
          : [],
      );
      change = { text: [consumedText(entry), ...loaded].join("\n\n"), bare: true };
    }
    const text = change.text + frameNotes(session, live);
    const isSame =
      text === entry.original.text && change.input === entry.original.input && !change.bare;
    return isSame ? entry.original : formOf(entry.item, { ...change, text });
  });
  return memo.rendered.value;
}

/** An entry that stays, with its edits, less what is withheld or does not fit. */
function edited({ state }: Session, { handle, original }: Entry, edits: readonly Span[]): Change {
  const { spans = [], input } = state.withheld.get(handle) ?? {};
  if (input) return { text: "", input };
  const text = applySpans(original.text, [...spans, ...edits]);
  const keep = state.filed.get(handle)?.keep;
  const isClosed = spans.some(({ start, end }) => start === 0 && end >= original.text.length);
  return {
    ...original,
    text: keep === undefined ? text : partOf(text, keep, handle),
    ...(isClosed && { bare: true }),
  };
}

/** What a passage should say now, before hidden blocks are taken out. `undefined` leaves it. */
function restate(session: Session, { original }: Entry, passage: Passage): string | undefined {
  const { origin, path, start, end } = passage;
  if (origin === "echo") return "";
  if (isInstructions(session, passage))
    return currentInstructions(session, original.text.slice(start, end), passage);
  // The instructions themselves follow the file, and a diff could show a block without its tags.
  const isGarbled = origin === "revision" && original.text.slice(start, end).includes("\0");
  if (origin === "revision" && path && (isGarbled || session.shared.sources.has(path)))
    return `The instructions from ${path} changed. The text given above is current.`;
  return undefined;
}
