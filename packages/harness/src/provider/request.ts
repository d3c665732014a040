import type { IncomingHttpHeaders } from "node:http";
import type { Charge } from "@cleardesk/billing";
import { type Prompt, tokensIn } from "./billing.ts";
import { findUnpaired } from "./pairing.ts";
import type { Conversation, Protocol, Verdict } from "./protocol.ts";

export interface RecordedRequest extends Conversation, Verdict {
  kind: "agent" | "title" | "summary";
  headers: IncomingHttpHeaders;
  body: Record<string, unknown>;
  raw: string;
  /** The input tokens that the provider bills, by price. */
  charge: Charge;
  /** The text of each tool result, in order. */
  results: string[];
  /** Every string in the body, unescaped, one after another. */
  readonly text: string;
}

export type KindOf = (conversation: Conversation) => RecordedRequest["kind"];

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(stringsIn) : [];
}

export const resultsIn = ({ messages }: Conversation): string[] =>
  messages.filter(({ role }) => role === "tool").map(({ text }) => text);

export function recordRequest(
  protocol: Protocol,
  raw: string,
  headers: IncomingHttpHeaders,
  kindOf: KindOf = () => "agent",
  bill?: (prompt: Prompt) => Charge,
): RecordedRequest {
  const body = JSON.parse(raw);
  const conversation = protocol.read(body);
  const { messages } = conversation;
  const verdict = protocol.check?.(body, headers);
  const rejected = findUnpaired(messages) ?? verdict?.rejected;
  const prompt = rejected ? undefined : protocol.prompt?.(body);
  const uncached = { plain: tokensIn(raw), read: 0, written: 0, writtenForHour: 0 };
  return {
    ...conversation,
    kind: kindOf(conversation),
    headers,
    body,
    raw,
    charge: (prompt && bill?.(prompt)) ?? uncached,
    results: resultsIn(conversation),
    get text() {
      return stringsIn(body).join("\n");
    },
    ...verdict,
    rejected,
  };
}
