import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { Bridge } from "./bridge.ts";

/** Keeps a run going after the model has stopped of its own accord. */
export function registerCompletion(pi: ExtensionAPI, bridge: Bridge): void {
  pi.on("agent_before_settle", async (event, context) => {
    const reply = event.context.contextMessages.findLast((message) => message.role === "assistant");
    if (event.outcome !== "completed" || event.continue || reply?.stopReason !== "stop")
      return undefined;
    const words = reply.content.findLast((part) => part.type === "text")?.text ?? "";
    const { desk, id } = bridge.enter(context);
    const content = await desk.afterStop(id, words, { signal: context.signal });
    if (!content) return undefined;
    const message = {
      type: "custom_message",
      customType: "cleardesk",
      content,
      display: true,
    } as const;
    return { entries: [...event.entries, message], continue: true };
  });
}
