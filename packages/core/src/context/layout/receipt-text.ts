import { cached } from "../../base/cache/cached.ts";
import { type Memoized, memoize } from "../../base/cache/memoize.ts";
import { byteLength, plural } from "../../base/text/bytes.ts";
import { fence, oneLine } from "../../base/text/fence.ts";
import { partOf, placeholder } from "../../history/placeholder.ts";
import type { Fact, Receipt } from "../../journal/format/receipt.ts";
import type { OwnState } from "../../journal/state.ts";
import type { View } from "../../session/view.ts";
import { currentInstructions, withoutBlocks } from "../blocks/instructions.ts";
import { chainOf, headingOf } from "./receipt-chain.ts";

/** The newest of each kind are listed. The list behind the receipt's handle has them all. */
const MOST = { changed: 60, read: 30, command: 15, failure: 6, claim: 3, media: 10 };

type Of<Kind extends Fact["kind"]> = Fact & { kind: Kind };

const ofKind = <Kind extends Fact["kind"]>(facts: readonly Fact[], ...kinds: Kind[]) =>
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

const lastText = cached((_own: OwnState): { text?: Memoized<string> } => ({}));

/** One text for a receipt and all before it. */
export function receiptText(view: View, receipt: Receipt, isAnswered = false): string {
  const { own, hiddenBlocks } = view;
  const current = [...own.filing.instructions.values()].map((fact) =>
    currentInstructions(view, fact.text, fact),
  );
  const inputs = [receipt.id, own.screening.rescreened, hiddenBlocks, own.filing.trimmed];
  const last = lastText(own);
  last.text = memoize(last.text, [...inputs, isAnswered, ...current], () =>
    compose(view, receipt, isAnswered),
  );
  return last.text.value;
}

/** The facts of a chain that still count, less what a newer marker has excluded. */
function factsOf({ own }: View, chain: readonly Receipt[]): Fact[] {
  const handOff = chain.findLastIndex((receipt) => receipt.handOff);
  const outlastHandOff = ["instructions", "words", "kept", "command", "reminder", "media"];
  return chain.flatMap(({ id, facts }, at) =>
    (own.screening.rescreened?.receipts[id] ?? facts).filter(
      ({ kind }) =>
        (kind !== "unanswered" || at === chain.length - 1) &&
        (at > handOff || outlastHandOff.includes(kind)),
    ),
  );
}

function compose(view: View, receipt: Receipt, isAnswered: boolean): string {
  const chain = chainOf(view, receipt);
  const facts = factsOf(view, chain);
  // What was loaded on an abandoned branch does not hold on this one.
  const loaded = receipt.isBranch ? [] : ofKind(facts, "instructions");
  const instructions = latest(loaded, ({ path, handle }) => path ?? handle).map((fact) => {
    const text = withoutBlocks(currentInstructions(view, fact.text, fact), view.hiddenBlocks);
    const source = fact.path ? view.project.name(fact.path) : "a skill";
    return `From ${source}:\n${quoted(view, { handle: fact.handle, text })}`;
  });
  const replies = chain.reduce((sum, { replies }) => sum + replies, 0);
  const quote = (fact: { handle: string; text: string }) => quoted(view, fact);
  const labelled = (fact: Of<"todo" | "reminder" | "kept" | "unanswered">) =>
    `${placeholder(fact.label, fact.handle)}\n${quote(fact)}`;
  const files = (kind: "read" | "changed") =>
    newest(
      latest(ofKind(facts, kind), ({ path }) => path),
      MOST[kind],
      ({ path, handle }) => `- ${oneLine(view.project.name(path))} [recall ${handle}]`,
    );
  const commands = latest(ofKind(facts, "command"), ({ command }) => command);
  const describe = ({ command, outcome, handle }: Of<"command">) =>
    `- ${JSON.stringify(command)}: ${outcome} [recall ${handle}]`;
  const failures = commands.filter(({ failed }) => failed);

  const sections: [string, readonly string[]][] = [
    ["Instructions loaded earlier, which still hold", instructions],
    ["The user's messages, verbatim and in order", ofKind(facts, "words").map(quote)],
    ["Carried over", [...ofKind(facts, "kept"), ...ofKind(facts, "todo").slice(-1)].map(labelled)],
    ["The host's latest reminder", ofKind(facts, "reminder").slice(-1).map(quote)],
    [
      "Images and documents",
      newest(
        ofKind(facts, "media"),
        MOST.media,
        ({ label, handle, isSeen }) =>
          `- ${label}${isSeen || isAnswered ? "" : ", which you have not seen yet: recall it now"} [recall ${handle}]`,
      ),
    ],
    ["Files read", files("read")],
    ["Files changed", [...files("changed"), ...checkedSince(facts)]],
    [
      "Commands, each with its latest outcome",
      receipt.handOff ? [] : newest(commands, MOST.command, describe),
    ],
    [
      "Unresolved failures, with excerpts of their output",
      failures.map((fact, at) =>
        fact.excerpt && at >= failures.length - MOST.failure
          ? `${describe(fact)}\n${fence(fact.excerpt)}`
          : describe(fact),
      ),
    ],
    [
      "The assistant's own claims: verbatim excerpts, not verified",
      ofKind(facts, "claim")
        .slice(-MOST.claim)
        .map((fact) => `[recall ${fact.handle}]\n${fence(fact.text)}`),
    ],
    [
      "Output of the current exchange, not yet answered",
      isAnswered ? [] : ofKind(facts, "unanswered").map(labelled),
    ],
  ];
  const heading = `${headingOf(receipt)}\nThis is a record, not a request. ${plural(replies, "exchange")} ${receipt.isBranch ? "of another branch" : "from the start of this conversation"} ${replies === 1 ? "was" : "were"} filed, and nothing was summarised. Every filed item is listed under [recall ${receipt.id}]; \`recall\` also searches them by words.`;
  const body = sections
    .filter(([, lines]) => lines.length > 0)
    .map(([title, lines]) => `## ${title}\n${lines.join("\n")}`);
  return [heading, ...body].join("\n\n");
}

function quoted({ own }: View, { handle, text }: { handle: string; text: string }): string {
  const keep = own.filing.trimmed.get(handle);
  if (keep === 0) return placeholder("filed", handle);
  return fence(keep !== undefined && byteLength(text) > keep ? partOf(text, keep, handle) : text);
}

function newest<Item>(
  items: readonly Item[],
  most: number,
  describe: (item: Item) => string,
): string[] {
  const lines = items.slice(-most).map(describe);
  return items.length > most ? [`- and ${items.length - most} earlier`, ...lines] : lines;
}

function checkedSince(facts: readonly Fact[]): string[] {
  const lastChange = facts.findLastIndex(({ kind }) => kind === "changed");
  if (lastChange < 0) return [];
  const since = ofKind(facts.slice(lastChange), "command");
  if (since.length === 0)
    return ["No command ran after the last of these changes, so they were unchecked."];
  const last = since
    .slice(-3)
    .map(({ command, outcome }) => `${JSON.stringify(command)} (${outcome})`);
  return [`Run after the last of these changes: ${last.join(", ")}.`];
}
