import { type Outgoing, type Plan, receiptTexts } from "@cleardesk/core";
import { type Block, blocksOf, type Message, marksIn } from "./body.ts";
import { isTokenCount } from "./texts.ts";

/** The messages that remain after a plan, in an order that the provider accepts. */
export function rebuild(
  messages: Message[],
  outgoing: Outgoing,
  plan: Plan,
  notesIn: ReadonlyMap<Block, readonly Block[]>,
): Message[] {
  if (!plan.changes.some((change) => change?.dropped)) return messages;
  const mark = marksIn({ messages }).at(-1);
  const stays = (part: object) => !outgoing.isDropped(part);
  let receipt = receiptTexts(plan).map(
    (text): Message => ({ role: "user", content: blocksOf(text) }),
  );
  const remaining: Message[] = [];
  /** A system entry must come last or just before a reply, so it waits for one. */
  let waiting: Message[] = [];
  for (const message of messages) {
    const blocks = blocksOf(message.content);
    const orphans = blocks.flatMap((block) => (stays(block) ? [] : (notesIn.get(block) ?? [])));
    const kept = stays(message) ? [...blocks.filter(stays), ...orphans.filter(stays)] : [];
    const isWhole = stays(message) && blocks.every(stays);
    if (!isWhole) {
      // It follows the instructions, which the host puts first in the first message.
      const lead = remaining.length === 0 ? leadingBlocks(blocks, stays) : 0;
      if (receipt.length > 0 && lead > 0)
        remaining.push({ ...message, content: kept.splice(0, lead) });
      remaining.push(...receipt);
      receipt = [];
      if (kept.length === 0) continue;
    }
    const shown = isWhole ? message : { ...message, content: kept };
    if (message.role === "system") waiting = [...waiting.filter(saysMore), shown];
    else if (message.role === "user") remaining.push(shown);
    else {
      remaining.push(...waiting, shown);
      waiting = [];
    }
  }
  remaining.push(...waiting);
  if (mark) keepMark(remaining, mark);
  return remaining;
}

/** Without this, a count of tokens would stay behind for each reply that has gone. */
const saysMore = ({ role: _, content, ...fields }: Message): boolean =>
  typeof content !== "string" || !isTokenCount(content) || Object.keys(fields).length > 0;

const leadingBlocks = (blocks: readonly Block[], stays: (block: Block) => boolean): number =>
  Math.max(
    0,
    blocks.findIndex((block) => !stays(block)),
  );

/** The host's cache mark is on its last block, which a receipt may have filed. */
function keepMark(messages: readonly Message[], mark: NonNullable<Block["cache_control"]>): void {
  const last = messages.findLast(({ content }) => content.length > 0);
  const isKept = messages.some(({ content }) =>
    blocksOf(content).some((block) => block.cache_control === mark),
  );
  if (!last || isKept) return;
  last.content = blocksOf(last.content);
  Object.assign(last.content.at(-1) ?? {}, { cache_control: mark });
}
