import type { Memoized } from "../base/cache/memoize.ts";
import { byteLength } from "../base/text/bytes.ts";
import { digest } from "../base/text/digest.ts";
import type { Dialect, Ending, Passage } from "../contract/dialect.ts";
import type { Change, Input, Item } from "../contract/item.ts";
import { type Action, actionOf } from "./action.ts";

/** One way to send an item, and its size in bytes. */
export interface Form extends Change {
  readonly size: number;
}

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
  partner: Entry | undefined;
  readonly passages: readonly Passage[];
  /** Whether a result is an error or a non-zero exit. */
  readonly failed: boolean;
  /** How a command ended, where the host says. */
  readonly outcome: string | undefined;
  readonly original: Form;
  /** How it is going out, by the latest layout. */
  form: Form;
  readonly memo: Memo;
}

/** What other modules keep about an entry, so that a warm request repeats no work. */
interface Memo {
  ephemeral: boolean | undefined;
  /** It holds instructions that the host or the user loaded, which end by scope and not by age. */
  instructs: boolean | undefined;
  /** It shows a file in which blocks count. */
  showsSource: boolean | undefined;
  stored: boolean;
  /** The generation of closed directories that it was last held against. */
  screened: number | undefined;
  short: Form | undefined;
  /** Its form for as long as the state has this revision. */
  steady: Form | undefined;
  steadyAt: number;
  /** Its form in the last request, if this process sent that. */
  sent: Form | undefined;
  rendered: Memoized<Form> | undefined;
}

/** An image costs about 1,600 tokens whatever its size in bytes. */
const MEDIA_BYTES = 6400;
/** Roles, ids and brackets. */
const FRAME_BYTES = { call: 80, result: 50, other: 20 };

/** `json` is a call's arguments, where the caller has them in that form already. */
export function formOf(item: Item, change: Change, json?: string): Form {
  let size = byteLength(change.text) + FRAME_BYTES.other;
  if (item.kind === "call")
    size = FRAME_BYTES.call + item.id.length + byteLength(json ?? JSON.stringify(change.input));
  else if (item.kind === "result")
    size += FRAME_BYTES.result + (change.bare ? 0 : (item.media?.length ?? 0) * MEDIA_BYTES);
  else if (item.kind === "media" && change.text === "") size = MEDIA_BYTES;
  return { ...change, size };
}

export const DROPPED: Form = { dropped: true, text: "", size: 0 };

/** How many answered requests have carried an entry, given the whole history. */
export const timesSent = (entry: Entry, entries: readonly Entry[]): number =>
  (entries.at(-1)?.step ?? 0) - entry.step;

/** The entries of one session's history. Only what is new since the last request is examined. */
export class Ledger {
  readonly #dialect: Dialect;
  readonly #directory: string;
  #entries: Entry[] = [];
  #spine = "";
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
      this.#spine = "";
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
    const key = digest(this.#spine, handle);
    // Hosts rewrite reminders, reasoning and old results in passing. Those stay off the spine, so
    // that one such rewrite does not rename every later place.
    if (kind === "user" || kind === "call" || kind === "summary") this.#spine = key;
    const call = kind === "result" ? this.#openCalls.get(item.id)?.shift() : undefined;
    const action = kind === "call" ? actionOf(item, this.#dialect, this.#directory) : call?.action;
    const text = "text" in item ? item.text : "";
    const isOutput =
      (kind === "result" && action?.command) || (kind === "injected" && item.command);
    const ending = isOutput ? this.#endingOf(item, text) : undefined;
    const original = formOf(
      item,
      kind === "call" ? { text, input: item.input } : { text },
      content.at(-1),
    );
    const entry: Entry = {
      item,
      index: this.#entries.length,
      handle,
      key,
      step: (this.#entries.at(-1)?.step ?? 0) + Number(kind === "reply" && item.complete),
      action,
      partner: call,
      passages: "text" in item ? this.#dialect.passages(item, action?.kind) : [],
      failed: (kind === "result" && item.failed) || Boolean(ending?.failed),
      outcome: ending?.outcome,
      original,
      form: original,
      // All named from the start, so that every entry has one shape.
      memo: {
        ephemeral: undefined,
        instructs: undefined,
        showsSource: undefined,
        stored: false,
        screened: undefined,
        short: undefined,
        steady: undefined,
        steadyAt: 0,
        sent: undefined,
        rendered: undefined,
      },
    };
    if (call) call.partner = entry;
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
      return item?.kind === "result" && item.id === known.id && item.text === known.text;
    default:
      return item?.kind === known.kind && item.text === known.text;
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
