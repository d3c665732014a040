import { promptTokens, total } from "../../history/meter.ts";
import type { Of, Recorded } from "../format/events.ts";

interface Sent extends Pick<Of<"request">, "generation" | "fingerprint" | "at"> {
  /** The tokens of the reply, its hidden thinking included. */
  output?: number;
}

/** What has been sent to the provider, and what the provider said of it. */
export class RequestState {
  /** By the key of each request's last entry. */
  readonly byKey = new Map<string, Sent>();
  last: Of<"request"> | undefined;
  pricing: Of<"priced"> | undefined;
  startedAt: number | undefined;
  readonly totals = { requests: 0, sent: 0, bare: 0 };
  tokensPerByte: number | undefined;
  /** The provider's count of the last request's tokens, over Cleardesk's own. */
  tokensPerEstimate: number | undefined;
  /** The provider rejected the last request as too long. */
  hasOverflowed = false;
  /** How many requests in a row it has rejected so, since the user was last told. */
  overflows = 0;
  /** The longest pause that the provider's cache was seen to outlive, in milliseconds. */
  cacheOutlived = 0;
  #pause = 0;

  apply(event: Recorded): void {
    if (event.type === "request") this.#addRequest(event);
    if (event.type === "priced") this.pricing = event;
    if (event.type === "usage") this.#addUsage(event);
    if (event.type === "stopped") this.overflows = 0;
    if (event.type === "overflowed" && !this.hasOverflowed) {
      this.hasOverflowed = true;
      this.overflows++;
    }
  }

  #addRequest(event: Of<"request">): void {
    const { through, generation, fingerprint, at } = event;
    this.byKey.set(through, { generation, fingerprint, at });
    this.#pause = event.at - (this.last?.at ?? event.at);
    if (event.model !== this.last?.model) this.tokensPerEstimate = undefined;
    this.last = event;
    if (!this.hasOverflowed) this.overflows = 0;
    this.hasOverflowed = false;
    this.startedAt ??= at;
    this.totals.requests++;
    this.totals.sent += total(event.sent);
    this.totals.bare += total(event.bare);
  }

  #addUsage(usage: Of<"usage">): void {
    const { output, cacheRead } = usage;
    const tokens = promptTokens(usage);
    if (!this.last || tokens === 0) return;
    Object.assign(this.byKey.get(this.last.through) ?? {}, { output });
    this.tokensPerByte = tokens / total(this.last.sent);
    if (this.last.estimate) this.tokensPerEstimate = tokens / this.last.estimate;
    if (cacheRead > tokens / 2) this.cacheOutlived = Math.max(this.cacheOutlived, this.#pause);
  }
}
