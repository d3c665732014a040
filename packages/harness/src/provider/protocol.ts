import type { Prompt } from "./billing.ts";
import type { NativeCall } from "./calls.ts";

export type ProtocolId = "openai-chat" | "anthropic" | "openai-responses" | "gemini";

export interface IdentifiedCall extends NativeCall {
  id: string;
}

/** One message in a form common to all protocols. Each tool result is a message of its own. */
export interface Message {
  role: "system" | "user" | "assistant" | "tool";
  text: string;
  calls?: IdentifiedCall[];
  callId?: string;
}

export interface Conversation {
  system: string;
  tools: string[];
  messages: Message[];
}

/** Token counts. `input` excludes the cached tokens. */
export interface Usage {
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite: number;
  /** The part of `cacheWrite` that is kept for an hour. */
  hourWrite: number;
}

export interface Answer {
  /** Unique within the provider; ids in the stream derive from it. */
  id: string;
  text: string;
  thinking: string | undefined;
  thinkingTokens: number;
  calls: IdentifiedCall[];
  usage: Usage;
}

export interface Verdict {
  /** Why the provider answered 400. */
  rejected?: string | undefined;
  /** Anthropic: the thinking blocks that failed the prefix check and, as asked, were dropped. */
  droppedThinking?: number;
}

/** One vendor's wire format. `Body` is the part of its request that the harness looks at. */
export interface Protocol<Body = unknown> {
  read(body: Body): Conversation;
  /** The vendor's own checks. Unpaired calls are checked for every protocol. */
  check?(body: Body, headers: Record<string, unknown>): Verdict;
  /** What the vendor bills. Without it, the whole body is plain input. */
  prompt?(body: Body): Prompt | undefined;
  /** The data of each server-sent event. */
  stream(answer: Answer, body: Body): object[];
}

export type Content = string | { text?: string }[] | null | undefined;

export function textOf(content: Content): string {
  if (typeof content === "string") return content;
  return (content ?? []).flatMap((part) => part.text ?? []).join("\n");
}

/** Separates the leading system messages from the rest; later ones keep their place. */
export function splitSystem(all: Message[]): Pick<Conversation, "system" | "messages"> {
  const first = all.findIndex((message) => message.role !== "system");
  const end = first < 0 ? all.length : first;
  return { system: textOf(all.slice(0, end)), messages: all.slice(end) };
}

/** Joins neighbouring parts of one role into a message. */
export function mergeRuns(parts: Message[]): Message[] {
  const messages: Message[] = [];
  for (const part of parts) {
    const last = messages.at(-1);
    if (last?.role !== part.role || part.role === "tool") {
      messages.push({ ...part });
      continue;
    }
    last.text = [last.text, part.text].filter(Boolean).join("\n");
    if (part.calls) last.calls = [...(last.calls ?? []), ...part.calls];
  }
  return messages;
}

export const promptTokens = ({ input, cacheRead, cacheWrite }: Usage) =>
  input + cacheRead + cacheWrite;
