import { setTimeout } from "node:timers/promises";
import type { Desk } from "@cleardesk/core";
import type { Plugin } from "@opencode/plugin";
import type { SessionCompaction, SessionCompactionResult } from "@opencode/plugin/promise/session";
import { CHECKPOINT, type translate } from "./messages.ts";
import type { HostEvent } from "./replies.ts";

const NOTHING_FILED = "Cleardesk kept the whole conversation, since it still fits the window.";
const GO_ON =
  "Cleardesk: the last request was too long for the model, and has been shortened. Go on.";
const EVENT_WAIT = { tries: 100, ms: 10 };

/** Why the host compacts: the user's command, a request that was too long, or to make room. */
type Cause = "user" | "overflow" | "room";

/** Starts and answers the host's compactions. In 2.2.5 only its events tell why one runs. */
export class Compactions {
  readonly #context: Plugin.Context;
  readonly #desk: Desk;
  /** The sessions whose request has gone out, and whose step has not ended. */
  readonly #awaited = new Set<string>();
  /** By session: the compaction that we asked for, and the cause of the one that is running. */
  readonly #asked = new Map<string, string>();
  readonly #running = new Map<string, Cause>();
  /** The sessions that we have started again after an overflow, with no step ended since. */
  readonly #resumed = new Set<string>();

  constructor(context: Plugin.Context, desk: Desk) {
    this.#context = context;
    this.#desk = desk;
  }

  /** The host takes a compaction up when the step has ended, and then goes on with the turn. */
  async beforeRequest(sessionID: string, isDue: boolean): Promise<void> {
    this.#awaited.add(sessionID);
    if (!isDue || this.#asked.has(sessionID)) return;
    this.#asked.set(sessionID, (await this.#context.session.compact({ sessionID })).id);
  }

  observe({ type, data }: HostEvent): void {
    if (type === "session.compaction.started") {
      const { sessionID, reason, inputID } = data;
      const isOurs = reason === "manual" && this.#asked.get(sessionID) === inputID;
      const automatic = this.#awaited.delete(sessionID) && !isOurs ? "overflow" : "room";
      this.#running.set(sessionID, reason === "manual" && !isOurs ? "user" : automatic);
      if (isOurs) this.#asked.delete(sessionID);
    }
    const isFruitless =
      type === "session.compaction.failed" && data.error.type === "compaction.unavailable";
    if (isFruitless && this.#running.get(data.sessionID) === "overflow")
      this.#resume(data.sessionID).catch(() => {});
    if (type === "session.compaction.ended" || type === "session.compaction.failed")
      this.#running.delete(data.sessionID);
    if (type === "session.step.ended") this.#resumed.delete(data.sessionID);
    if (
      type === "session.step.ended" ||
      type === "session.step.failed" ||
      type === "session.execution.failed" ||
      type === "session.execution.interrupted"
    )
      this.#awaited.delete(data.sessionID);
  }

  /** Just after a compaction 2.2.5 finds nothing to compact, and so gives up on an overflow. */
  async #resume(sessionID: string): Promise<void> {
    if (this.#resumed.has(sessionID)) return;
    this.#resumed.add(sessionID);
    await this.#desk.observe(sessionID, { type: "overflowed" });
    await this.#context.session.synthetic({ sessionID, text: GO_ON, description: GO_ON });
  }

  /**
   * 2.2.5 follows a summary with recent messages flattened to text, which cannot be filtered and so
   * is left out. To keep messages as they are, they go into `native`, which the host replays instead.
   */
  async answer(
    { sessionID, messages }: SessionCompaction,
    { items, starts }: ReturnType<typeof translate>,
  ): Promise<SessionCompactionResult> {
    const desk = this.#desk;
    const cause = await this.#causeIn(sessionID);
    await this.#requireLatest(sessionID, messages);
    if (cause === "user") return { summary: await desk.summarize(sessionID, { items }) };
    if (cause === "overflow") await desk.observe(sessionID, { type: "overflowed" });
    const until = await desk.tailStart(sessionID, items);
    // The host puts the current instructions in the system prompt, in place of such updates.
    const tail = messages.filter(
      ({ role }, at) => role !== "system" && (starts[at] ?? 0) >= (until ?? 0),
    );
    if (until === undefined) return { summary: NOTHING_FILED, native: { messages: tail } };
    const summary = await desk.summarize(sessionID, { items, until, isAutomatic: true });
    const text = `${CHECKPOINT}\n${summary}\n</conversation-checkpoint>`;
    const checkpoint = { role: "user", content: [{ type: "text", text }] };
    return { summary, native: { messages: [checkpoint, ...tail] } };
  }

  /** One that the host began in the background can pass for ours, if ours starts just after it. */
  async #requireLatest(sessionID: string, messages: SessionCompaction["messages"]): Promise<void> {
    const latest = (await this.#context.session.context({ sessionID })).findLast(
      (message) => message.type === "assistant" && !message.error && message.content.length > 0,
    );
    if (latest && !messages.some(({ id }) => id === latest.id))
      throw new Error("Cleardesk writes a receipt only for the whole conversation.");
  }

  /**
   * A compaction that the host prepares in the background is not announced. It sees only older
   * messages, so its receipt would lack the rest. When it fails, the host runs an ordinary one later.
   */
  async #causeIn(sessionID: string): Promise<Cause> {
    for (let left = EVENT_WAIT.tries; left > 0; left--) {
      const cause = this.#running.get(sessionID);
      if (cause) return cause;
      await setTimeout(EVENT_WAIT.ms);
    }
    throw new Error("Cleardesk writes a receipt only for a compaction that has started.");
  }
}
