import { messageOf } from "@cleardesk/core";
import type {
  ExtensionAPI,
  ExtensionHandler,
  TurnEndEvent,
  TurnEndEventResult,
} from "@earendil-works/pi-coding-agent";
import type { Bridge } from "./bridge.ts";

/** Keeps a run going after the model has stopped of its own accord. */
export function registerCompletion(pi: ExtensionAPI, bridge: Bridge): void {
  // Not `agent_before_settle`: there 1.11.0 gives no signal, so a check could not be aborted.
  const atTurnEnd: ExtensionHandler<TurnEndEvent, TurnEndEventResult> = async (
    { message, toolResults, entries, continue: goesOn },
    context,
  ) => {
    if (message.role !== "assistant" || toolResults.length > 0 || goesOn) return undefined;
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
  };

  // Pi projects the whole session for each turn that has a listener, so listen only to a last one.
  let stopListening: (() => void) | undefined;
  pi.on("message_end", ({ message }) => {
    if (message.role !== "assistant") return;
    stopListening?.();
    stopListening = message.stopReason === "stop" ? pi.on("turn_end", atTurnEnd) : undefined;
  });
}
