import { condenseLog } from "../../base/logs/condense-log.ts";
import { clip } from "../../base/text/bytes.ts";
import { digest } from "../../base/text/digest.ts";
import { applySpans } from "../../base/text/spans.ts";
import { isRefusal } from "../../guard/refuse.ts";
import { changesFiles } from "../../history/action.ts";
import { hasFailed, purposeOf, wasDeclined } from "../../history/commands.ts";
import type { Entry } from "../../history/ledger.ts";
import { consumedText } from "../../history/placeholder.ts";
import type { Fact, Receipt } from "../../journal/format/receipt.ts";
import type { Decision } from "../../session/step.ts";
import type { HistoryView, View } from "../../session/view.ts";
import { instructionsLoadedBy, instructs, isInstructions } from "../blocks/instructions.ts";
import { readLines } from "../blocks/read-lines.ts";
import { quotable } from "../layout/call-line.ts";
import { labelOf, screenedText, store } from "../recall/file-away.ts";
import { timeOfCommand } from "./changed-files.ts";

const EXCERPT_BYTES = { claim: 12_000, failure: 1500 };
/** One short sentence that only says what the next call will do. */
const ANNOUNCEMENT =
  /^(?:(?:now|next|first|then),? )?(?:let me|let's|I'll|I will|I'm going to) (?:(?![.:;!] )[^\n]){1,120}$/i;

interface Filing extends Pick<Receipt, "handOff" | "isBranch"> {
  readonly previous: Receipt | undefined;
  /** The step of the whole history, of which the entries may be the start. */
  readonly now: number;
  /** Empty for a receipt that holds only where the host has stored its text. */
  readonly through?: string;
  /** What is known from elsewhere than the entries. */
  readonly more?: readonly Fact[];
}

const isListed = ({ item }: Entry) => item.kind !== "system" && item.kind !== "reply";

export function receiptFor(
  view: HistoryView,
  entries: readonly Entry[],
  { previous, now, through, more = [], ...marks }: Filing,
): Receipt {
  const filed = entries.filter(isListed);
  const end = through ?? entries.at(-1)?.key ?? "";
  const { exclusions, shared } = view;
  const hasMarkers = shared.markers.excluded.length > 0;
  const isPermitted = (fact: Fact) =>
    !(hasMarkers && "path" in fact && fact.path && exclusions.over(fact.path));
  return {
    id: digest(
      "receipt",
      end,
      previous?.id ?? "",
      ...[...filed, ...more].map(({ handle }) => handle),
    ),
    previous: previous?.id,
    through: end,
    generation: shared.markers.generation,
    replies: entries.filter(({ item }) => item.kind === "reply" && item.complete).length,
    facts: filed
      .flatMap((entry) =>
        factsOf(view, entry, entries[entry.index - (entries[0]?.index ?? 0) + 1], now),
      )
      .concat(more)
      .filter(isPermitted),
    ...marks,
  };
}

/** Stores the entries that a receipt stands for and their list, then journals it. */
export function recordReceipt(view: View, entries: readonly Entry[], receipt: Receipt): Decision[] {
  const filed = entries.filter(isListed);
  const index = filed.map((entry) => `${entry.handle} ${nameInList(view, entry)}`);
  if (receipt.previous) index.unshift(`${receipt.previous} the list of what was filed earlier`);
  const list = { handle: receipt.id, label: "list of filed items", text: index.join("\n") };
  return [...store(view, filed), { type: "stored", original: list }, { type: "receipt", receipt }];
}

/** The list is stored, and so quotes no output: a later marker could not take that out again. */
function nameInList(view: View, entry: Entry): string {
  const { item, outcome, failed } = entry;
  const label = labelOf(view, entry);
  if (item.kind !== "user" && item.kind !== "prose")
    return outcome || failed ? `${label}: ${outcome ?? "failed"}` : label;
  const [firstLine = ""] = quotable(view, entry)?.trimStart().split("\n", 1) ?? [];
  return `${label}: ${clip(firstLine, 80)}`;
}

export const fileUnderReceipt = (view: HistoryView, entries: readonly Entry[], filing: Filing) =>
  recordReceipt(view, entries, receiptFor(view, entries, filing));

/** Whether a receipt would carry an entry over, so that filing it gains nothing. */
export const isCarried = (view: HistoryView, entry: Entry): boolean =>
  entry.item.kind === "user" ||
  entry.item.kind === "summary" ||
  entry.item.kind === "prose" ||
  purposeOf(entry) === "question" ||
  instructs(view, entry);

function factsOf(view: HistoryView, entry: Entry, next: Entry | undefined, now: number): Fact[] {
  const { item, handle } = entry;
  const instructions = instructionsIn(view, entry);
  const carried = (
    kind: "todo" | "todo-change" | "reminder" | "kept" | "contract" | "unanswered",
    text: string,
  ): Fact => {
    const path = entry.action?.kind === "read" ? entry.action.paths[0] : undefined;
    return { kind, handle, label: labelOf(view, entry), text, path };
  };
  const media = (path: string | undefined): Fact => ({
    kind: "media",
    handle,
    label: labelOf(view, entry),
    isSeen: entry.step !== now,
    path,
  });
  const unanswered = entry.step === now && (item.kind === "result" || item.kind === "injected");
  const rest =
    unanswered && instructions.length === 0 ? [carried("unanswered", bodyOf(view, entry))] : [];
  switch (item.kind) {
    case "user":
      return [...instructions, { kind: "words", handle, text: bodyOf(view, entry) }];
    case "summary":
      return [carried("kept", bodyOf(view, entry))];
    case "prose": {
      const text = screenedText(view, entry).trim();
      const isNarration = next?.item.kind === "call" && ANNOUNCEMENT.test(text);
      if (!text || isNarration) return [];
      return [{ kind: "claim", handle, text: clip(text, EXCERPT_BYTES.claim) }];
    }
    case "call":
      return entry.action?.kind === "todo" ? [carried("todo", screenedText(view, entry))] : [];
    case "result":
      if (purposeOf(entry) === "question" || wasDeclined(entry))
        return [carried("kept", bodyOf(view, entry))];
      // Another plugin's list may be changed an item at a time, and only its results show that.
      if (purposeOf(entry) === "todo" && entry.action?.kind !== "todo")
        return [carried("todo-change", bodyOf(view, entry))];
      if (entry.action?.tool === "assist" && !entry.failed && !unanswered)
        return [carried("contract", bodyOf(view, entry))];
      return [
        ...instructions,
        ...outcomeOf(view, entry),
        ...rest,
        ...(unanswered && item.media?.length ? [media(entry.action?.paths[0])] : []),
      ];
    case "media":
      return [media(item.path)];
    case "injected":
      if (view.project.host.dialect.reminder?.test(item.text))
        return [carried("reminder", item.text)];
      return [
        ...instructions,
        ...(entry.outcome && item.command ? [commandOf(view, entry, item.command)] : []),
        ...rest,
      ];
    default:
      return [];
  }
}

function outcomeOf(view: HistoryView, entry: Entry): Fact[] {
  const { action, handle, failed, partner } = entry;
  // A refused command never ran, so it is no failure for the model to resolve.
  if (action?.command !== undefined && !isRefusal(view, entry))
    return [commandOf(view, entry, action.command)];
  if (!action || failed) return [];
  if (action.kind === "read") return action.paths.map((path) => ({ kind: "read", handle, path }));
  if (!changesFiles(action)) return [];
  return action.paths.map((path) => ({ kind: "changed", handle: partner?.handle ?? handle, path }));
}

function commandOf(view: HistoryView, entry: Entry, command: string): Fact {
  const { action, handle } = entry;
  const failed = hasFailed(entry);
  // Some hosts state a status only when it is not zero.
  const success = action?.kind === "shell" ? "no failure reported" : "passed";
  const outcome = entry.outcome ?? (entry.failed || failed ? "failed" : success);
  const isConsumed = view.own.filing.items.get(handle)?.cause === "consumed";
  const output = failed && !isConsumed ? screenedText(view, entry) : undefined;
  const excerpt = output && condenseLog(output, EXCERPT_BYTES.failure);
  const at = timeOfCommand(view, entry);
  return { kind: "command", handle, command: clip(command, 300), failed, outcome, at, excerpt };
}

/** An entry's text without its instructions, which are facts apart. */
function bodyOf(view: View, entry: Entry): string {
  const { own } = view;
  if (own.filing.items.get(entry.handle)?.cause === "consumed") return consumedText(entry);
  const loaded = entry.passages.filter((passage) => isInstructions(view, passage));
  const echoes = entry.passages.filter(({ origin }) => origin === "echo");
  const spans = [
    ...echoes.map(({ start, end }) => ({ start, end, note: "" })),
    ...(own.screening.withheld.get(entry.handle)?.spans ?? []),
    ...loaded.map(({ start, end }) => ({ start, end, note: "[see the instructions above]" })),
  ];
  return applySpans(entry.original.text, spans);
}

function instructionsIn(view: HistoryView, entry: Entry): Fact[] {
  const { handle, original, passages } = entry;
  const cause = view.own.filing.items.get(handle)?.cause;
  const isDiscardedRead = cause === "command" && entry.action?.kind === "read";
  if (cause && cause !== "consumed" && !isDiscardedRead) return [];
  const facts = passages
    .filter((passage) => isInstructions(view, passage))
    .map(
      ({ start, end, path, copies }): Fact => ({
        kind: "instructions",
        handle,
        path,
        copies,
        outlastsDiscard: isDiscardedRead || undefined,
        text: original.text.slice(start, end),
      }),
    );
  const path = instructionsLoadedBy(view, entry);
  if (path && !cause) {
    const text = [...readLines(entry, view.project.host.dialect)].map((line) => line.text).join("");
    facts.push({ kind: "instructions", handle, path, copies: "file", text });
  }
  return facts;
}
