import {
  anthropicRules,
  automaticRules,
  type Block,
  type Charge,
  costOf,
  openaiRules,
  PromptCache,
  type Rules,
  sizeOf,
} from "@cleardesk/billing";
import { providerOf } from "../../context/providers/table.ts";
import type { Model } from "../../contract/item.ts";
import { FETCH_COST } from "./losses.ts";
import { noTotals } from "./totals.ts";

export const isClaude = (model: Model): boolean => providerOf(model).shedsThinking === true;

function rulesOf(model: Model): Rules {
  if (isClaude(model)) return anthropicRules(model.id);
  if (/gpt-\d/i.test(model.id)) return openaiRules(model.id);
  return automaticRules(providerOf(model).minutes * 60);
}

/** Adds up the requests of one session, each by the rules and prices of its own model. */
export class Bill {
  readonly totals = noTotals();
  readonly #caches = new Map<string, PromptCache>();
  #previous = { blocks: [] as readonly Block[], model: "", expires: 0 };

  request(blocks: readonly Block[], model: Model, now: number): Charge {
    const provider = providerOf(model);
    const cache = this.#caches.get(model.id) ?? new PromptCache(rulesOf(model));
    this.#caches.set(model.id, cache);
    const charge = cache.charge(blocks, now);

    const previous = this.#previous;
    const wasLive = previous.model === model.id && now < previous.expires;
    if (wasLive && previous.blocks.some(({ identity }, at) => identity !== blocks[at]?.identity))
      this.totals.cacheBreaks++;
    this.#previous = { blocks, model: model.id, expires: now + provider.minutes * 60_000 };
    this.totals.requests++;
    this.totals.sent += sizeOf(charge);
    this.totals.cost += costOf(charge, provider);
    return charge;
  }

  /** The last request was answered by a fetch of lost text, in place of the recorded reply. */
  loss(): void {
    this.totals.losses++;
    this.totals.cost += FETCH_COST;
  }
}
