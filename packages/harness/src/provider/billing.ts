import { type Block, type Charge, PromptCache, type Rules } from "@cleardesk/billing";
import { digest } from "./signature.ts";

/** A request as its provider's cache sees it. */
export interface Prompt {
  /** Requests share a cache only if this is equal. */
  scope: string;
  rules: Rules;
  blocks: Block[];
}

/** An image costs about this much, whatever its size in bytes. */
const IMAGE_TOKENS = 1600;
const IMAGE_TYPES = ["image", "input_image", "image_url"];
const MARK_KEYS = ["cache_control", "prompt_cache_breakpoint"];

export const tokensIn = (text: string): number => Math.ceil(text.length / 4);

/** Sizes and names a part of a request's body. Its cache marks count for neither. */
export function blockOf(kind: Block["kind"], part: unknown, mark?: number): Block {
  let images = 0;
  const json = JSON.stringify(part, (key, value) => {
    if (MARK_KEYS.includes(key)) return undefined;
    if (!IMAGE_TYPES.includes(value?.type)) return value;
    images++;
    return digest({ ...value, cache_control: undefined, prompt_cache_breakpoint: undefined });
  });
  return {
    kind,
    mark,
    identity: kind + json,
    tokens: tokensIn(json) + images * IMAGE_TOKENS,
  };
}

/** All the caches of one provider. */
export class Billing {
  readonly #caches = new Map<string, PromptCache>();

  charge({ scope, rules, blocks }: Prompt, now: number): Charge {
    const cache = this.#caches.get(scope) ?? new PromptCache(rules);
    this.#caches.set(scope, cache);
    return cache.charge(blocks, now);
  }
}
