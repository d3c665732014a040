import { byteLength, clip } from "../../base/text/bytes.ts";
import { digest } from "../../base/text/digest.ts";
import { applySpans } from "../../base/text/spans.ts";
import { isRefusal } from "../../guard/refuse.ts";
import { changesFiles } from "../../history/action.ts";
import type { Entry } from "../../history/ledger.ts";
import { consumedText } from "../../history/placeholder.ts";
import type { Fact, Receipt } from "../../journal/format/receipt.ts";
import type { Decision } from "../../session/step.ts";
import type { HistoryView, View } from "../../session/view.ts";
import { instructionsLoadedBy, instructs, isInstructions } from "../blocks/instructions.ts";
import { readLines } from "../blocks/read-lines.ts";
import { labelOf, screenedText, store } from "../recall/file-away.ts";

const EXCERPT_BYTES = { claim: 400, lastReply: 8000, failure: 1200 };

interface Filing extends Pick<Receipt, "handOff" | "isBranch"> {
  readonly previous: Receipt | undefined;
  /** The step of the whole history, of which the entries may be the start. */
  readonly now: number;
  /** Empty for a receipt that holds only where the host has stored its text. */
  readonly through?: string;
}

const isListed = ({ item }: Entry) => item.kind !== "system" && item.kind !== "reply";

export function receiptFor(
  view: HistoryView,
  entries: readonly Entry[],
  { previous, now, through, ...marks }: Filing,
): Receipt {
  const filed = entries.filter(isListed);
  const end = through ?? entries.at(-1)?.key ?? "";
  const { exclusions, shared } = view;
  const hasMarkers = shared.markers.excluded.length > 0;
  const isPermitted = (fact: Fact) =>
    !(hasMarkers && "path" in fact && fact.path && exclusions.over(fact.path));
  return {
    id: digest("receipt", end, previous?.id ?? "", ...filed.map(({ handle }) => handle)),
    previous: previous?.id,
    through: end,
    generation: shared.markers.generation,
    replies: entries.filter(({ item }) => item.kind === "reply" && item.complete).length,
    facts: filed
      .flatMap((entry) =>
        factsOf(view, entry, entries[entry.index - (entries[0]?.index ?? 0) + 1], now),
      )
      .filter(isPermitted),
    ...marks,
  };
}

/** Stores the entries that a receipt stands for and their list, then journals it. */
export function recordReceipt(view: View, entries: readonly Entry[], receipt: Receipt): Decision[] {
  const filed = entries.filter(isListed);
  const index = filed.map((entry) => `${entry.handle} ${labelOf(view, entry)}`);
  if (receipt.previous) index.unshift(`${receipt.previous} the list of what was filed earlier`);
  const list = { handle: receipt.id, label: "list of filed items", text: index.join("\n") };
  return [...store(view, filed), { type: "stored", original: list }, { type: "receipt", receipt }];
}

export const fileUnderReceipt = (view: HistoryView, entries: readonly Entry[], filing: Filing) =>
  recordReceipt(view, entries, receiptFor(view, entries, filing));

/** Whether a receipt would carry an entry over, so that filing it gains nothing. */
export const isCarried = (view: HistoryView, entry: Entry): boolean =>
  entry.item.kind === "user" ||
  entry.item.kind === "summary" ||
  entry.action?.kind === "question" ||
  instructs(view, entry);

function factsOf(view: HistoryView, entry: Entry, next: Entry | undefined, now: number): Fact[] {
  const { item, handle } = entry;
  const instructions = instructionsIn(view, entry);
  const carried = (kind: "todo" | "reminder" | "kept" | "unanswered", text: string): Fact => {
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
      // Text that leads up to a call is narration; text that ends a reply is a conclusion.
      const text = next?.item.kind === "call" ? "" : screenedText(view, entry).trim();
      return text
        ? [
            {
              kind: "claim",
              handle,
              text: clip(text, entry.step === now ? EXCERPT_BYTES.lastReply : EXCERPT_BYTES.claim),
            },
          ]
        : [];
    }
    case "call":
      return entry.action?.kind === "todo" ? [carried("todo", screenedText(view, entry))] : [];
    case "result":
      if (entry.action?.kind === "question") return [carried("kept", screenedText(view, entry))];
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

function outcomeOf(view: View, entry: Entry): Fact[] {
  const { action, handle, failed, partner } = entry;
  // A refused command never ran, so it is no failure for the model to resolve.
  if (action?.command !== undefined && !isRefusal(view, entry))
    return [commandOf(view, entry, action.command)];
  if (!action || failed) return [];
  if (action.kind === "read") return action.paths.map((path) => ({ kind: "read", handle, path }));
  if (!changesFiles(action)) return [];
  return action.paths.map((path) => ({ kind: "changed", handle: partner?.handle ?? handle, path }));
}

function commandOf(view: View, entry: Entry, command: string): Fact {
  const { action, handle, failed } = entry;
  // Some hosts state a status only when it is not zero.
  const success = action?.kind === "shell" ? "no failure reported" : "passed";
  const outcome = entry.outcome ?? (failed ? "failed" : success);
  const isConsumed = view.own.filing.items.get(handle)?.cause === "consumed";
  const excerpt =
    failed && !isConsumed ? endsOf(screenedText(view, entry), EXCERPT_BYTES.failure) : undefined;
  return { kind: "command", handle, command: clip(command, 300), failed, outcome, excerpt };
}

function endsOf(text: string, bytes: number): string {
  if (byteLength(text) <= bytes) return text;
  return `${clip(text, bytes / 2)}\n…${text.slice(-bytes / 2).toWellFormed()}`;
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
  if (cause && cause !== "consumed") return [];
  const facts = passages
    .filter((passage) => isInstructions(view, passage))
    .map(
      ({ start, end, path, copies }): Fact => ({
        kind: "instructions",
        handle,
        path,
        copies,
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
