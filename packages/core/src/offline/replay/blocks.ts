import { type Block, FIVE_MINUTES, ONE_HOUR } from "@cleardesk/billing";
import { cached } from "../../base/cache/cached.ts";
import { markCache } from "../../context/providers/cache-mark.ts";
import type { Change, Item, Plan, Usage } from "../../contract/item.ts";
import { formOf } from "../../history/form.ts";
import { tokensPerByte } from "../../history/meter.ts";

/** A request, where a live run would have its body. */
export interface Sent extends Partial<Pick<Plan, "changes" | "receipt">> {
  readonly items: readonly Item[];
  /** Bytes of system prompt and tools that are not among the items. */
  readonly overhead: number;
  /** Whether the host marks the end of its system prompt and of the request, as on Claude. */
  readonly hostMarks: boolean;
  readonly marksCache: boolean;
}

const KINDS: Record<Item["kind"], Block["kind"]> = {
  system: "system",
  user: "user",
  injected: "user",
  summary: "user",
  media: "user",
  reply: "assistant",
  prose: "assistant",
  thinking: "thinking",
  call: "call",
  result: "result",
};

const tokensIn = (bytes: number): number => Math.ceil(bytes * tokensPerByte());

function blockOf(item: Item, change: Change): Block {
  const { size, checksum } = formOf(item, change);
  const identity = `${"id" in item ? item.id : item.kind} ${size} ${checksum}`;
  return { kind: KINDS[item.kind], identity, tokens: tokensIn(size) };
}

const textBlock = (text: string): Block => blockOf({ kind: "user", text }, { text });

const unchanged = cached((item: Item) =>
  blockOf(item, {
    text: "text" in item ? item.text : "",
    ...(item.kind === "call" && { input: item.input }),
  }),
);

/** Turns the requests of one session into the blocks that a provider would cache and bill. */
export class Blocks {
  readonly #known = new WeakMap<Item | Change, Block>();

  /** A reply's thinking is as large as the output tokens that the rest of it does not explain. */
  sizeThinking(reply: readonly Item[], usage: Usage | undefined): void {
    const thinking = reply.find(({ kind }) => kind === "thinking");
    if (!thinking || !usage) return;
    const shown = reply.filter(({ kind }) => ["thinking", "prose", "call"].includes(kind));
    const hidden = shown.reduce((left, item) => left - unchanged(item).tokens, usage.output);
    const block = unchanged(thinking);
    this.#known.set(thinking, { ...block, tokens: block.tokens + Math.max(0, hidden) });
  }

  of({ items, changes = [], receipt, overhead, hostMarks, marksCache }: Sent): Block[] {
    const blocks: Block[] = [{ kind: "system", identity: overhead, tokens: tokensIn(overhead) }];
    let pending = receipt;
    let settled = -1;
    for (const [at, item] of items.entries()) {
      const change = changes[at];
      if (change?.dropped) {
        if (pending) blocks.push(textBlock(pending));
        pending = undefined;
      } else if (change && marksCache && KINDS[item.kind] === "user") {
        for (const { block, isMarked } of markedParts(change)) {
          if (isMarked) settled = blocks.length;
          blocks.push(block);
        }
      } else if (item.kind !== "reply") blocks.push(this.#one(item, change));
    }

    const mark = (at: number, lifetime: number) => {
      blocks[at] = { ...(blocks[at] as Block), mark: lifetime };
    };
    const system = blocks.findIndex((_, at) => blocks[at + 1]?.kind !== "system");
    if (hostMarks) mark(system, settled < 0 ? FIVE_MINUTES : ONE_HOUR);
    if (hostMarks) mark(blocks.length - 1, FIVE_MINUTES);
    if (settled >= 0) mark(settled, ONE_HOUR);
    return blocks;
  }

  #one(item: Item, change: Change | undefined): Block {
    if (!change) return this.#known.get(item) ?? unchanged(item);
    const block = this.#known.get(change) ?? blockOf(item, change);
    this.#known.set(change, block);
    return block;
  }
}

/** How `markCache` divides a user's message, and where it would put its mark. */
const markedParts = cached(({ text }: Change) => {
  const content: { type: string; text: string; cache_control?: object }[] = [
    { type: "text", text },
  ];
  const message = { role: "user", content };
  markCache({ system: [{ cache_control: {} }], messages: [message] });
  return message.content.map((part) => ({
    block: textBlock(part.text),
    isMarked: part.cache_control !== undefined,
  }));
});
