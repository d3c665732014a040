import { applyDelta, deltaOf } from "../link/delta.ts";
import type { Engine } from "./engine.ts";
import { forward, newCall } from "./forward.ts";

/** The paths of the Messages API at Anthropic and Foundry, on Vertex and on Bedrock. */
export const MODEL_URL =
  /(?:\/messages(?:\/count_tokens)?|:(?:streamR|r)awPredict|\/invoke(?:-with-response-stream)?|\/count-tokens)(?:\?|$)/;

export const AGENT_HEADER = "x-claude-code-agent-id";

/** The conversations whose step has begun and has yet to send its request. The main one is "". */
export const stepping = new Set<string>();

/** Each conversation's last request, so that only what is new need travel. */
const lastSent = new Map<string, { call: string; given: string; edited: string }>();
const MOST_KEPT = 8;

/** The body to send instead. Of the headers, only a subagent's id and whether it is signed reach the child. */
export async function editBody(
  $: Engine,
  given: string,
  headers: Record<string, string>,
): Promise<string> {
  const agent = headers[AGENT_HEADER];
  const thread = agent ?? "";
  // A request for a title can start during the step, and has no tools.
  const isStep = given.lastIndexOf('"input_schema":') >= 0 && stepping.delete(thread);
  const { window } = (await $.session.usage()).context;
  const facts = { isStep, isSigned: "x-amz-date" in headers, window };
  for (let last = lastSent.get(thread); ; last = undefined) {
    const call = newCall();
    const request = { ...facts, base: last?.call, body: deltaOf(last?.given ?? "", given) };
    const outcome = await forward($, "request", request, { agent, call });
    if (outcome === "resend") continue;
    if (!outcome) return given;
    const edited = applyDelta(last?.edited ?? "", outcome.body);
    if (isStep) {
      lastSent.delete(thread);
      lastSent.set(thread, { call, given, edited });
      for (const old of [...lastSent.keys()].slice(0, -MOST_KEPT)) lastSent.delete(old);
    }
    return edited;
  }
}
