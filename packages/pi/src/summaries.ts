import { type Desk, messageOf } from "@cleardesk/core";
import type {
  AgentBeforeSettleEvent,
  BoundaryResult,
  ExtensionAPI,
  ExtensionContext,
  ExtensionHandler,
  TurnEndEvent,
  TurnEndEventResult,
} from "@earendil-works/pi-coding-agent";
import type { Bridge } from "./bridge.ts";
import { type Message, translate } from "./messages.ts";
import { modelOf } from "./model.ts";

/** A copy of the session's history, with the id of the entry that each message comes from. */
function historyOf({ sessionManager }: ExtensionContext): { messages: Message[]; ids: string[] } {
  const { entries } = sessionManager.buildSessionProjection();
  return {
    messages: structuredClone(entries.flatMap(({ messages }) => messages)),
    ids: entries.flatMap(({ messages, sourceEntry }) => messages.map(() => sourceEntry.id)),
  };
}

/** What a model may see of some of the messages. */
async function filtered(
  desk: Desk,
  id: string,
  context: ExtensionContext,
  messages: Message[],
  part: readonly Message[],
): Promise<Message[]> {
  const { items, write } = translate(messages);
  const [all, wanted] = [new Set(messages), new Set(part)];
  const plan = await desk.plan(id, {
    items,
    model: modelOf(context),
    overhead: 0,
    canRecall: true,
    aside: true,
  });
  return write(plan).filter(
    (message) => message.role !== "system" && (wanted.has(message) || !all.has(message)),
  );
}

/** A compaction for which core chooses what stays. Nothing if all should. */
async function automatic(desk: Desk, id: string, context: ExtensionContext) {
  const { messages, ids } = historyOf(context);
  const { items, starts } = translate(messages);
  const until = await desk.tailStart(id, items);
  if (until === undefined) return undefined;
  // Messages that have no items share their start with the next one.
  const firstKeptEntryId = ids[starts.lastIndexOf(until)] ?? null;
  const summary = await desk.summarize(id, { items, until, isAutomatic: true });
  return { summary, firstKeptEntryId };
}

/** Stores a receipt in Pi's session once the request under way has been answered. */
export function compactAfterStep(pi: ExtensionAPI, bridge: Bridge): (isDue: boolean) => void {
  const atTurnEnd: ExtensionHandler<TurnEndEvent, TurnEndEventResult> = async (event, context) => {
    if (event.outcome !== "completed") return undefined;
    const { desk, id } = bridge.enter(context);
    const draft = await automatic(desk, id, context);
    return draft && { entries: [{ type: "compaction", ...draft }, ...event.entries] };
  };
  // Pi projects the whole session for each turn that has a listener, so there mostly is none.
  let stopListening: (() => void) | undefined;
  return (isDue) => {
    stopListening?.();
    stopListening = isDue ? pi.on("turn_end", atTurnEnd) : undefined;
  };
}

/**
 * After an overflow, Pi 1.11.0 takes the failed reply out of the history, compacts and tries once more.
 * But it gives up if the history is shorter than `keepRecentTokens`, as it always is in a small window.
 */
function retryAfterOverflow(pi: ExtensionAPI, bridge: Bridge): void {
  const beforeSettle: ExtensionHandler<AgentBeforeSettleEvent, BoundaryResult> = async (
    { entries, context: { canContinue } },
    context,
  ) => {
    const last = context.sessionManager.getLeafEntry();
    if (last?.type !== "context_edit" || last.replacement !== null || !canContinue)
      return undefined;
    const { desk, id } = bridge.enter(context);
    if (!(await desk.inspect({ session: id })).receipts) return undefined;
    await desk.observe(id, { type: "overflowed" });
    return { entries, continue: true };
  };
  // Where that try fails too, the user's next message goes out with less history again.
  pi.on("session_compact_failed", async ({ reason, aborted }, context) => {
    const { desk, id } = bridge.enter(context);
    if (reason === "overflow" && !aborted) await desk.observe(id, { type: "overflowed" });
  });
  let stopListening: (() => void) | undefined;
  pi.on("message_end", ({ message }) => {
    if (message.role !== "assistant") return;
    stopListening?.();
    const isCutShort = message.stopReason === "error" || message.stopReason === "length";
    stopListening = isCutShort ? pi.on("agent_before_settle", beforeSettle) : undefined;
  });
}

/** Pi 1.11.0 sends its summary requests past every other hook, and carries on if these throw. */
export function registerSummaries(pi: ExtensionAPI, bridge: Bridge): void {
  retryAfterOverflow(pi, bridge);
  const cancel = (error: unknown) => {
    bridge.show({ level: "error", text: messageOf(error) });
    return { cancel: true };
  };

  pi.on(
    "session_before_compact",
    async ({ preparation, branchEntries, customInstructions, reason }, context) => {
      try {
        const { desk, id } = bridge.enter(context);
        const { firstKeptEntryId, tokensBefore } = preparation;
        const { receipts } = await desk.inspect({ session: id });
        if (reason === "overflow") await desk.observe(id, { type: "overflowed" });
        if (receipts && reason !== "manual") {
          const draft = await automatic(desk, id, context);
          if (!draft) return { cancel: true };
          const kept = draft.firstKeptEntryId ?? "";
          return { compaction: { ...draft, firstKeptEntryId: kept, tokensBefore } };
        }
        const { messages, ids } = historyOf(context);
        const keptFrom = branchEntries.findIndex((entry) => entry.id === firstKeptEntryId);
        const kept = new Set(
          branchEntries
            .slice(keptFrom)
            .flatMap((entry) => (entry.type === "compaction" ? [] : [entry.id])),
        );
        const first = ids.findIndex(
          (entry, at) => kept.has(entry) && messages[at]?.role !== "system",
        );
        const end = first < 0 ? messages.length : first;
        if (receipts) {
          const { items, starts } = translate(messages);
          const summary = await desk.summarize(id, {
            items,
            until: starts[end] ?? items.length,
            instructions: customInstructions,
          });
          return { compaction: { summary, firstKeptEntryId, tokensBefore } };
        }
        // The earlier summary is among the messages, where it has been filtered too.
        const messagesToSummarize = await filtered(
          desk,
          id,
          context,
          messages,
          messages.slice(0, end),
        );
        Object.assign(preparation, {
          messagesToSummarize,
          turnPrefixMessages: [],
          isSplitTurn: false,
          previousSummary: undefined,
        });
        // Pi appends these paths to the summary, unfiltered.
        for (const paths of Object.values(preparation.fileOps)) paths.clear();
        return undefined;
      } catch (error) {
        return cancel(error);
      }
    },
  );

  pi.on(
    "session_before_tree",
    async ({ preparation: { entriesToSummarize, userWantsSummary } }, context) => {
      if (!userWantsSummary || entriesToSummarize.length === 0) return undefined;
      try {
        const { desk, id } = bridge.enter(context);
        const { messages, ids } = historyOf(context);
        const leaving = new Set(entriesToSummarize.map((entry) => entry.id));
        const first = ids.findIndex((entry) => leaving.has(entry));
        const start = first < 0 ? messages.length : first;
        if ((await desk.inspect({ session: id })).receipts) {
          const { items, starts } = translate(messages);
          return {
            summary: {
              summary: await desk.summarize(id, { items, from: starts[start] ?? items.length }),
            },
          };
        }
        const shown = await filtered(desk, id, context, messages, messages.slice(start));
        const entries = shown.map((message) => ({
          type: "message" as const,
          id: "",
          parentId: null,
          timestamp: "",
          message,
        }));
        entriesToSummarize.splice(0, entriesToSummarize.length, ...entries);
        return undefined;
      } catch (error) {
        return cancel(error);
      }
    },
  );
}
