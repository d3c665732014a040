import type { Usage } from "../contract/item.ts";
import type { Form } from "./form.ts";
import type { Entry } from "./ledger.ts";
import { tally } from "./tally.ts";

/** Bytes by kind of content. */
export interface Sizes {
  /** The system prompt and tool schemas. */
  system: number;
  user: number;
  /** The model's prose and thinking. */
  prose: number;
  arguments: number;
  reads: number;
  results: number;
  receipt: number;
}

export const total = (sizes: Sizes): number =>
  Object.values(sizes).reduce((sum, size) => sum + size);

function addSize(sizes: Sizes, { item: { kind }, action, original }: Entry, size: number): void {
  if (kind === "call") sizes.arguments += size;
  else if (kind === "result" && action?.kind === "read") sizes.reads += size;
  else if (kind === "result") sizes.results += size;
  else if (kind === "reply" || kind === "prose" || kind === "thinking") sizes.prose += size;
  else if (kind === "system") sizes.system += size;
  else if (kind === "summary") sizes.receipt += size;
  else {
    // What follows a message is ours, such as a record of calls.
    sizes.user += Math.min(size, original.size);
    sizes.results += Math.max(0, size - original.size);
  }
}

const noSizes = (): Sizes => ({
  system: 0,
  user: 0,
  prose: 0,
  arguments: 0,
  reads: 0,
  results: 0,
  receipt: 0,
});

/** The history as the host gave it. */
export const originalSizes = tally(noSizes, (sizes, entry) =>
  addSize(sizes, entry, entry.original.size),
);

/** The history in these forms, which are by the entry's index. */
export function sentSizes(entries: readonly Entry[], forms: readonly Form[]): Sizes {
  const sizes = noSizes();
  for (const entry of entries) {
    const { size } = forms[entry.index] as Form;
    if (size > 0) addSize(sizes, entry, size);
  }
  return sizes;
}

/** All the tokens of a request, cached or not. */
export const promptTokens = (usage: Usage | undefined): number =>
  usage ? usage.input + usage.cacheRead + usage.cacheWrite : 0;

const USUAL_TOKENS_PER_BYTE = 1 / 3.5;

/**
 * The provider's own ratio, within what any tokenizer gives: a wild report must not empty the request.
 */
export const tokensPerByte = (reported = USUAL_TOKENS_PER_BYTE): number =>
  Math.min(Math.max(reported, 1 / 6), 1 / 1.5);
