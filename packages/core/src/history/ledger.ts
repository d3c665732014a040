import { digest } from "../base/text/digest.ts";
import type { Dialect, Ending, Passage } from "../contract/dialect.ts";
import type { Input, Item } from "../contract/item.ts";
import { type Action, actionOf } from "./action.ts";
import { type Form, originalForm } from "./form.ts";

/** An item with all that can be worked out about it once. */
export interface Entry {
  readonly item: Item;
  readonly index: number;
  /** Names the content. It survives compaction and forks, and is what `recall` takes. */
  readonly handle: string;
  /** Names the place: equal keys mean the same conversation up to here. */
  readonly key: string;
  /** How many complete replies there are up to here. */
  readonly step: number;
  /** For a call, and for its result. */
  readonly action: Action | undefined;
  /** A result's call, or a call's result. */
  readonly partner: Entry | undefined;
  readonly passages: readonly Passage[];
  /** Whether a result is an error or a non-zero exit. */
  readonly failed: boolean;
  /** How a command ended, where the host says. */
  readonly outcome: string | undefined;
  readonly original: Form;
}

/** The `step` of the entries that the model has yet to answer. */
export const currentStep = (entries: readonly Entry[]): number => entries.at(-1)?.step ?? 0;

/** The entries of one session's history. Only what is new since the last request is examined. */
export class Ledger {
  readonly #dialect: Dialect;
  readonly #directory: string;
  #entries: Entry[] = [];
  #lastKey = "";
  #repeats = new Map<string, number>();
  #openCalls = new Map<string, Entry[]>();

  constructor(dialect: Dialect, directory: string) {
    this.#dialect = dialect;
    this.#directory = directory;
  }

  get entries(): readonly Entry[] {
    return this.#entries;
  }

  update(items: readonly Item[]): readonly Entry[] {
    if (!this.#entries.every((entry, at) => sameItem(entry.item, items[at]))) {
      this.#entries = [];
      this.#lastKey = "";
      this.#repeats = new Map();
      this.#openCalls = new Map();
    }
    for (const item of items.slice(this.#entries.length)) this.#entries.push(this.#enter(item));
    return this.#entries;
  }

  #enter(item: Item): Entry {
    const { kind } = item;
    const content = contentOf(item);
    const handle = this.#number(digest(kind, ...content));
    const key = digest(this.#lastKey, handle);
    // Hosts rewrite reminders, reasoning and old results in passing. Later keys do not build on
    // those, so that one such rewrite does not rename every later place.
    if (kind === "user" || kind === "call" || kind === "summary") this.#lastKey = key;
    const call = kind === "result" ? this.#openCalls.get(item.id)?.shift() : undefined;
    const action = kind === "call" ? actionOf(item, this.#dialect, this.#directory) : call?.action;
    const text = "text" in item ? item.text : "";
    const isOutput =
      (kind === "result" && action?.command) || (kind === "injected" && item.command);
    const ending = isOutput ? this.#endingOf(item, text) : undefined;
    const original = originalForm(item, handle, content.at(-1));
    const entry: Entry = {
      item,
      index: this.#entries.length,
      handle,
      key,
      step: currentStep(this.#entries) + Number(kind === "reply" && item.complete),
      action,
      partner: call,
      passages: "text" in item ? this.#dialect.passages(item, action?.kind) : [],
      failed: (kind === "result" && item.failed) || Boolean(ending?.failed),
      outcome: ending?.outcome,
      original,
    };
    if (call) Object.assign(call, { partner: entry });
    if (kind === "reply") this.#openCalls.clear();
    if (kind === "call")
      this.#openCalls.set(item.id, [...(this.#openCalls.get(item.id) ?? []), entry]);
    return entry;
  }

  #endingOf(item: Item, text: string): Omit<Ending, "pattern"> | undefined {
    if (item.kind === "result" && item.exit !== undefined)
      return { outcome: `exit ${item.exit}`, failed: item.exit !== 0 };
    // Some hosts put it first.
    const ends = text.length > 1000 ? `${text.slice(0, 500)}…${text.slice(-500)}` : text;
    for (const { pattern, outcome, failed } of this.#dialect.endings ?? []) {
      const match = pattern.exec(ends);
      if (match) return { outcome: outcome.replace("$1", match[1] ?? ""), failed };
    }
    return undefined;
  }

  /** Some providers reuse call ids, and users repeat themselves, so twins are numbered. */
  #number(content: string): string {
    const repeats = this.#repeats.get(content) ?? 0;
    this.#repeats.set(content, repeats + 1);
    return repeats === 0 ? content : digest(content, String(repeats));
  }
}

function contentOf(item: Item): string[] {
  switch (item.kind) {
    case "reply":
      return [];
    case "media":
      return [item.data];
    case "call":
      return [item.id, item.tool, JSON.stringify(item.input)];
    case "result":
      return [item.id, item.text, ...(item.media ?? []).map(({ data }) => data)];
    default:
      return [item.text];
  }
}

function sameItem(known: Item, item: Item | undefined): boolean {
  switch (known.kind) {
    case "reply":
      return item?.kind === "reply" && item.complete === known.complete;
    case "media":
      return item?.kind === "media" && item.data === known.data;
    case "call":
      return item?.kind === "call" && item.id === known.id && sameJson(known.input, item.input);
    case "result":
      return (
        item?.kind === "result" &&
        item.id === known.id &&
        item.text === known.text &&
        item.failed === known.failed &&
        item.media?.length === known.media?.length
      );
    default:
      return item?.kind === known.kind && item.text === known.text && item.path === known.path;
  }
}

/**
 * Several times quicker than `isDeepStrictEqual`, on a path taken for each call of each request.
 */
function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  for (const key in a) if (!sameJson((a as Input)[key], (b as Input)[key])) return false;
  for (const key in b) if (!(key in a)) return false;
  return true;
}
