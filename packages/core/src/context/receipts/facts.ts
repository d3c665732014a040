import { byteLength, clip } from "../../base/text/bytes.ts";
import { digest } from "../../base/text/digest.ts";
import { applySpans } from "../../base/text/spans.ts";
import type { Passage } from "../../contract/dialect.ts";
import { isRefusal } from "../../guard/withhold.ts";
import { changesFiles } from "../../history/action.ts";
import type { Entry } from "../../history/ledger.ts";
import type { Session } from "../../session/session.ts";
import { readLines } from "../blocks/read-lines.ts";
import { consumedText } from "../expiry/placeholder.ts";
import { instructionsReadBy, isInstructions, loadsInstructions } from "../layout/render.ts";
import { labelOf, screenedText, store } from "../recall/file-away.ts";

/** Part of the journal's format. A receipt adds to the one before it. */
export interface Receipt {
  /** Also the handle of the list of all that it filed. */
  readonly id: string;
  readonly previous?: string | undefined;
  /** The key of the last entry that it stands for. */
  readonly through: string;
  /** Which set of closed directories its facts were screened for. */
  readonly generation: number;
  readonly replies: number;
  readonly facts: readonly Fact[];
  /** Names the start of a phase that began from a clear desk. */
  readonly handOff?: string | undefined;
  /** It stands for a branch that the user has left. */
  readonly isBranch?: boolean | undefined;
}

/** Something that the trace holds. Nothing here is inferred. */
export type Fact = { readonly handle: string } & (
  | { readonly kind: "words"; readonly text: string }
  | ({ readonly kind: "instructions"; readonly text: string } & Pick<Passage, "path" | "copies">)
  | { readonly kind: "read" | "changed"; readonly path: string }
  | {
      readonly kind: "command";
      readonly command: string;
      readonly failed: boolean;
      readonly outcome: string;
      readonly excerpt?: string | undefined;
    }
  | { readonly kind: "claim"; readonly text: string }
  /** An image or a document that the user attached, or that the model has yet to see. */
  | {
      readonly kind: "media";
      readonly label: string;
      readonly isSeen: boolean;
      readonly path?: string | undefined;
    }
  /**
   * Carried whole: the todo list, the host's mode, the user's answers, a model's summary, an
   * unanswered result.
   */
  | {
      readonly kind: "todo" | "reminder" | "kept" | "unanswered";
      readonly label: string;
      readonly text: string;
      readonly path?: string | undefined;
    }
);

const EXCERPT_BYTES = { claim: 400, lastReply: 8000, failure: 1200 };

interface Filing extends Pick<Receipt, "handOff" | "isBranch"> {
  readonly previous: Receipt | undefined;
  /** The step of the whole history, of which the entries may be the start. */
  readonly now: number;
  /** Empty for a receipt that holds only where the host has stored its text. */
  readonly through?: string;
}

/** Files entries under a new receipt and journals it. */
export function fileUnderReceipt(
  session: Session,
  entries: readonly Entry[],
  { previous, now, through, ...marks }: Filing,
): Receipt {
  const filed = entries.filter(({ item }) => item.kind !== "system" && item.kind !== "reply");
  const end = through ?? entries.at(-1)?.key ?? "";
  const id = digest("receipt", end, previous?.id ?? "", ...filed.map(({ handle }) => handle));
  const index = filed.map((entry) => `${entry.handle} ${labelOf(session, entry)}`);
  if (previous) index.unshift(`${previous.id} the list of what was filed earlier`);
  store(session, filed);
  session.journal.store.put([{ handle: id, label: "list of filed items", text: index.join("\n") }]);
  const receipt: Receipt = {
    id,
    previous: previous?.id,
    through: end,
    generation: session.shared.generation,
    replies: entries.filter(({ item }) => item.kind === "reply" && item.complete).length,
    facts: filed.flatMap((entry) =>
      factsOf(session, entry, entries[entry.index - (entries[0]?.index ?? 0) + 1], now),
    ),
    ...marks,
  };
  session.record({ type: "receipt", receipt });
  return receipt;
}

/** The bytes of an entry that a receipt would carry over. */
export function carriedSize({ item, form, memo, action }: Entry): number {
  const isCarried =
    item.kind === "user" ||
    item.kind === "summary" ||
    memo.instructs ||
    action?.kind === "question";
  return isCarried ? form.size : 0;
}

function factsOf(session: Session, entry: Entry, next: Entry | undefined, now: number): Fact[] {
  const { item, handle } = entry;
  const instructions = instructionsIn(session, entry);
  const carried = (kind: "todo" | "reminder" | "kept" | "unanswered", text: string): Fact => {
    const path = entry.action?.kind === "read" ? entry.action.paths[0] : undefined;
    return { kind, handle, label: labelOf(session, entry), text, path };
  };
  const media = (path: string | undefined): Fact => ({
    kind: "media",
    handle,
    label: labelOf(session, entry),
    isSeen: entry.step !== now,
    path,
  });
  const unanswered = entry.step === now && (item.kind === "result" || item.kind === "injected");
  const rest =
    unanswered && instructions.length === 0 ? [carried("unanswered", bodyOf(session, entry))] : [];
  switch (item.kind) {
    case "user":
      return [...instructions, { kind: "words", handle, text: bodyOf(session, entry) }];
    case "summary":
      return [carried("kept", bodyOf(session, entry))];
    case "prose": {
      // Text that leads up to a call is narration; text that ends a reply is a conclusion.
      const text = next?.item.kind === "call" ? "" : screenedText(session, entry).trim();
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
      return entry.action?.kind === "todo" ? [carried("todo", screenedText(session, entry))] : [];
    case "result":
      if (entry.action?.kind === "question") return [carried("kept", screenedText(session, entry))];
      return [
        ...instructions,
        ...outcomeOf(session, entry),
        ...rest,
        ...(unanswered && item.media?.length ? [media(entry.action?.paths[0])] : []),
      ];
    case "media":
      return [media(item.path)];
    case "injected":
      if (session.project.host.dialect.reminder?.test(item.text))
        return [carried("reminder", item.text)];
      return [
        ...instructions,
        ...(entry.outcome && item.command ? [commandOf(session, entry, item.command)] : []),
        ...rest,
      ];
    default:
      return [];
  }
}

function outcomeOf(session: Session, entry: Entry): Fact[] {
  const { action, handle, failed, partner } = entry;
  // A refused command never ran, so it is no failure for the model to resolve.
  if (action?.command !== undefined && !isRefusal(session, entry))
    return [commandOf(session, entry, action.command)];
  if (!action || failed) return [];
  if (action.kind === "read") return action.paths.map((path) => ({ kind: "read", handle, path }));
  if (!changesFiles(action)) return [];
  return action.paths.map((path) => ({ kind: "changed", handle: partner?.handle ?? handle, path }));
}

function commandOf(session: Session, entry: Entry, command: string): Fact {
  const { action, handle, failed } = entry;
  // Pi and OpenCode V2 state a status only when it is not zero.
  const success = action?.kind === "shell" ? "no failure reported" : "passed";
  const outcome = entry.outcome ?? (failed ? "failed" : success);
  const isConsumed = session.state.filed.get(handle)?.cause === "consumed";
  const excerpt =
    failed && !isConsumed ? endsOf(screenedText(session, entry), EXCERPT_BYTES.failure) : undefined;
  return { kind: "command", handle, command: clip(command, 300), failed, outcome, excerpt };
}

function endsOf(text: string, bytes: number): string {
  if (byteLength(text) <= bytes) return text;
  return `${clip(text, bytes / 2)}\n…${text.slice(-bytes / 2).toWellFormed()}`;
}

/** An entry's text without its instructions, which are facts apart. */
function bodyOf(session: Session, entry: Entry): string {
  const { state } = session;
  if (state.filed.get(entry.handle)?.cause === "consumed") return consumedText(entry);
  const loaded = entry.passages.filter((passage) => isInstructions(session, passage));
  const echoes = entry.passages.filter(({ origin }) => origin === "echo");
  const spans = [
    ...echoes.map(({ start, end }) => ({ start, end, note: "" })),
    ...(state.withheld.get(entry.handle)?.spans ?? []),
    ...loaded.map(({ start, end }) => ({ start, end, note: "[see the instructions above]" })),
  ];
  return applySpans(entry.original.text, spans);
}

function instructionsIn(session: Session, entry: Entry): Fact[] {
  const { handle, original, passages } = entry;
  const cause = session.state.filed.get(handle)?.cause;
  if (!entry.memo.instructs || (cause && cause !== "consumed")) return [];
  const facts = passages
    .filter((passage) => isInstructions(session, passage))
    .map(
      ({ start, end, path, copies }): Fact => ({
        kind: "instructions",
        handle,
        path,
        copies,
        text: original.text.slice(start, end),
      }),
    );
  const path = instructionsReadBy(session, entry);
  if (path && !cause && loadsInstructions(session, entry, path)) {
    const text = [...readLines(entry, session.project.host.dialect.gutter)]
      .map((line) => line.text)
      .join("");
    facts.push({ kind: "instructions", handle, path, copies: "file", text });
  }
  return facts.filter(
    (fact) => !("path" in fact && fact.path && session.exclusions.over(fact.path)),
  );
}
