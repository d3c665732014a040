import type { Desk } from "@cleardesk/core";
import type { Hooks } from "@opencode-ai/plugin";
import { type Compactions, withLatestCompaction } from "./compaction.ts";
import type { Completion } from "./completion.ts";
import type { Guidance } from "./guidance.ts";
import { isLocalModel, type LocalModel, SESSION_HEADER } from "./local-model.ts";
import { type Message, translate } from "./messages.ts";
import { isLocal, type ModelRef, type Sessions } from "./sessions.ts";

/** The host's prompt and tools, until a request has shown their size. */
const USUAL_OVERHEAD = { system: 10_000, tools: 22_000 };
const UNTITLED = /^(New|Child) session - /;

export interface Wiring {
  readonly desk: Desk;
  readonly sessions: Sessions;
  readonly local: LocalModel;
  readonly compactions: Compactions;
  readonly completion: Completion;
  readonly guidance: Guidance;
  /** Whether compaction was handed to the local model when the host started. */
  readonly usesReceipts: Promise<boolean>;
}

/** The hooks of one provider request, which 1.19.5 calls in this order. */
export function requestHooks(wiring: Wiring): Hooks {
  const { desk, sessions, compactions, completion, guidance, usesReceipts } = wiring;
  const compacting = new Set<string>();
  /** From a session's plan, for the hooks that follow it. */
  const planned = new Map<string, { standing: string } | { fault: unknown }>();
  const overhead = { ...USUAL_OVERHEAD };

  async function filter(id: string, messages: Message[], aside: boolean): Promise<string> {
    const user = messages.findLast(({ info }) => info.role === "user")?.info;
    if (user?.role !== "user") return "";
    const sent = withLatestCompaction(messages).filter((message) => !isLocal(message));
    const { items, write } = translate(sent);
    const canRecall = user.tools?.recall !== false;
    const plan = await desk.plan(id, {
      items,
      model: await sessions.model(user.model),
      overhead: overhead.system + overhead.tools,
      canRecall,
      aside,
      agent: await guidance.agentOf(user),
    });
    if (!aside && (await usesReceipts)) compactions.afterPlan(user, plan);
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

  return {
    async "experimental.session.compacting"({ sessionID }) {
      compacting.add(sessionID);
    },

    async "experimental.compaction.autocontinue"({ sessionID }, output) {
      if (!(await usesReceipts)) return;
      output.enabled = false;
      await compactions.goOn(sessionID);
    },

    async "experimental.chat.messages.transform"(_input, { messages }) {
      const id = messages[0]?.info.sessionID ?? [...compacting].at(-1);
      if (id === undefined) return;
      const isSummary = compacting.delete(id);
      const user = messages.findLast(({ info }) => info.role === "user");
      planned.delete(id);
      try {
        if (!isSummary && user) await completion.beforeRequest(user.info, messages);
        if (isSummary && (await usesReceipts)) await compactions.summarize(id, messages);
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
      if (agent === "compaction") await compactions.storeUnprinted(sessionID);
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
