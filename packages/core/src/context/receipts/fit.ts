import { clip, formatBytes } from "../../base/text/bytes.ts";
import { oneLine } from "../../base/text/fence.ts";
import { UserError } from "../../base/user-error.ts";
import type { Model } from "../../contract/item.ts";
import { currentExchange, startsExchange } from "../../history/exchanges.ts";
import type { Entry } from "../../history/ledger.ts";
import { tokensPerByte, type Window, windowOf } from "../../history/meter.ts";
import type { Session } from "../../session/session.ts";
import { eligibleIn } from "../expiry/expire.ts";
import { type Draft, type Layout, layOut } from "../layout/layout.ts";
import { fileAway } from "../recall/file-away.ts";
import { type Bulk, bulkOf, fairShare, LABEL_BYTES, showInPart, storeBulk } from "./bulk.ts";
import { carriedSize, fileUnderReceipt } from "./facts.ts";

/** Shares of the soft limit. Clearing well below it keeps the next break of the cache far off. */
const ENOUGH = 0.75;
const TARGET = 0.5;
const LEAST_GAIN = 0.1;
/** About what a receipt's own lists take. */
const LISTS_BYTES = 3000;
const SMALLEST_PART = 1000;

/**
 * Makes a request fit the model's window, by the mildest means that will do: expiry, then a
 * receipt, then showing the largest outputs in part. Throws when what must be kept cannot fit.
 */
export async function fitWindow(
  session: Session,
  draft: Draft,
  first: Layout,
  model: Model,
): Promise<Layout> {
  const { last, tokensPerByte: measured } = session.state;
  // Another model has another tokenizer.
  const reported = last?.model === model.id ? measured : undefined;
  const window = windowOf(model, reported);
  if (first.size <= window.soft) return first;
  const { entries } = draft;
  const fixed = entries.reduce(
    (sum, { item, form }) => sum + (item.kind === "system" ? form.size : 0),
    draft.overhead,
  );

  // No amount of clearing makes room for these, so the history need not pay for them.
  const part = Math.max(SMALLEST_PART, Math.floor((window.soft - fixed) / 4));
  const most = Math.max(window.hard - fixed, part * 2);
  showInPart(
    session,
    bulkOf(session, entries, first).filter(({ size }) => size > most),
    part,
  );
  let layout = await layOut(session, draft);
  if (layout.size <= window.soft) return layout;

  const eligible = eligibleIn(session, draft, model, layout.size);
  const gain = eligible.reduce((sum, { gain }) => sum + gain, 0);
  if (gain >= window.soft * LEAST_GAIN || layout.size > window.hard) {
    fileAway(
      session,
      eligible.map(({ entry }) => entry),
      "window",
    );
    layout = await layOut(session, draft);
  }
  // The host summarises instead, once the provider reports the size or rejects it.
  if (session.config.compaction === "model") return layout;

  const cut = layout.size > window.soft * ENOUGH ? chooseCut(entries, layout, window) : undefined;
  if (cut) {
    fileUnderReceipt(session, entries.slice(layout.cut, cut), {
      previous: layout.receipt,
      now: entries.at(-1)?.step ?? 0,
    });
    layout = await layOut(session, draft);
  }
  if (layout.size <= window.hard) return layout;

  const outputs = bulkOf(session, entries, layout).filter(({ isOutput }) => isOutput);
  const others = outputs.reduce((rest, { size }) => rest - size, layout.size);
  const share = Math.max(SMALLEST_PART, fairShare(outputs, window.soft - others));
  // Output is not cut for a request that cannot be sent anyway.
  if (others < window.hard)
    showInPart(
      session,
      outputs.filter(({ size }) => size > share + LABEL_BYTES),
      share,
    );
  layout = await layOut(session, draft);
  if (layout.size <= window.hard) return layout;

  const largest = bulkOf(session, entries, layout)
    .sort((a, b) => b.size - a.size)
    .slice(0, 3);
  // `/context-discard` takes only handles that can be recalled.
  storeBulk(session, largest);
  const tokens = (bytes: number) =>
    Math.round(bytes * tokensPerByte(reported)).toLocaleString("en");
  throw new UserError(
    [
      `What must be kept takes about ${tokens(layout.size)} tokens, and ${model.id} has room for ${tokens(window.hard)}. The largest parts:`,
      `- the system prompt, instructions and tools: ${formatBytes(fixed)}`,
      ...largest.map(describe),
      "File one with /context-discard and its handle or a block's name, switch to a model with a larger window, or start a new session. Nothing was dropped.",
    ].join("\n"),
  );
}

const describe = ({ handle, label, text, size }: Bulk): string =>
  `- ${handle}, ${label} "${clip(oneLine(text.slice(0, 200)), 40)}": ${formatBytes(size)}`;

/**
 * The earliest cut that reaches the target, else the latest. None unless it makes real progress.
 */
function chooseCut(entries: readonly Entry[], layout: Layout, window: Window): number | undefined {
  const last = currentExchange(entries);
  let gain = layout.receipt ? 0 : -LISTS_BYTES;
  let best: { cut: number; gain: number } | undefined;
  for (let at = layout.cut; at <= last; at++) {
    if (at > layout.cut && startsExchange(entries, at)) best = { cut: at, gain };
    if (best && layout.size - best.gain <= window.soft * TARGET) break;
    const entry = entries[at] as Entry;
    if (entry.item.kind !== "system") gain += entry.form.size - carriedSize(entry);
  }
  const needed = layout.size > window.hard ? 1 : window.soft * LEAST_GAIN;
  return best && best.gain >= needed ? best.cut : undefined;
}
