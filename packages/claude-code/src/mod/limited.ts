import { messageOf } from "../link/protocol.ts";
import type { Engine, Part, StepEvent } from "./engine.ts";
import { forward } from "./forward.ts";

/* Under managed settings the host skips the hooks for requests and for a stop. These stand in. */

export const withTexts = (content: readonly Part[], textAt: (at: number) => string | undefined) =>
  content.map((part, at) => (part.type === "text" ? { ...part, text: textAt(at) } : part));

/** A fault ends the turn, as it would have stopped the request. */
export async function checkStep($: Engine, { turnId, agentId: agent }: StepEvent): Promise<void> {
  try {
    await forward($, "step", {}, { agent });
  } catch (error) {
    $.ui.log(messageOf(error));
    // Only the main turn can be ended. A subagent's calls are refused, and its parent's step follows.
    if (!agent) await $.turn.abort({ turnId });
  }
}

/** A failed check goes to the model as the plugin's message, which the host runs as the next turn. */
export async function verifyAtStop($: Engine, lastWords: string, signal: AbortSignal) {
  try {
    const outcome = await forward($, "stop", { lastWords }, { signal });
    if (outcome) $.prompt.submit({ text: outcome.block }).catch((error) => $.ui.log(String(error)));
  } catch (error) {
    if (!signal.aborted) $.ui.log(`The edits were not verified. ${messageOf(error)}`);
  }
}
