import { setImmediate } from "node:timers/promises";
import { type Desk, IdleMap } from "@cleardesk/core";
import type { Plugin } from "@opencode/plugin";
import type { SessionRequest } from "@opencode/plugin/promise/session";
import { usageOf } from "../shared/billing.ts";

export type HostEvent =
  ReturnType<Plugin.Context["event"]["subscribe"]> extends AsyncIterable<infer Event>
    ? Event
    : never;

const IDLE_MS = 24 * 60 * 60_000;
const MOST_SESSIONS = 256;

/**
 * How each reply ended. In 2.2.5 a request's messages do not say, so this listens to the host's
 * events, and reads the session only when it has missed one.
 */
export class Replies {
  readonly #context: Plugin.Context;
  readonly #sessions = new IdleMap<string, { failed: Set<string>; latest: string | undefined }>(
    IDLE_MS,
    MOST_SESSIONS,
  );

  constructor(context: Plugin.Context) {
    this.#context = context;
  }

  async listen(desk: Desk, signal: AbortSignal, also: (event: HostEvent) => void): Promise<void> {
    for await (const event of this.#context.event.subscribe({ signal })) {
      also(event);
      if (event.type === "session.deleted" || event.type === "session.execution.interrupted") {
        const { sessionID } = event.data;
        const type = event.type === "session.deleted" ? "deleted" : "interrupted";
        // Other projects' sessions report here too, and a fault is met again by the next request.
        if (type === "deleted" || this.#sessions.has(sessionID))
          await desk.observe(sessionID, { type }).catch(() => {});
      }
      if (event.type !== "session.step.ended" && event.type !== "session.step.failed") continue;
      const { sessionID, assistantMessageID, tokens } = event.data;
      const known = this.#sessions.get(sessionID);
      if (!known) continue;
      known.latest = assistantMessageID;
      if (event.type === "session.step.failed") known.failed.add(assistantMessageID);
      if (tokens) await desk.reportUsage(sessionID, usageOf(tokens));
    }
  }

  /** The ids of the replies that ended in an error or an abort. */
  async failedIn({ sessionID, messages }: SessionRequest): Promise<ReadonlySet<string>> {
    const latest = messages.findLast(({ role }) => role === "assistant")?.id;
    let known = this.#sessions.get(sessionID);
    const isBehind = () => latest !== undefined && known?.latest !== latest;
    // Between tool steps, 2.2.5 delivers the event one turn of the event loop after this hook.
    if (isBehind()) await setImmediate();
    if (!known || isBehind()) {
      const stored = latest === undefined ? [] : await this.#context.session.context({ sessionID });
      const failed = stored.filter((message) => message.type === "assistant" && message.error);
      known = { failed: new Set(failed.map(({ id }) => id)), latest };
    }
    this.#sessions.set(sessionID, known);
    return known.failed;
  }
}
