import { join, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { withScratch } from "../../base/files/scratch.ts";
import { byteLength } from "../../base/text/bytes.ts";
import { providerOf } from "../../context/providers/table.ts";
import type { Call, Item, Plan, Usage } from "../../contract/item.ts";
import {
  historyOf,
  type RecordedMessage,
  type RecordedRequest,
} from "../../contract/transcript.ts";
import { type Action, actionOf } from "../../history/action.ts";
import { tokensPerByte } from "../../history/meter.ts";
import { Journal, sessionFolder } from "../../journal/journal.ts";
import { TOOLS } from "../../planner/desk.ts";
import { type Account, accountOf, reportedIn } from "../report/account.ts";
import type { Pair } from "./bill.ts";
import type { Recording } from "./read-recording.ts";
import { replayDesk } from "./replay-desk.ts";
import { Tally } from "./tally.ts";

export interface ReplayOptions {
  /** The price of cached input, relative to plain input. */
  readonly cacheRead: number;
  readonly onRequest?: (done: number, total: number) => void;
}

export interface Replayed extends Pair {
  readonly account: Account;
}

const SESSION = "replay";
const CACHE_WRITE = 1.25;
const CACHE_MILLISECONDS = 5 * 60_000;
const USUAL_OVERHEAD = 20_000;

/** Sends a recorded session's requests through the live planner, at default settings. */
export const replay = (recording: Recording, options: ReplayOptions): Promise<Replayed> =>
  withScratch((scratch) => replayIn(scratch, recording, options));

async function replayIn(
  scratch: string,
  recording: Recording,
  { cacheRead, onRequest }: ReplayOptions,
): Promise<Replayed> {
  const replies = recording.messages.flatMap(({ answers, ...reply }) =>
    answers ? [{ ...reply, ...answers }] : [],
  );
  const directory = resolve(recording.directory);
  let now = 0;
  const desk = replayDesk(recording, scratch, () => now);
  const actions = new WeakMap<Call, Action>();
  const describe = (call: Call) => {
    const action = actions.get(call) ?? actionOf(call, recording.dialect, directory);
    actions.set(call, action);
    return action;
  };
  // With no window, the planner never has to refuse a request.
  const terms = { context: 0, output: 0, prices: { input: 1, cacheRead, cacheWrite: CACHE_WRITE } };
  const prices = providerOf({ ...terms, id: "", protocol: "" });
  const [bare, managed] = [new Tally(prices, describe), new Tally(prices, describe)];
  const overhead = overheadIn(replies, new Tally(prices, describe));

  for (const [at, reply] of replies.entries()) {
    now = Number.isFinite(reply.at) ? reply.at : now;
    const items = itemsUpTo(reply.previous);
    const model = { ...terms, id: reply.model, protocol: reply.protocol };
    const plan = await desk.plan(SESSION, { items, model, overhead, canRecall: true });
    const sent = { items, overhead, isCold: isCold(reply, replies[at - 1]) };
    const whole = bare.add(sent, reply.items);
    const size = managed.add({ ...sent, ...plan, overhead: overhead + addedBy(plan) }, reply.items);
    if (reply.usage) await desk.reportUsage(SESSION, scaled(reply.usage, size / whole));
    onRequest?.(at + 1, replies.length);
    // Planning never waits, so without this an interrupt would not be heard.
    await setImmediate();
  }
  const journal = new Journal(join(scratch, sessionFolder(recording.host, SESSION)));
  const reported = reportedIn(replies.flatMap(({ usage }) => usage ?? []));
  const account = { ...accountOf(journal.events()), reported };
  return { bare: bare.bill.totals, managed: managed.bill.totals, account };
}

const itemsUpTo = (last: RecordedMessage | undefined): Item[] =>
  historyOf(last).flatMap(({ items }) => items);

const promptTokens = (usage: Usage | undefined) =>
  usage ? usage.input + usage.cacheRead + usage.cacheWrite : 0;

/** Recordings leave out tools and mostly the system prompt, but the provider counted them. */
function overheadIn(replies: readonly (RecordedMessage & RecordedRequest)[], tally: Tally): number {
  const first = replies.find(({ usage }) => promptTokens(usage) > 0);
  if (!first) return USUAL_OVERHEAD;
  const known = tally.add({ items: itemsUpTo(first.previous), overhead: 0, isCold: true }, []);
  return Math.max(0, Math.round(promptTokens(first.usage) / tokensPerByte() - known));
}

const addedBy = ({ standing, idleTools }: Plan): number =>
  byteLength(standing + JSON.stringify(TOOLS.filter(({ name }) => !idleTools.includes(name))));

function isCold(request: RecordedRequest, last: RecordedRequest | undefined): boolean {
  if (request.model !== last?.model) return true;
  const wasHit = (request.usage?.cacheRead ?? 0) > promptTokens(request.usage) / 2;
  return request.at - last.at > CACHE_MILLISECONDS && !wasHit;
}

/** What the provider would have reported for a smaller request. */
const scaled = ({ input, output, cacheRead, cacheWrite }: Usage, share: number): Usage => ({
  input: Math.round(input * share),
  output,
  cacheRead: Math.round(cacheRead * share),
  cacheWrite: Math.round(cacheWrite * share),
});
