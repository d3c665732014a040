import type { Desk } from "@cleardesk/core";
import type { Hooks } from "@opencode-ai/plugin";
import type { Completion } from "./completion.ts";
import type { Guidance } from "./guidance.ts";
import { isLocalModel, type LocalModel, SESSION_HEADER } from "./local-model.ts";
import { type Message, translate } from "./messages.ts";
import { isLocal, type ModelRef, type Sessions } from "./sessions.ts";

/** The host's prompt and tools, until a request has shown their size. */
const USUAL_OVERHEAD = { system: 10_000, tools: 22_000 };
const UNTITLED = /^(New|Child) session - /;

const isCompaction = ({ info, parts }: Message) =>
  info.role === "assistant" ? info.summary : parts.some(({ type }) => type === "compaction");

export interface Wiring {
  readonly desk: Desk;
  readonly sessions: Sessions;
  readonly local: LocalModel;
  readonly completion: Completion;
  readonly guidance: Guidance;
  /** Whether compaction was handed to the local model when the host started. */
  readonly usesReceipts: Promise<boolean>;
}

/** The hooks of one provider request, which 1.19.5 calls in this order. */
export function requestHooks(wiring: Wiring): Hooks {
  const { desk, sessions, local, completion, guidance, usesReceipts } = wiring;
  const compacting = new Set<string>();
  /** From a session's plan, for the hooks that follow it. */
  const planned = new Map<string, { standing: string } | { fault: unknown }>();
  const overhead = { ...USUAL_OVERHEAD };

  async function filter(id: string, messages: Message[], aside: boolean): Promise<string> {
    const user = messages.findLast(({ info }) => info.role === "user")?.info;
    if (user?.role !== "user") return "";
    const { items, write } = translate(messages.filter((message) => !isLocal(message)));
    const canRecall = user.tools?.recall !== false;
    const plan = await desk.plan(id, {
      items,
      model: await sessions.model(user.model),
      overhead: overhead.system + overhead.tools,
      canRecall,
      aside,
      agent: await guidance.agentOf(user),
    });
    const outgoing = write(plan);
    // The host keeps its own reference to this list, and to the user message that names the tools.
    messages.length = 0;
    for (const message of outgoing) messages.push(message);
    user.tools = {
      ...user.tools,
      ...Object.fromEntries(plan.idleTools.map((name) => [name, false])),
    };
    return plan.standing;
  }

  /** `head` lacks both the previous summary and the tail that the host keeps. */
  async function summarize(id: string, head: readonly Message[]): Promise<void> {
    const stored = await sessions.messages(id);
    const previous = stored.findLast(
      ({ info }) => info.role === "assistant" && info.summary && info.finish && !info.error,
    );
    const from = stored.findIndex(({ info }) => info.id === (head.at(-1) ?? previous)?.info.id);
    const rest = stored.slice(from + 1).filter((message) => !isCompaction(message));
    // After an overflow the host sets the last turn aside, to send its prompt again. If nothing
    // earlier stays as a tail, that turn's work is gone unless it is filed now.
    const overflowed = stored
      .findLast(isCompaction)
      ?.parts.some((part) => Reflect.get(part, "overflow"));
    const isLost = overflowed && rest.findLastIndex(({ info }) => info.role === "user") === 0;
    const filed = [...(previous ? [previous] : []), ...head, ...(isLost ? rest : [])];
    const { items } = translate(filed.filter((message) => !isLocal(message)));
    local.say(id, await desk.summarize(id, { items, hasTail: rest.length > 0 && !isLost }));
  }

  return {
    async "experimental.session.compacting"({ sessionID }) {
      compacting.add(sessionID);
    },

    // 1.19.5 tells the model to go on even after a finished answer. A receipt keeps the user's
    // words, so it may leave the request as large as before, and that would then never end.
    async "experimental.compaction.autocontinue"({ sessionID }, output) {
      if (!(await usesReceipts)) return;
      const last = (await sessions.messages(sessionID)).findLast(
        (message) => !isCompaction(message),
      );
      const hasCalls = last?.parts.some(({ type }) => type === "tool");
      if (last?.info.role === "assistant" && last.info.finish && !hasCalls) output.enabled = false;
    },

    async "experimental.chat.messages.transform"(_input, { messages }) {
      const id = messages[0]?.info.sessionID ?? [...compacting].at(-1);
      if (id === undefined) return;
      const isSummary = compacting.delete(id);
      const user = messages.findLast(({ info }) => info.role === "user");
      planned.delete(id);
      try {
        if (!isSummary && user) await completion.beforeRequest(user.info, messages);
        if (isSummary && (await usesReceipts)) await summarize(id, messages);
        else if (isSummary || !(user?.info.role === "user" && isLocalModel(user.info.model)))
          planned.set(id, { standing: await filter(id, messages, isSummary) });
      } catch (fault) {
        // Thrown here, it would reach the user as "Unexpected server error".
        planned.set(id, { fault });
        messages.length = 0;
      }
    },

    async "experimental.chat.system.transform"({ sessionID, model }, { system }) {
      const outcome = planned.get(sessionID ?? "");
      if (outcome && "fault" in outcome) throw outcome.fault;
      if (!sessionID || isLocalModel(model)) return;
      const filtered = await desk.filterSystem(sessionID, system);
      system.splice(0, system.length, ...filtered);
      // Titles and summaries have no environment section, and need no standing text.
      if (!filtered[0]?.includes("<env>")) return;
      overhead.system = filtered.join("").length;
      if (outcome?.standing) system.push(outcome.standing);
      planned.delete(sessionID);
    },

    async "chat.headers"({ sessionID, model, agent }, { headers }) {
      if (isLocalModel(model) && agent !== "title") headers[SESSION_HEADER] = sessionID;
    },
  };
}

/**
 * 1.19.5 has no hook on the messages of a title request. Where they would need filtering, the
 * session is given a title here, and the host then asks for none.
 */
export async function preemptTitle(
  { desk, sessions }: Wiring,
  message: Message,
  model: ModelRef,
): Promise<void> {
  const id = message.info.sessionID;
  if (!UNTITLED.test((await sessions.info(id)).title)) return;
  const earlier = (await sessions.messages(id)).filter((stored) => !isLocal(stored));
  const { items } = translate([...earlier, message]);
  const request = {
    items,
    model: await sessions.model(model),
    overhead: 0,
    canRecall: true,
    aside: true,
  };
  const { changes } = await desk.plan(id, request);
  if (!changes.some(Boolean)) return;
  const at = items.findLastIndex(({ kind }) => kind === "user");
  const typed = items[at];
  const text = typed?.kind === "user" ? (changes[at] ?? typed).text : "";
  await sessions.update(id, { title: text.trim().split("\n", 1)[0]?.slice(0, 60) || "Untitled" });
}
