import { byteLength } from "../base/text/bytes.ts";
import { consumeOnce } from "../context/blocks/consume-once.ts";
import { storeSources } from "../context/blocks/store-sources.ts";
import { expire } from "../context/expiry/expire.ts";
import { type Draft, type Layout, layOut } from "../context/layout/layout.ts";
import { attachNotes } from "../context/layout/notes.ts";
import { bindsThinking } from "../context/layout/thinking.ts";
import { fileAway } from "../context/recall/file-away.ts";
import { fitWindow } from "../context/receipts/fit.ts";
import { handOff } from "../context/receipts/hand-off.ts";
import type { Plan, Request } from "../contract/item.ts";
import { stopRunning } from "../guard/watch.ts";
import { withhold } from "../guard/withhold.ts";
import type { Entry } from "../history/ledger.ts";
import { measure } from "../history/meter.ts";
import type { Feature } from "../session/feature.ts";
import { perSession, type Session } from "../session/session.ts";
import { turnOf } from "../workflow/completion/turn.ts";

/** What came before the entries in the last request that this process sent. */
const lastHead = perSession((): { text?: string } => ({}));

/**
 * Plans one request. Each step may journal a decision; the layout then turns the journal into
 * what is sent. The session must have been refreshed.
 */
export async function plan(
  session: Session,
  request: Request,
  features: readonly Feature[],
): Promise<Plan> {
  const { model, aside, canRecall } = request;
  const entries = await takeIn(session, request);
  if (!aside) for (const feature of features) await feature.begin?.(session, request, entries);
  const standing = await standingText(session, entries, features);
  const idleTools = await toolsToLeaveOut(session, request, features);
  const head = headOf(session, entries, standing + idleTools.join());
  const overhead = request.overhead + byteLength(standing);
  const draft: Draft = {
    entries,
    overhead,
    canRecall,
    boundTo: bindsThinking(model) ? head : undefined,
  };

  let layout = await layOut(session, draft);
  if (!aside) {
    if (handOff(session, entries, layout, features)) layout = await layOut(session, draft);
    const cachedIn = (current: Layout) =>
      cachedEntries(session, entries, head + current.receiptText);
    if (await attachNotes(session, entries, features)) layout = await layOut(session, draft);
    if (expire(session, draft, { model, size: layout.size, cached: cachedIn(layout).unchanged }))
      layout = await layOut(session, draft);
    const { receipt } = layout;
    layout = await fitWindow(session, draft, layout, model);
    if (layout.receipt !== receipt && (await attachNotes(session, entries, features)))
      layout = await layOut(session, draft);
    recordRequest(session, request, draft, layout, cachedIn(layout));
    lastHead(session).text = head + layout.receiptText;
  }
  const changes = entries.map(({ form, original }) => (form === original ? undefined : form));
  return { changes, receipt: layout.receiptText, standing, idleTools };
}

/** Makes the decisions that hold for every kind of request: markers, consume-once and pairing. */
export async function takeIn(
  session: Session,
  { items }: Pick<Request, "items">,
): Promise<readonly Entry[]> {
  const entries = session.ledger.update(items);
  await withhold(session, entries);
  consumeOnce(session, entries);
  storeSources(session, entries);
  // A host's own compaction can cut between a call and its result, which providers reject.
  const isOrphan = ({ item, partner, handle }: Entry) =>
    item.kind === "result" && !partner && session.state.filed.get(handle)?.cause !== "unpaired";
  fileAway(session, entries.filter(isOrphan), "unpaired");
  return entries;
}

async function toolsToLeaveOut(
  session: Session,
  { tools: offered = Object.keys(session.project.host.dialect.tools) }: Request,
  features: readonly Feature[],
): Promise<string[]> {
  const isForbidden = (name: string) => features.some(({ forbids }) => forbids?.(session, name));
  const idle = new Set<string>();
  for (const tool of features.flatMap(({ tools = [] }) => tools))
    if (isForbidden(tool.name) || !(await tool.offered(session))) idle.add(tool.name);
  return [...new Set([...idle, ...offered.filter(isForbidden)])];
}

async function standingText(
  session: Session,
  entries: readonly Entry[],
  features: readonly Feature[],
): Promise<string> {
  const parts: (string | undefined)[] = [];
  for (const feature of features) parts.push(await feature.standing?.(session, entries));
  return parts.filter(Boolean).join("\n\n");
}

/** Where the host adds its system prompt later, all that could make us edit it stands in for it. */
function headOf({ hidden, closed }: Session, entries: readonly Entry[], added: string): string {
  if (entries[0]?.item.kind === "system") return added;
  return [added, ...hidden, ...closed.map(({ name }) => name)].join("\n");
}

interface Cached {
  /** How many leading entries the last request had, and how many of those go out the same. */
  readonly sent: number;
  readonly unchanged: number;
}

function cachedEntries(session: Session, entries: readonly Entry[], head: string): Cached {
  const sent = entries.findLastIndex(({ key }) => session.state.requests.has(key)) + 1;
  if ((lastHead(session).text ?? head) !== head) return { sent, unchanged: 0 };
  const changed = entries.findIndex(
    ({ form, memo }) =>
      memo.sent &&
      memo.sent !== form &&
      (memo.sent.size !== form.size || memo.sent.text !== form.text),
  );
  return { sent, unchanged: changed < 0 ? sent : Math.min(sent, changed) };
}

function recordRequest(
  session: Session,
  request: Request,
  draft: Draft,
  layout: Layout,
  cached: Cached,
): void {
  const { entries } = draft;
  const sent = measure(entries, ({ form }) => form);
  const bare = measure(entries, ({ original }) => original);
  sent.system += draft.overhead;
  sent.receipt += byteLength(layout.receiptText ?? "");
  bare.system += request.overhead;
  let rewritten = 0;
  for (const entry of entries) {
    if (entry.index >= cached.unchanged && entry.index < cached.sent) rewritten += entry.form.size;
    entry.memo.sent = entry.form;
  }
  stopRunning(session);
  session.record({
    type: "request",
    through: entries.at(-1)?.key ?? "",
    turn: turnOf(session, entries),
    model: request.model.id,
    generation: session.shared.generation,
    sent,
    bare,
    rewritten,
    prefix: layout.prefix,
  });
}
