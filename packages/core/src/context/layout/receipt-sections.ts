import { byteLength } from "../../base/text/bytes.ts";
import { fence, oneLine } from "../../base/text/fence.ts";
import { partOf, placeholder, recordLine } from "../../history/placeholder.ts";
import type { Fact, Receipt } from "../../journal/format/receipt.ts";
import type { View } from "../../session/view.ts";
import { currentInstructions, withoutBlocks } from "../blocks/instructions.ts";
import type { Piece } from "./budget.ts";
import { indexOfNames } from "./name-index.ts";
import { chooseClaims } from "./receipt-claims.ts";

/** The order in which a receipt's content gets room. What does not fit keeps its start and a handle. */
const RANK = {
  /** The starts of the task's first message and the latest ones, and of instructions. */
  anchor: 0,
  keyWords: 1,
  /** Instructions, answers to questions, the todo list, and what was given to `/compact`. */
  standing: 2,
  /** Text of the model's that the user answered in a few words, such as a plan that they approved. */
  approved: 3,
  startOfWords: 4,
  thinkingAloud: 5,
  failure: 6,
  words: 7,
  changed: 8,
  contract: 9,
  names: 10,
  source: 11,
  earlierClaim: 12,
  read: 13,
  command: 14,
  paste: 15,
};

/** The newest of each kind are listed. The list behind the receipt's handle has them all. */
const MOST = {
  changed: 60,
  read: 30,
  command: 15,
  excerpt: 6,
  contract: 6,
  media: 10,
  todoChange: 60,
};
/** The most that the index of names takes, of the budget and at all. */
const NAMES = { share: 0.7, bytes: 16_000 };
const START_BYTES = 240;
/** A message longer than this is taken for a paste. */
const PASTE_BYTES = 2000;
/** The part of the budget in which a plan or an answer that is too long for it is shown. */
const LONG_CLAIM_SHARE = 0.5;

export type Of<Kind extends Fact["kind"]> = Fact & { kind: Kind };
type Quotable = { handle: string; text: string; outlastsDiscard?: true | undefined };

export const ofKind = <Kind extends Fact["kind"]>(facts: readonly Fact[], ...kinds: Kind[]) =>
  facts.filter((fact): fact is Of<Kind> => kinds.some((kind) => kind === fact.kind));

/** The last fact for each key, in the order of those last facts. */
function latest<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  const byKey = new Map<string, Item>();
  for (const item of items) {
    byKey.delete(keyOf(item));
    byKey.set(keyOf(item), item);
  }
  return [...byKey.values()];
}

/** A text less what was cut from it for size, or filed by the user. */
export function untrimmed({ own }: View, { handle, text, outlastsDiscard }: Quotable): string {
  const keep = own.filing.trimmed.get(handle);
  if (keep === 0) return outlastsDiscard ? text : placeholder("filed", handle);
  return keep !== undefined && byteLength(text) > keep ? partOf(text, keep, handle) : text;
}

const line = (rank: number, text: string): Piece => ({ forms: [[rank, text]] });

function quote(view: View, fact: Quotable, [start, whole]: [number, number], title = ""): Piece {
  const text = untrimmed(view, fact);
  if (byteLength(text) <= START_BYTES * 1.5) return line(start, title + fence(text));
  return {
    forms: [
      [start, title + fence(partOf(text, START_BYTES, fact.handle))],
      [whole, title + fence(text)],
    ],
  };
}

/** The titles of a receipt's sections, each with what it could hold. */
export function sectionsOf(
  view: View,
  receipt: Receipt,
  facts: readonly Fact[],
  live: readonly Fact[],
  isAnswered: boolean,
) {
  const labelled =
    (rank: number) => (fact: Of<"todo" | "todo-change" | "reminder" | "kept" | "contract">) =>
      quote(view, fact, [rank, rank], `${placeholder(fact.label, fact.handle)}\n`);
  const files = (kind: "read" | "changed") =>
    // A call's handle is worth more than the bare fact of a change.
    latest(
      ofKind(facts, kind).toSorted((a, b) => a.handle.length - b.handle.length),
      ({ path }) => path,
    )
      .slice(-MOST[kind])
      .map(({ path, handle }) =>
        line(RANK[kind], recordLine(oneLine(view.project.name(path)), "", handle ? [handle] : [])),
      );
  const commands = latest(ofKind(facts, "command"), ({ command }) => command);
  const describe = ({ command, outcome, handle }: Of<"command">) =>
    recordLine(JSON.stringify(command), outcome, [handle]);
  const failures = commands
    .filter(({ failed }) => failed)
    .map((fact, at, { length }): Piece => {
      const excerpt =
        at >= length - MOST.excerpt &&
        view.own.filing.trimmed.get(fact.handle) !== 0 &&
        fact.excerpt;
      const whole = excerpt
        ? [[RANK.failure, `${describe(fact)}\n${fence(excerpt)}`] as const]
        : [];
      return { forms: [[RANK.startOfWords, describe(fact)], ...whole] };
    });
  const media = ofKind(facts, "media")
    .slice(-MOST.media)
    .map(({ label, handle, isSeen }) =>
      isSeen || isAnswered
        ? line(RANK.changed, recordLine(label, "", [handle]))
        : line(
            RANK.anchor,
            recordLine(label, "you have not seen it yet, so recall it now", [handle]),
          ),
    );
  // What was loaded on an abandoned branch does not hold on this one.
  const loaded = receipt.isBranch ? [] : ofKind(facts, "instructions");
  const instructions = latest(loaded, ({ path, handle }) => path ?? handle).map((fact) => {
    const text = withoutBlocks(currentInstructions(view, fact.text, fact), view.hiddenBlocks);
    const title = `From ${fact.path ? view.project.name(fact.path) : "a skill"}:\n`;
    return quote(view, { ...fact, text }, [RANK.anchor, RANK.standing], title);
  });
  const carried = [...ofKind(facts, "kept"), ...ofKind(facts, "todo").slice(-1)];
  const todoChanges = latest(ofKind(facts, "todo-change"), ({ label }) => label);
  const contracts = latest(ofKind(facts, "contract"), ({ label }) => label).slice(-MOST.contract);
  const wanted = <Kind extends Fact["kind"]>(kind: Kind) =>
    ofKind(facts, kind).filter(({ handle }) => view.own.filing.trimmed.get(handle) !== 0);
  const namesRoom = Math.min(view.own.filing.receiptBudget * NAMES.share, NAMES.bytes);

  return Object.entries({
    "Instructions loaded earlier, which still hold": instructions,
    "The user's messages, verbatim and in order": wordsOf(view, ofKind(facts, "words"), live),
    "Carried over": [
      ...carried.map(labelled(RANK.standing)),
      ...todoChanges.slice(-MOST.todoChange).map(labelled(RANK.startOfWords)),
    ],
    "The host's latest reminder": ofKind(facts, "reminder").slice(-1).map(labelled(RANK.anchor)),
    "Images and documents": media,
    "Files read": files("read"),
    "Names in filed output": indexOfNames(wanted("names"), namesRoom).map((text) =>
      line(RANK.names, text),
    ),
    "Reads and edits of files, as they were then and in order": wanted("source").map(sourceOf),
    "Files changed": [
      ...files("changed"),
      ...checkedSince(facts).map((text) => line(RANK.changed, text)),
    ],
    "Commands, each with its latest outcome": receipt.handOff
      ? []
      : commands.slice(-MOST.command).map((fact) => line(RANK.command, describe(fact))),
    "Unresolved failures, with excerpts of their output": failures,
    "Contracts that Assist gave": contracts.map(labelled(RANK.contract)),
    "The assistant's own claims: verbatim, not verified": claimsOf(view, facts),
  });
}

function sourceOf({ label, handle, text, place, isStale }: Of<"source">): Piece {
  const title = placeholder(isStale ? `${label}, edited since` : label, handle);
  // The fraction orders them within their rank.
  return line(RANK.source + place / (place + 1), `${title}\n${fence(text)}`);
}

function wordsOf(view: View, words: readonly Of<"words">[], live: readonly Fact[]): Piece[] {
  return words.flatMap((fact, at) => {
    if (live.includes(fact)) return [];
    const isKey = at === 0 || at >= words.length - 2;
    const isPaste = byteLength(fact.text) > PASTE_BYTES;
    const whole =
      at === 0 || (isKey && !isPaste) ? RANK.keyWords : isPaste ? RANK.paste : RANK.words;
    return quote(view, fact, [isKey ? RANK.anchor : RANK.startOfWords, whole]);
  });
}

function claimsOf(view: View, facts: readonly Fact[]): Piece[] {
  const most = Math.floor(view.own.filing.receiptBudget * LONG_CLAIM_SHARE);
  return chooseClaims(facts).map(({ fact, answer, worth }) => {
    const reply = answer ? ` The user's message number ${answer} follows this.` : "";
    const title = `[recall ${fact.handle}]${reply}\n`;
    const { forms } = quote(view, fact, [RANK[worth], RANK[worth]], title);
    const text = untrimmed(view, fact);
    if (worth === "earlierClaim" || byteLength(text) <= most) return { forms };
    return { forms: [...forms, [RANK.words, title + fence(partOf(text, most, fact.handle))]] };
  });
}

function checkedSince(facts: readonly Fact[]): string[] {
  const changes = ofKind(facts, "changed");
  if (changes.length === 0) return [];
  // A change that a call made has its place among the facts, and one found on disk has a time.
  const lastCall = facts.findLastIndex(({ kind, handle }) => kind === "changed" && handle);
  const lastTime = changes.reduce((latest, { at = 0 }) => Math.max(latest, at), 0);
  const since = ofKind(facts.slice(lastCall + 1), "command").filter(({ at = 0 }) => at >= lastTime);
  if (since.length === 0)
    return [
      "No command recorded here ran after the last of these changes, so they were unchecked, unless one follows this record.",
    ];
  const last = since
    .slice(-3)
    .map(({ command, outcome }) => `${JSON.stringify(command)} (${outcome})`);
  return [`Run after the last of these changes: ${last.join(", ")}.`];
}
