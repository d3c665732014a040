import { byteLength } from "../../base/text/bytes.ts";
import type { Provider } from "../../context/providers/table.ts";
import type { Call, Change, Item, Plan } from "../../contract/item.ts";
import type { Action } from "../../history/action.ts";
import { formOf } from "../../history/form.ts";
import { Bill } from "./bill.ts";

interface Measured {
  readonly identity: string;
  readonly size: number;
}

export interface Sent extends Partial<Pick<Plan, "changes" | "receipt">> {
  readonly items: readonly Item[];
  /** Bytes of system prompt and tools that are not among the items. */
  readonly overhead: number;
  readonly isCold: boolean;
}

/** The bill for one side of a replay, worked out from items where a live run has bodies. */
export class Tally {
  readonly bill: Bill;
  readonly #actionOf: (call: Call) => Action;
  readonly #measured = new WeakMap<Item | Change, Measured>();
  readonly #reads = new Set<Item>();
  #serial = 0;

  constructor(prices: Pick<Provider, "read" | "write">, actionOf: (call: Call) => Action) {
    this.bill = new Bill(prices);
    this.#actionOf = actionOf;
  }

  /** Adds a request and the edits in its reply, and returns the request's size. */
  add(sent: Sent, reply: readonly Item[]): number {
    const { size } = this.bill.request(this.#messagesOf(sent), sent);
    const left = this.#readsLeft(sent);
    for (const item of reply) {
      const action = item.kind === "call" ? this.#actionOf(item) : undefined;
      if (action?.kind === "edit" || action?.kind === "patch")
        for (const path of action.paths) this.bill.edit(path, (read) => left.has(read));
    }
    return size;
  }

  #messagesOf({ items, changes = [], receipt, overhead }: Sent): Measured[] {
    const messages = [{ identity: String(overhead), size: overhead }];
    let pending = receipt;
    for (const [at, item] of items.entries()) {
      const change = changes[at];
      if (change?.dropped) {
        if (pending) messages.push({ identity: pending, size: byteLength(pending) });
        pending = undefined;
        continue;
      }
      const { identity, size } = this.#measure(item, change);
      const isPart = item.kind === "prose" || item.kind === "thinking" || item.kind === "call";
      const start = isPart ? messages.pop() : undefined;
      messages.push({
        identity: (start?.identity ?? "") + identity,
        size: (start?.size ?? 0) + size,
      });
    }
    return messages;
  }

  #measure(item: Item, change?: Change): Measured {
    let measured = this.#measured.get(change ?? item);
    if (!measured) {
      const text = "text" in item ? item.text : "";
      const { size } = formOf(
        item,
        change ?? { text, ...(item.kind === "call" && { input: item.input }) },
      );
      const identity = change
        ? `${this.#measure(item).identity}${size} ${change.text};`
        : `${this.#serial++};`;
      measured = { identity, size };
      this.#measured.set(change ?? item, measured);
    }
    return measured;
  }

  /** Tells the bill of new reads, and names those that the request holds whole. */
  #readsLeft({ items, changes = [] }: Sent): Set<string> {
    const calls = new Map<string, Call>();
    const left = new Set<string>();
    for (const [at, item] of items.entries()) {
      if (item.kind === "call") calls.set(item.id, item);
      if (item.kind !== "result" || item.failed) continue;
      const call = calls.get(item.id);
      const { kind, paths: [path = ""] = [] } = call ? this.#actionOf(call) : {};
      if (kind !== "read") continue;
      const { identity } = this.#measure(item);
      if (!this.#reads.has(item)) this.bill.read(path, identity);
      this.#reads.add(item);
      if (changes[at]?.text.startsWith(item.text) ?? true) left.add(identity);
    }
    return left;
  }
}
