import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { Charge } from "@cleardesk/billing";
import { withScratch } from "../../base/files/scratch.ts";
import { byteLength } from "../../base/text/bytes.ts";
import { takesCacheMark } from "../../context/providers/cache-mark.ts";
import { providerOf } from "../../context/providers/table.ts";
import type { Item, Model, Plan, Usage } from "../../contract/item.ts";
import {
  historyOf,
  type RecordedMessage,
  type RecordedRequest,
} from "../../contract/transcript.ts";
import { promptTokens, tokensPerByte } from "../../history/meter.ts";
import { Journal, sessionFolder } from "../../journal/journal.ts";
import { TOOLS } from "../../planner/desk.ts";
import { type Account, accountOf, reportedIn } from "../report/account.ts";
import { Bill, isClaude } from "./bill.ts";
import { Blocks } from "./blocks.ts";
import type { Recording } from "./read-recording.ts";
import { Refetcher } from "./refetch.ts";
import { replayDesk } from "./replay-desk.ts";
import type { Pair } from "./totals.ts";

export interface ReplayOptions {
  /** The id of a model to take the place of the recorded ones. */
  readonly model?: string | undefined;
  /** The price of cached input, relative to plain input, in place of the model's own. */
  readonly cacheRead?: number | undefined;
  readonly onRequest?: (done: number, total: number) => void;
}

export interface Replayed extends Pair {
  readonly account: Account;
}

type Reply = RecordedMessage & RecordedRequest;

const SESSION = "replay";
const USUAL_OVERHEAD = 20_000;
/** Shorter than any cache lasts, in milliseconds. */
const SHORT_PAUSE = 4 * 60_000;

/** Sends a recorded session's requests through the live planner, at default settings. */
export const replay = (recording: Recording, options: ReplayOptions): Promise<Replayed> =>
  withScratch((scratch) => replayIn(scratch, recording, options));

async function replayIn(
  scratch: string,
  recording: Recording,
  options: ReplayOptions,
): Promise<Replayed> {
  const replies = recording.messages.flatMap(({ answers, ...reply }) =>
    answers ? [{ ...reply, ...answers }] : [],
  );
  let now = replies.find(({ at }) => Number.isFinite(at))?.at ?? 0;
  const desk = replayDesk(recording, scratch, () => now);
  const [bare, managed, blocks] = [new Bill(), new Bill(), new Blocks()];
  const refetcher = new Refetcher(recording);
  /** By the items of the reply that they come before, which a compaction's copy shares. */
  const fetches = new Map<readonly Item[], Item[]>();
  const fetchedByRequest: ReturnType<Refetcher["addedTo"]>[] = [];
  const overhead = overheadIn(replies, blocks);

  for (const [at, reply] of replies.entries()) {
    now += pauseBefore(reply, replies[at - 1], options);
    const model = modelOf(reply, options);
    const history = historyOf(reply.previous).map(({ items }) => items);
    const sent = { items: history.flat(), overhead, hostMarks: isClaude(model), marksCache: false };
    bare.request(blocks.of(sent), model, now);

    const send = async (items: Item[]) => {
      fetchedByRequest.push(refetcher.addedTo(items));
      const marksCache = takesCacheMark(model);
      const plan = await desk.plan(SESSION, {
        items,
        model,
        overhead,
        canRecall: true,
        marksCache,
      });
      const planned = { ...sent, ...plan, items, marksCache, overhead: overhead + addedBy(plan) };
      return { plan, charge: managed.request(blocks.of(planned), model, now) };
    };
    const items = history.flatMap((message) => [...(fetches.get(message) ?? []), ...message]);
    let { plan, charge } = await send(items);
    const fetch = refetcher.before(reply.items, items, plan);
    if (fetch.length > 0) {
      managed.loss();
      fetches.set(reply.items, fetch);
      await desk.reportUsage(SESSION, usageOf(charge, 0));
      ({ charge } = await send([...items, ...fetch]));
    }
    await desk.reportUsage(SESSION, usageOf(charge, reply.usage?.output ?? 0));
    blocks.sizeThinking(reply.items, reply.usage);
    options.onRequest?.(at + 1, replies.length);
    // Planning never waits, so without this an interrupt would not be heard.
    await setImmediate();
  }
  const journal = new Journal(join(scratch, sessionFolder(recording.host, SESSION)));
  const reported = reportedIn(replies.flatMap(({ usage }) => usage ?? []));
  const account = { ...accountOf(journal.events()), reported };
  // The journal takes the fetches for part of the history that the bare host would send.
  for (const [at, request] of account.requests.entries())
    for (const { kind, size } of fetchedByRequest[at] ?? []) request.bare[kind] -= size;
  return { bare: bare.totals, managed: managed.totals, account };
}

/** With no window, the planner never has to refuse a request. */
function modelOf(reply: RecordedRequest, { model: other, cacheRead = 0 }: ReplayOptions): Model {
  const prices = { input: 1, cacheRead, cacheWrite: 0 };
  const id = other ?? reply.model;
  const model = { id, protocol: other ? "" : reply.protocol, context: 0, output: 0, prices };
  // A recording may name a gateway here. The model is taken to be reached by its maker's protocol.
  const own = isClaude(model) ? "anthropic" : providerOf(model).mark && "openai-responses";
  return { ...model, protocol: own ?? model.protocol };
}

/** A recorded hit shows that the cache outlasted the pause, as when the host kept it warm. */
function pauseBefore(reply: Reply, last: Reply | undefined, { model }: ReplayOptions): number {
  const pause = Math.max(0, reply.at - (last?.at ?? reply.at)) || 0;
  const wasHit = (reply.usage?.cacheRead ?? 0) > promptTokens(last?.usage) * 0.9;
  return wasHit && !model ? Math.min(pause, SHORT_PAUSE) : pause;
}

/** Recordings leave out tools and mostly the system prompt, but the provider counted them. */
function overheadIn(replies: readonly Reply[], blocks: Blocks): number {
  const first = replies.find(({ usage }) => promptTokens(usage) > 0);
  if (!first) return USUAL_OVERHEAD;
  const items = historyOf(first.previous).flatMap((message) => message.items);
  const unexplained = blocks
    .of({ items, overhead: 0, hostMarks: false, marksCache: false })
    .reduce((left, { tokens }) => left - tokens, promptTokens(first.usage));
  return Math.max(0, Math.round(unexplained / tokensPerByte()));
}

const addedBy = ({ standing, idleTools }: Plan): number =>
  byteLength(standing + JSON.stringify(TOOLS.filter(({ name }) => !idleTools.includes(name))));

const usageOf = ({ plain, read, written, writtenForHour }: Charge, output: number): Usage => ({
  input: plain,
  output,
  cacheRead: read,
  cacheWrite: written + writtenForHour,
});
