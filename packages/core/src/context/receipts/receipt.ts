import { type Memoized, memoize } from "../../base/cache/memoize.ts";
import { byteLength, plural } from "../../base/text/bytes.ts";
import { fence, oneLine } from "../../base/text/fence.ts";
import { lazyScreen } from "../../guard/screening.ts";
import { perSession, type Session } from "../../session/session.ts";
import { currentInstructions, withoutBlocks } from "../blocks/blocks.ts";
import { partOf, placeholder } from "../expiry/placeholder.ts";
import { chainOf, headingOf } from "./chain.ts";
import type { Fact, Receipt } from "./facts.ts";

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

const memos = perSession(
  (): { loaded?: Memoized<Of<"instructions">[]>; text?: Memoized<Promise<string>> } => ({}),
);

/**
 * One text for a receipt and all before it. It changes only with blocks, sources and markers, and
 * when the output that it carries has been answered.
 */
export function receiptText(
  session: Session,
  receipt: Receipt,
  isAnswered = false,
): Promise<string> {
  const { hidden, shared, state } = session;
  const memo = memos(session);
  memo.loaded = memoize(memo.loaded, [receipt.id, shared.generation], () => {
    const facts = ofKind(
      // What was loaded on an abandoned branch does not hold on this one.
      receipt.isBranch ? [] : chainOf(session, receipt).flatMap(({ facts }) => facts),
      "instructions",
    );
    return latest(facts, ({ path, handle }) => path ?? handle).filter(
      ({ path }) => !(path && session.exclusions.over(path)),
    );
  });
  const loaded = memo.loaded.value;
  const current = loaded.map((fact) => currentInstructions(session, fact.text, fact));
  const inputs = [receipt.id, shared.generation, hidden, state.trimmed, isAnswered, ...current];
  memo.text = memoize(memo.text, inputs, async () => {
    const instructions = loaded.map(({ path, handle }, at) => {
      const text = withoutBlocks(current[at] ?? "", hidden);
      return `From ${path ? session.project.name(path) : "a skill"}:\n${quoted(session, { handle, text })}`;
    });
    return compose(session, receipt, instructions, isAnswered);
  });
  return memo.text.value;
}

/** The facts of a chain, less what a marker newer than their receipt has closed. */
async function permittedFacts(session: Session, chain: readonly Receipt[]): Promise<Fact[]> {
  const facts: Fact[] = [];
  const screen = lazyScreen(session);
  const handOff = chain.findLastIndex((receipt) => receipt.handOff);
  for (const [at, receipt] of chain.entries()) {
    const isStale = receipt.generation !== session.shared.generation;
    for (const fact of receipt.facts) {
      if (fact.kind === "instructions" || (fact.kind === "unanswered" && at < chain.length - 1))
        continue;
      if (at <= handOff && !["words", "kept", "command", "reminder", "media"].includes(fact.kind))
        continue;
      if (
        session.closed.length > 0 &&
        "path" in fact &&
        fact.path &&
        session.exclusions.over(fact.path)
      )
        continue;
      if (!isStale || fact.kind === "words" || fact.kind === "reminder") facts.push(fact);
      else if ("text" in fact) facts.push({ ...fact, text: await screen(fact.text) });
      else if (fact.kind !== "command") facts.push(fact);
      else {
        const excerpt = fact.excerpt && (await screen(fact.excerpt));
        facts.push({ ...fact, command: await screen(fact.command), excerpt });
      }
    }
  }
  return facts;
}

async function compose(
  session: Session,
  receipt: Receipt,
  instructions: readonly string[],
  isAnswered: boolean,
): Promise<string> {
  const chain = chainOf(session, receipt);
  const facts = await permittedFacts(session, chain);
  const replies = chain.reduce((sum, { replies }) => sum + replies, 0);
  const quote = (fact: { handle: string; text: string }) => quoted(session, fact);
  const labelled = (fact: Of<"todo" | "reminder" | "kept" | "unanswered">) =>
    `${placeholder(fact.label, fact.handle)}\n${quote(fact)}`;
  const files = (kind: "read" | "changed") =>
    newest(
      latest(ofKind(facts, kind), ({ path }) => path),
      MOST[kind],
      ({ path, handle }) => `- ${oneLine(session.project.name(path))} [recall ${handle}]`,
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

function quoted({ state }: Session, { handle, text }: { handle: string; text: string }): string {
  const keep = state.trimmed.get(handle);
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
