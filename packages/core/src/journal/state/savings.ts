import { promptTokens, tokensPerByte, total } from "../../history/meter.ts";
import type { Of, Pricing, Recorded } from "../format/events.ts";
import {
  addSavings,
  type Billed,
  bytesNotInBare,
  noSavings,
  type Savings,
  savingsOfRequest,
  sizesOf,
} from "./request-savings.ts";

/** For journals that hold no prices. Without dollars, only the cache's lifetime matters. */
const UNPRICED: Pricing = { read: 0.1, write: 1, minutes: 5 };

/** The one account of savings: the status, the status line and the reports all read it. */
export class SavingsState {
  readonly #filing: { readonly fetchedBack: number };
  #earlier = noSavings();
  #previous: Billed | undefined;
  #latest: Billed | undefined;
  /** Whether the latest request is this session's own, and is not yet in `#earlier`. */
  #isOpen = false;
  #pricing = UNPRICED;
  #session: string | undefined;
  #hasRecalled = false;
  #fetchedBack = 0;

  constructor(filing: { readonly fetchedBack: number }) {
    this.#filing = filing;
  }

  /** Over the session's own requests. */
  get total(): Savings {
    const sum = { ...this.#earlier };
    return this.#latest && this.#isOpen
      ? addSavings(sum, savingsOfRequest(this.#latest, this.#previous))
      : sum;
  }

  /** The size of the last request in tokens, and whether the provider gave that. */
  get lastRequest(): { tokens: number; isReported: boolean } {
    const latest = this.#latest;
    return { tokens: latest ? sizesOf(latest).sent : 0, isReported: Boolean(latest?.usage) };
  }

  apply(event: Recorded): void {
    if (event.type === "priced") this.#pricing = event;
    if (event.type === "recalled") this.#hasRecalled = true;
    if (event.type === "request") this.#addRequest(event);
    if (event.type === "usage") this.#addUsage(event);
    // A fork's journal starts as a copy, and those requests count for its source.
    if (event.type === "opened" && event.session !== this.#session) {
      this.#session = event.session;
      this.#earlier = noSavings();
      this.#isOpen = false;
    }
  }

  #addRequest(request: Of<"request">): void {
    const last = this.#latest;
    // A try that the provider never answered was not billed.
    const isRetry = last && !last.usage && last.request.through === request.through;
    if (isRetry) this.#latest = { ...last, request, pricing: this.#pricing };
    else {
      if (last && this.#isOpen) addSavings(this.#earlier, savingsOfRequest(last, this.#previous));
      const { fetchedBack } = this.#filing;
      const hasFetched = this.#hasRecalled || fetchedBack > this.#fetchedBack;
      const isRefetch = hasFetched && !request.answersWork;
      const ratio = last?.ratio ?? tokensPerByte();
      const notInBare = last ? bytesNotInBare(request, last, hasFetched) : 0;
      const pricing = this.#pricing;
      this.#latest = { request, pricing, isRefetch, notInBare, ratio, caches: last?.caches };
      this.#previous = last;
      this.#fetchedBack = fetchedBack;
      this.#hasRecalled = false;
    }
    this.#isOpen = true;
  }

  #addUsage(usage: Of<"usage">): void {
    const latest = this.#latest;
    if (!latest || latest.usage || promptTokens(usage) === 0) return;
    latest.usage = usage;
    latest.ratio = tokensPerByte(promptTokens(usage) / total(latest.request.sent));
    latest.caches ||= usage.cacheRead + usage.cacheWrite > 0;
  }
}
