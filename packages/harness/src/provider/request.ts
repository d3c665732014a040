import type { IncomingHttpHeaders } from "node:http";
import { findUnpaired } from "./pairing.ts";
import type { Conversation, Protocol, Verdict } from "./protocol.ts";

export interface RecordedRequest extends Conversation, Verdict {
  kind: "agent" | "title" | "summary";
  headers: IncomingHttpHeaders;
  body: Record<string, unknown>;
  raw: string;
  /** The text of each tool result, in order. */
  results: string[];
  /** Every string in the body, unescaped, one after another. */
  readonly text: string;
}

// Hosts do not label their side requests, so their prompts are the only sign.
const TITLE_PROMPT = /^(You are a title generator|You name conversations so the user)/m;
const SUMMARY_PROMPT = "You are a context summarization";
// OpenCode 2.2.5 keeps the agent's system prompt and asks in a last message.
const SUMMARY_ASK = /^(You MUST summarize the conversation|Update the existing checkpoint)/m;

function kindOf({ system, messages }: Conversation): RecordedRequest["kind"] {
  if (TITLE_PROMPT.test(system)) return "title";
  const last = messages.at(-1);
  const asked = last?.role !== "tool" && SUMMARY_ASK.test(last?.text ?? "");
  return asked || system.includes(SUMMARY_PROMPT) ? "summary" : "agent";
}

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(stringsIn) : [];
}

export function recordRequest(
  protocol: Protocol,
  raw: string,
  headers: IncomingHttpHeaders,
): RecordedRequest {
  const body = JSON.parse(raw);
  const conversation = protocol.read(body);
  const { messages } = conversation;
  const verdict = protocol.check?.(body, headers);
  return {
    ...conversation,
    kind: kindOf(conversation),
    headers,
    body,
    raw,
    results: messages.filter(({ role }) => role === "tool").map(({ text }) => text),
    get text() {
      return stringsIn(body).join("\n");
    },
    ...verdict,
    rejected: findUnpaired(messages) ?? verdict?.rejected,
  };
}
