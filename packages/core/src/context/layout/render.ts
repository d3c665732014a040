import { memoizeByOwner } from "../../base/cache/memoize.ts";
import { condenseLog } from "../../base/logs/condense-log.ts";
import { groupHits } from "../../base/logs/group-hits.ts";
import { tidyOutput } from "../../base/logs/tidy-output.ts";
import { byteLength, formatBytes } from "../../base/text/bytes.ts";
import { applySpans, type Span } from "../../base/text/spans.ts";
import type { Passage } from "../../contract/dialect.ts";
import type { Change } from "../../contract/item.ts";
import { DROPPED, type Form, formOf } from "../../history/form.ts";
import type { Entry } from "../../history/ledger.ts";
import {
  consumedText,
  DISCARDED,
  discardedText,
  partOf,
  placeholder,
  replaceBulk,
  shortForm,
} from "../../history/placeholder.ts";
import type { Of } from "../../journal/format/events.ts";
import type { View } from "../../session/view.ts";
import {
  currentInstructions,
  instructionsShownBy,
  isInstructions,
  withoutBlocks,
} from "../blocks/instructions.ts";
import { hiddenInRead } from "../blocks/read-lines.ts";
import { callLine, isFolded } from "./call-line.ts";
import { notesAfter } from "./notes.ts";

const lastRendered = memoizeByOwner<Form>();

/** How one entry goes out. `answered` says whether a complete reply has followed it. */
export function render(view: View, entry: Entry, answered: boolean): Form {
  const { own, shared } = view;
  const { handle, passages, item } = entry;
  if (item.kind === "reply") return entry.original;
  if (item.kind === "thinking" && own.filing.shed.has(entry.key)) return DROPPED;
  const filed = own.filing.items.get(handle);
  const tidied = own.filing.tidied.get(handle);
  // After a step back in the history, what left later may be unanswered again.
  const line = answered && isFolded(view, entry) ? callLine(view, entry) : undefined;
  const withheld = own.screening.withheld.get(handle);
  const hasNotes = own.notes.byPlace.has(entry.key);
  const shown = instructionsShownBy(view, entry);
  if (!(filed || tidied || line || withheld || hasNotes || shown || passages.length > 0))
    return entry.original;
  if (filed?.cause === "unpaired") return DROPPED;

  const isGone =
    filed &&
    filed.keep === undefined &&
    (answered || filed.cause === "oversize" || filed.cause === "command");
  const isDiscarded = isGone && filed.cause === "command";
  if (isGone && !line && !hasNotes && !withheld && filed.cause !== "consumed" && !isDiscarded)
    return shortForm(entry);

  const { hiddenBlocks } = view;
  const current = passages.map((passage) => currentText(view, entry, passage));
  const source = shown && !withheld ? shared.blocks.sources.get(shown)?.text : undefined;
  const notes = notesAfter(view, entry.key);
  const inputs = [
    filed,
    tidied,
    line,
    withheld,
    answered,
    hiddenBlocks,
    shown,
    source,
    notes,
    ...current,
  ];

  return lastRendered(entry, inputs, () => {
    // Thinking is signed, so it goes whole or not at all.
    if (withheld && item.kind === "thinking") return DROPPED;
    const edits = passages.flatMap(({ start, end, origin }, at) => {
      const text = current[at];
      return text === undefined
        ? []
        : [{ start, end, origin, note: withoutBlocks(text, hiddenBlocks) }];
    });
    // A read is whole at first, so that the model can edit the file without dropping a block.
    const inRead =
      shown && (answered || item.kind !== "result") ? hiddenInRead(view, entry, source ?? "") : [];
    let change: Change = isGone ? shortForm(entry) : edited(view, entry, [...edits, ...inRead]);
    if (isDiscarded) change = discarded(view, entry);
    // A call's short form keeps its path and the start of its command, which may be excluded by now.
    if (isGone && withheld?.input) {
      const note = placeholder("filed", handle);
      change = { text: "", input: replaceBulk(withheld.input, entry.action?.bulk ?? [], note) };
    }
    const standIn =
      isGone && filed.cause === "consumed"
        ? consumedText(entry)
        : line && `Filed by Cleardesk:\n${line}`;
    if (standIn)
      change = { text: [standIn, ...instructionsWith(view, entry)].join("\n\n"), bare: true };
    const text = change.text + notes;
    const isSame =
      text === entry.original.text && change.input === entry.original.input && !change.bare;
    return isSame ? entry.original : formOf(item, { ...change, text });
  });
}

/** The host sends a nested AGENTS.md or a skill once, so that outlasts the text around it. */
export const instructionsWith = (view: View, entry: Entry): string[] =>
  entry.passages
    .filter(({ origin }) => origin === "instructions")
    .map((passage) => withoutBlocks(currentText(view, entry, passage) ?? "", view.hiddenBlocks))
    .filter(Boolean);

/** The instructions that came with a read were not what the user named, so they stay. */
function discarded(view: View, entry: Entry): Change {
  const { item, action, handle } = entry;
  if (item.kind === "call") {
    const note = placeholder(DISCARDED, handle);
    return { text: "", input: replaceBulk(item.input, action?.bulk ?? [], note) };
  }
  const instructions = action?.kind === "read" ? instructionsWith(view, entry) : [];
  return { text: [discardedText(entry), ...instructions].join("\n\n"), bare: true };
}

/** An entry that stays, with its edits, less what is withheld or does not fit. */
function edited({ own }: View, { handle, original }: Entry, edits: readonly Span[]): Change {
  const { spans = [], input } = own.screening.withheld.get(handle) ?? {};
  if (input) return { text: "", input };
  const whole = applySpans(original.text, [...spans, ...edits]);
  const tidied = own.filing.tidied.get(handle);
  const text = tidied ? tidy(whole, tidied) : whole;
  const keep = own.filing.items.get(handle)?.keep;
  const isAllWithheld = spans.some(({ start, end }) => start === 0 && end >= original.text.length);
  return {
    ...original,
    text: keep === undefined ? text : partOf(text, keep, handle),
    ...(isAllWithheld && { bare: true }),
  };
}

function tidy(output: string, { handle, as, keep }: Of<"tidied">): string {
  if (as === "hits") return groupHits(output);
  if (keep === undefined) return tidyOutput(output);
  const size = formatBytes(byteLength(output));
  return `${condenseLog(output, keep)}\n${placeholder(`cut to what matters: all ${size} are filed`, handle)}`;
}

/** What a passage should say now, before hidden blocks are taken out. `undefined` leaves it. */
function currentText(
  view: View,
  { original, handle }: Entry,
  passage: Passage,
): string | undefined {
  const { origin, path, start, end } = passage;
  const withheld = view.own.screening.withheld.get(handle);
  if (withheld?.spans.some((span) => span.start <= start && span.end >= end)) return undefined;
  if (origin === "echo") return "";
  if (isInstructions(view, passage))
    return currentInstructions(view, original.text.slice(start, end), passage);
  // The instructions themselves follow the file, and a diff could show a block without its tags.
  const isGarbled = origin === "revision" && original.text.slice(start, end).includes("\0");
  if (origin === "revision" && path && (isGarbled || view.shared.blocks.sources.has(path)))
    return `The instructions from ${path} changed. The text given above is current.`;
  return undefined;
}
