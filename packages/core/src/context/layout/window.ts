import { cached } from "../../base/cache/cached.ts";
import type { Model } from "../../contract/item.ts";
import { total } from "../../history/meter.ts";
import { systemEntries } from "../../history/tally.ts";
import { tokensIn, tokensInText, USUAL_DENSITY } from "../../history/tokens.ts";
import { formIn, type Layout } from "./layout.ts";
import type { RequestView } from "./request-view.ts";

/** How much a request may hold. Sizes are in bytes of content as dense as the layout's. */
export interface Window {
  /** Past this, room is made. */
  readonly soft: number;
  /** Past this the answer is short of room, so output is cut. */
  readonly hard: number;
  /** Past this even a short answer may not fit. */
  readonly utmost: number;
  /** Past this the provider is sure to reject it. */
  readonly limit: number;
  /** What `soft` leaves for history, in tokens as `tokensIn` counts them. */
  readonly room: number;
  /** The layout's tokens as `tokensIn` counts them, and as the provider probably will. */
  readonly estimate: number;
  readonly tokens: number;
}

/** The share of a window at which it counts as full. Hosts compact on their own from about there. */
export const FULL = 0.85;
/** The share of a window that the user's own message may fill it to. */
const UTMOST = 0.92;
/**
 * The provider's count over our estimate. A low one may hold only for the text that it was reported
 * for, and a wild one must not empty the request.
 */
const FACTOR = { untilReported: 1.1, least: 0.9, most: 2.2 };
/** A request is refused only if it is too long even by the most frugal tokenizer. */
const FRUGAL = 0.7;
/** A host may report an overflow for other reasons, so this many bytes of history stay at first. */
const ROOM_AFTER_OVERFLOW = 16_000;

/** Where the system prompt takes most of a window, history gets these shares of the rest. */
const LEAST_HISTORY = { soft: 0.4, hard: 0.5 };

/** In the provider's tokens, as is `fixed`, the size of the system prompt and the tools. */
function limitsOf({ context, input, output, compactsAt = context }: Model, fixed: number) {
  if (!(context > 0)) return { soft: Infinity, hard: Infinity, limit: Infinity };
  const answer = Math.min(output || Infinity, 32_000, context / 4);
  const hard = Math.min(input || context, context - answer);
  // Acting before the host does leaves the choice of the moment to Cleardesk.
  const host = Math.max(compactsAt * 0.95, context / 4);
  const limit = input || context;
  const least = (share: number) => Math.min(fixed + (limit - fixed) * share, limit);
  return {
    soft: Math.max(Math.min(hard * 0.95, context * FULL, host), least(LEAST_HISTORY.soft)),
    hard: Math.max(hard, least(LEAST_HISTORY.hard)),
    limit,
  };
}

const estimateOf = cached(({ forms, frame, receiptText = "" }: Layout) =>
  forms.reduce(
    (sum, form) => sum + tokensIn(form),
    frame.size * USUAL_DENSITY + tokensInText(receiptText),
  ),
);

const fixedTokensOf = ({ entries }: RequestView, layout: Layout) =>
  systemEntries(entries).reduce(
    (sum, entry) => sum + tokensIn(formIn(layout, entry)),
    layout.frame.size * USUAL_DENSITY,
  );

export function windowOf(view: RequestView, layout: Layout): Window {
  const { model } = view.request;
  const { last, hasOverflowed, overflows, tokensPerEstimate } = view.own.requests;
  // Another model has another tokenizer.
  const isSameModel = last?.model === model.id;
  const reported = isSameModel && tokensPerEstimate;
  const factor = Math.min(Math.max(reported || FACTOR.untilReported, FACTOR.least), FACTOR.most);
  const estimate = estimateOf(layout);
  const density = estimate / layout.size || USUAL_DENSITY;
  const fixedTokens = fixedTokensOf(view, layout);
  const limits = limitsOf(model, fixedTokens * factor);
  const [soft, hard] = [limits.soft / factor / density, limits.hard / factor / density];

  // Some hosts try only once more after an overflow, so that try leaves a wide margin.
  const { fixed } = layout;
  const least = overflows > 1 ? 0 : Math.min(ROOM_AFTER_OVERFLOW, (hard - fixed) / 2);
  const retry =
    hasOverflowed && isSameModel
      ? fixed + Math.max((total(last.sent) - fixed) / 2, least)
      : Infinity;
  return {
    soft: Math.min(soft, retry),
    hard: Math.min(hard, retry),
    utmost: Math.min(Math.max(hard, (limits.limit * UTMOST) / factor / density), retry),
    limit: limits.limit / FRUGAL / density,
    room: limits.soft / factor - fixedTokens,
    estimate,
    tokens: estimate * factor,
  };
}
