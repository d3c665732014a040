import { eligibleIn } from "../expiry/expire.ts";
import { fileAway, labelOf, store } from "../recall/file-away.ts";
import type { Model } from "../request/item.ts";
import { type Draft, type Layout, layOut } from "../request/layout.ts";
import type { Entry } from "../request/ledger.ts";
import { tokensPerByte, type Window, windowOf } from "../request/meter.ts";
import type { Session } from "../session/session.ts";
import { byteLength, clip, formatBytes } from "../text/bytes.ts";
import { oneLine } from "../text/fence.ts";
import { UserError } from "../user-error.ts";
import { carriedSize, fileUnderReceipt } from "./facts.ts";
import { chainOf } from "./receipt.ts";

/** Shares of the soft limit. Clearing well below it keeps the next break of the cache far off. */
const ENOUGH = 0.75;
const TARGET = 0.5;
const LEAST_GAIN = 0.1;
/** About what a receipt's own lists take. */
const LISTS_BYTES = 3000;
const SMALLEST_PART = 1000;

/**
 * Makes a request fit the model's window, by the mildest means that will do: expiry, then a
 * receipt, then showing the largest texts in part. Throws when what must be kept cannot fit.
 */
export async function fitWindow(
  session: Session,
  draft: Draft,
  first: Layout,
  model: Model,
): Promise<Layout> {
  const window = windowOf(model, session.state.tokensPerByte);
  if (first.size <= window.soft) return first;
  const { entries } = draft;
  const fixed = entries.reduce(
    (sum, { item, form }) => sum + (item.kind === "system" ? form.size : 0),
    draft.overhead,
  );
  const room = window.hard - fixed;

  const part = Math.max(SMALLEST_PART, Math.floor((window.soft - fixed) / 4));
  showInPart(
    session,
    entries.filter((entry) => isShortenable(entry) && entry.form.size > Math.max(room, part * 2)),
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

  const usesReceipts = session.config.compaction === "receipt";
  if (layout.size > window.soft * ENOUGH && usesReceipts) {
    const cut = chooseCut(entries, layout, window);
    const now = entries.at(-1)?.step ?? 0;
    if (cut)
      fileUnderReceipt(session, entries.slice(layout.cut, cut), { previous: layout.receipt, now });
    layout = await layOut(session, draft);
  }
  // Otherwise the host summarises, once the provider reports the size or rejects it.
  if (layout.size <= window.hard || !usesReceipts) return layout;

  const outputs = entries.filter(
    (entry) => isShortenable(entry) && entry.item.kind !== "user" && !entry.memo.instructs,
  );
  const spare = window.soft - outputs.reduce((rest, { form }) => rest - form.size, layout.size);
  const share = Math.max(
    SMALLEST_PART,
    fairShare(
      outputs.map(({ form }) => form.size),
      spare,
    ),
  );
  showInPart(
    session,
    outputs.filter(({ form }) => form.size > share + 300),
    share,
  );
  layout = await layOut(session, draft);
  if (layout.size <= window.hard) return layout;
  throw cannotFit(session, entries, layout, { window, fixed, model });
}

function isShortenable({ item, form, action }: Entry): boolean {
  if (form.dropped) return false;
  return item.kind === "call"
    ? Boolean(action?.bulk.length)
    : ["user", "injected", "result"].includes(item.kind);
}

function showInPart(session: Session, entries: readonly Entry[], keep: number): void {
  fileAway(
    session,
    entries.filter(({ item }) => item.kind !== "call"),
    "oversize",
    keep,
  );
  fileAway(
    session,
    entries.filter(({ item }) => item.kind === "call"),
    "oversize",
  );
}

/** The largest size to which the larger items can be cut so that all fit in `room`. */
function fairShare(sizes: readonly number[], room: number): number {
  let left = room;
  for (const [at, size] of sizes.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (sizes.length - at));
    if (size > share) return share - 300;
    left -= size;
  }
  return room;
}

/** Whether the history can be cut before an entry without parting a call from its result. */
export function startsExchange(entries: readonly Entry[], at: number): boolean {
  const [before, kind] = [entries[at - 1]?.item.kind, entries[at]?.item.kind];
  if (kind === "reply") return true;
  return (
    (kind === "user" || kind === "injected") &&
    before !== "user" &&
    before !== "injected" &&
    before !== "media"
  );
}

/** Where the current exchange starts: at the last reply if its results are unanswered, else after it. */
export function currentExchange(entries: readonly Entry[]): number {
  const reply = entries.findLastIndex(({ item }) => item.kind === "reply" && item.complete);
  const after = entries.slice(reply + 1);
  const next = after.find(({ index }) => startsExchange(entries, index));
  return after.some(({ item }) => item.kind === "result") || !next
    ? Math.max(reply, 0)
    : next.index;
}

/** The earliest cut that reaches the target, else the latest. None unless it makes real progress. */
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

function cannotFit(
  session: Session,
  entries: readonly Entry[],
  layout: Layout,
  { window, fixed, model }: { window: Window; fixed: number; model: Model },
): UserError {
  const { state } = session;
  const onDesk = entries.filter((entry) => carriedSize(entry) > 0);
  const facts = layout.receipt
    ? chainOf(session, layout.receipt).flatMap(({ facts }) => facts)
    : [];
  const kept = [
    ...onDesk.map((entry) => ({
      handle: entry.handle,
      label: labelOf(session, entry),
      text: entry.form.text,
    })),
    ...facts.flatMap((fact) =>
      "text" in fact && !state.released.has(fact.handle)
        ? [{ ...fact, label: "earlier text" }]
        : [],
    ),
  ];
  const largest = kept.sort((a, b) => b.text.length - a.text.length).slice(0, 3);
  // `/context-discard` takes only handles that can be recalled.
  store(
    session,
    onDesk.filter(({ handle }) => largest.some((item) => item.handle === handle)),
  );
  const tokens = (bytes: number) =>
    Math.round(bytes * tokensPerByte(state.tokensPerByte)).toLocaleString("en");
  return new UserError(
    [
      `What must be kept takes about ${tokens(layout.size)} tokens, and ${model.id} has room for ${tokens(window.hard)}. The largest parts:`,
      `- the system prompt, instructions and tools: ${formatBytes(fixed)}`,
      ...largest.map(
        ({ handle, label, text }) =>
          `- ${handle}, ${label} "${clip(oneLine(text.slice(0, 200)), 40)}": ${formatBytes(byteLength(text))}`,
      ),
      "File one with /context-discard and its handle or a block's name, switch to a model with a larger window, or start a new session. Nothing was dropped.",
    ].join("\n"),
  );
}
