import { messageOf } from "@cleardesk/core";
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { Bridge } from "./bridge.ts";

/** Keeps a run going after the model has stopped of its own accord. */
export function registerCompletion(pi: ExtensionAPI, bridge: Bridge): void {
  // Not `agent_before_settle`: there 1.11.0 gives no signal, so a check could not be aborted.
  pi.on("turn_end", async ({ message, toolResults, entries, continue: goesOn }, context) => {
    const hasStopped = message.role === "assistant" && message.stopReason === "stop";
    if (!hasStopped || toolResults.length > 0 || goesOn) return undefined;
    const words = message.content.findLast((part) => part.type === "text")?.text ?? "";
    const { desk, id } = bridge.enter(context);
    const content = await desk.afterStop(id, words, { signal: context.signal }).catch((error) => {
      bridge.show({ level: "error", text: messageOf(error) });
      if (!context.hasUI) process.exitCode = 1;
    });
    if (!content) return undefined;
    const entry = {
      type: "custom_message",
      customType: "cleardesk",
      content,
      display: true,
    } as const;
    return { entries: [...entries, entry], continue: true };
  });
}
