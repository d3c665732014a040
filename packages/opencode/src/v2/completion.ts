import type { Desk } from "@cleardesk/core";
import type { Plugin } from "@opencode/plugin";
import { mayContinue } from "../shared/guidance.ts";

/** Keeps a run going. The hook does not fire after an interruption or a failure. */
export async function registerCompletion(context: Plugin.Context, desk: Desk): Promise<void> {
  await context.session.hook("experimental.idle", async ({ sessionID, background }) => {
    // The session wakes when that work ends, and the hook then runs again.
    if (background.some((work) => work.kind === "subagent" && work.sessionID === sessionID)) return;
    const reply = (await context.session.context({ sessionID })).findLast(
      (message) => message.type === "assistant",
    );
    const words = reply?.content.findLast((part) => part.type === "text")?.text ?? "";
    if (!(await mayContinue(desk, sessionID, words))) return;

    const stop = new AbortController();
    abortOnInterrupt(context, sessionID, stop).catch(() => {});
    try {
      // A rejection fails the run, which is the one thing that `opencode run` reports.
      const text = await desk.afterStop(sessionID, words, { signal: stop.signal });
      if (!text || stop.signal.aborted) return;
      const [description = ""] = text.split("\n", 1);
      await context.session.synthetic({ sessionID, text, description });
    } finally {
      stop.abort();
    }
  });
}

/** 2.2.5 gives the hook no signal. */
async function abortOnInterrupt(
  context: Plugin.Context,
  sessionID: string,
  stop: AbortController,
): Promise<void> {
  for await (const event of context.event.subscribe({ signal: stop.signal }))
    if (event.type === "session.execution.interrupted" && event.data.sessionID === sessionID)
      stop.abort();
}
