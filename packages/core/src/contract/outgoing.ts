import type { Change, Item, Plan } from "./item.ts";

/**
 * Builds the items of a request from a host's messages, and remembers how to write a plan back.
 */
export class Outgoing {
  readonly items: Item[] = [];
  readonly #appliers: (((change: Change) => void) | undefined)[] = [];
  readonly #holders: (object | undefined)[] = [];
  readonly #dropped = new Set<object>();

  /** `holder` is the host's part or message, which goes if the item does. */
  add(item: Item, holder?: object, apply?: (change: Change) => void): void {
    this.items.push(item);
    this.#holders.push(holder);
    this.#appliers.push(apply);
  }

  apply({ changes }: Plan): void {
    for (let at = 0; at < changes.length; at++) {
      const change = changes[at];
      if (!change) continue;
      const holder = this.#holders[at];
      if (!change.dropped) this.#appliers[at]?.(change);
      else if (holder) this.#dropped.add(holder);
    }
  }

  /** Whether `apply` has dropped a holder, for a host whose messages `remaining` cannot rebuild. */
  isDropped(holder: object): boolean {
    return this.#dropped.has(holder);
  }

  /**
   * The messages that remain, with the receipt in the place of the first to go. `rebuild` is
   * called for a message that loses some of its parts.
   */
  remaining<Message extends object, Part extends object>(
    messages: readonly Message[],
    partsOf: (message: Message) => readonly Part[],
    rebuild: (message: Message, parts: Part[]) => Message,
    receipt: Message | readonly Message[] | undefined,
  ): Message[] {
    const dropped = this.#dropped;
    if (dropped.size === 0) return [...messages];
    const isKept = (part: Part) => !dropped.has(part);
    const kept: Message[] = [];
    let pending = [receipt ?? []].flat() as Message[];
    for (const message of messages) {
      const all = dropped.has(message) ? undefined : partsOf(message);
      if (all?.every(isKept)) kept.push(message);
      else if (all?.some(isKept)) kept.push(rebuild(message, all.filter(isKept)));
      else if (pending.length > 0) {
        kept.push(...pending);
        pending = [];
      }
    }
    return kept;
  }
}

/** The user messages that stand for what a receipt filed: the receipt, and then any live request. */
export function receiptTexts({ receipt, liveFrom }: Plan): string[] {
  if (receipt === undefined) return [];
  return liveFrom ? [receipt.slice(0, liveFrom).trimEnd(), receipt.slice(liveFrom)] : [receipt];
}
