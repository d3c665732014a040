import { setImmediate } from "node:timers/promises";
import type { Desk } from "@cleardesk/core";
import type { Plugin } from "@opencode/plugin";
import type { SessionRequest } from "@opencode/plugin/promise/session";
import { usageOf } from "../shared/billing.ts";

const MOST_SESSIONS = 256;

/**
 * How each reply ended. In 2.2.5 a request's messages do not say, so this listens to the host's
 * events, and reads the session only when it has missed one.
 */
export class Replies {
  readonly #context: Plugin.Context;
  readonly #sessions = new Map<string, { failed: Set<string>; latest: string | undefined }>();

  constructor(context: Plugin.Context) {
    this.#context = context;
  }

  async listen(desk: Desk, signal: AbortSignal): Promise<void> {
    for await (const event of this.#context.event.subscribe({ signal })) {
      if (event.type === "session.deleted") desk.forget(event.data.sessionID);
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
    this.#sessions.delete(sessionID);
    this.#sessions.set(sessionID, known);
    const [oldest = ""] = this.#sessions.keys();
    if (this.#sessions.size > MOST_SESSIONS) this.#sessions.delete(oldest);
    return known.failed;
  }
}
