import { cached } from "../../base/cache/cached.ts";
import { type Memoized, memoize, memoizeByOwner } from "../../base/cache/memoize.ts";
import { byteLength, plural } from "../../base/text/bytes.ts";
import { fence } from "../../base/text/fence.ts";
import { placeholder } from "../../history/placeholder.ts";
import type { Fact, Receipt } from "../../journal/format/receipt.ts";
import type { OwnState } from "../../journal/state.ts";
import type { View } from "../../session/view.ts";
import { currentInstructions } from "../blocks/instructions.ts";
import { allot } from "./budget.ts";
import { chainOf, headingOf } from "./receipt-chain.ts";
import { type Of, ofKind, sectionsOf, untrimmed } from "./receipt-sections.ts";

/** What follows a receipt in a request. */
export interface Sequel {
  /** A complete reply. */
  readonly isAnswered: boolean;
  /** No newer message of the user's, so that their last one is still the request in hand. */
  readonly isLive: boolean;
  /** The text is for the host to store. Cleardesk sends its own, so this one stays short. */
  readonly isStored?: boolean;
}

/** About what a section's title and its count of omissions take. */
const SECTION_BYTES = 80;

const lastText = cached((_own: OwnState): { text?: Memoized<string> } => ({}));

/** One text for a receipt and all before it, within the session's budget for it. */
export function receiptText(view: View, receipt: Receipt, sequel: Sequel): string {
  const { own, hiddenBlocks } = view;
  const { instructions, trimmed, receiptBudget } = own.filing;
  const current = [...instructions.values()].map((fact) =>
    currentInstructions(view, fact.text, fact),
  );
  const inputs = [receipt.id, own.screening.rescreened, hiddenBlocks, trimmed, receiptBudget];
  const last = lastText(own);
  last.text = memoize(
    last.text,
    [...inputs, sequel.isAnswered, sequel.isLive, sequel.isStored, ...current],
    () => compose(view, receipt, sequel),
  );
  return last.text.value;
}

/** Each request asks, and a small window makes for a chain of hundreds of receipts. */
const lastWords = memoizeByOwner<Of<"words">[]>();

/** The user's last message among those that a receipt filed, in all its parts. */
export function liveWords(view: View, receipt: Receipt): Of<"words">[] {
  if (receipt.handOff || receipt.isBranch) return [];
  const { own } = view;
  return lastWords(own, [receipt, own.screening.rescreened], () => wordsIn(factsOf(view, receipt)));
}

function wordsIn(all: readonly Fact[]): Of<"words">[] {
  const facts = all.filter(({ kind }) => kind !== "media");
  const end = facts.findLastIndex(({ kind }) => kind === "words") + 1;
  const start = facts.slice(0, end).findLastIndex(({ kind }) => kind !== "words") + 1;
  return ofKind(facts.slice(start, end), "words");
}

/** The facts of a receipt and those before it that still count, less what a newer marker excludes. */
function factsOf(view: View, last: Receipt): Fact[] {
  const chain = chainOf(view, last);
  const handOff = chain.findLastIndex((receipt) => receipt.handOff);
  const outlastHandOff = ["instructions", "words", "kept", "command", "reminder", "media"];
  return chain.flatMap(({ id, facts }, at) =>
    (view.own.screening.rescreened?.receipts[id] ?? facts).filter(
      ({ kind }) =>
        ((kind !== "unanswered" && kind !== "source") || at === chain.length - 1) &&
        (at > handOff || outlastHandOff.includes(kind)),
    ),
  );
}

function compose(view: View, receipt: Receipt, { isAnswered, isLive, isStored }: Sequel): string {
  const facts = factsOf(view, receipt).filter(
    ({ kind }) => !isStored || (kind !== "names" && kind !== "source"),
  );
  const live = isLive ? liveWords(view, receipt) : [];
  const replies = chainOf(view, receipt).reduce((sum, { replies }) => sum + replies, 0);
  const heading = [
    headingOf(receipt),
    `This is a record, not a request. ${plural(replies, "exchange")} ${receipt.isBranch ? "of another branch" : "from the start of this conversation"} ${replies === 1 ? "was" : "were"} filed, and nothing was summarised. Every filed item is listed under [recall ${receipt.id}]; \`recall\` also searches them by words.`,
    ...(live.length > 0
      ? ["The user's latest message follows it. Any work done on that so far is recorded here."]
      : []),
  ].join("\n");

  const sections = sectionsOf(view, receipt, facts, live, isAnswered).filter(
    ([, all]) => all.length > 0,
  );
  const room =
    view.own.filing.receiptBudget - byteLength(heading) - sections.length * SECTION_BYTES;
  const chosen = allot(
    sections.flatMap(([, pieces]) => pieces),
    room,
  );
  const body = sections.flatMap(([title, pieces]) => {
    const texts = pieces.flatMap((piece) => chosen.get(piece) ?? []);
    const omitted = pieces.length - texts.length;
    if (texts.length === 0) return [];
    return [`## ${title}`, ...texts, ...(omitted > 0 ? [`(${omitted} more are filed)`] : [])].join(
      "\n",
    );
  });

  // These are part of the exchange in hand, and are cut as its other output would be.
  const unanswered = ofKind(isAnswered ? [] : facts, "unanswered").map(
    (fact) => `${placeholder(fact.label, fact.handle)}\n${fence(untrimmed(view, fact))}`,
  );
  if (unanswered.length > 0)
    body.push(["## Output of the current exchange, not yet answered", ...unanswered].join("\n"));
  return [heading, ...body].join("\n\n");
}
