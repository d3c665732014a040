import { fileURLToPath } from "node:url";
import { type Change, Outgoing, type Plan, receiptTexts } from "@cleardesk/core";
import type { Hooks } from "@opencode-ai/plugin";
import { fromDataUrl } from "../shared/dialect.ts";

export type Message = Parameters<
  NonNullable<Hooks["experimental.chat.messages.transform"]>
>[1]["messages"][number];
export type Part = Message["parts"][number];
type PartOf<Type> = Extract<Part, { type: Type }>;

const ATTACHED = /^Called the Read tool with the following input: \{"filePath":"(.*?)"[,}]/;

/** Reads messages as items. Their parts are fresh from storage, so `write` edits them in place. */
export function translate(messages: readonly Message[]) {
  const outgoing = new Outgoing();
  /** Where each message's items start. */
  const starts: number[] = [];
  for (const message of messages) {
    const { info } = message;
    starts.push(outgoing.items.length);
    if (info.role === "user") addUser(outgoing, message);
    else if (info.summary) addSummary(outgoing, message);
    else if (isSent(message)) addReply(outgoing, message, !info.error && info.finish !== undefined);
  }

  function write(plan: Plan): Message[] {
    outgoing.apply(plan);
    const user = messages.find(({ info }) => info.role === "user")?.info;
    const receipt = receiptTexts(plan).flatMap((text, at): Message[] => {
      if (!user) return [];
      const ids = {
        id: `prt_receipt${at}`,
        messageID: `msg_receipt${at}`,
        sessionID: user.sessionID,
      };
      return [{ info: { ...user, id: ids.messageID }, parts: [{ type: "text", text, ...ids }] }];
    });
    return outgoing.remaining(messages, sentParts, ({ info }, parts) => ({ info, parts }), receipt);
  }
  return { items: outgoing.items, starts, write };
}

/** The host leaves out a reply that failed, but sends what there is of one that was aborted. */
const isSent = ({ info }: Message): boolean =>
  info.role === "user" || !info.error || info.error.name === "MessageAbortedError";

/** An attached text file is sent as the synthetic text beside it, not as its `file` part. */
function sentParts({ info, parts }: Message): readonly Part[] {
  if (info.role === "assistant") return parts;
  return parts.filter((part) =>
    part.type === "text" ? !part.ignored : part.type !== "agent" && !isTextFile(part),
  );
}

const isTextFile = (part: Part) =>
  part.type === "file" && (part.mime === "text/plain" || part.mime === "application/x-directory");

function addUser(outgoing: Outgoing, message: Message): void {
  // An attachment is a run of synthetic texts that ends in its `file` part. The first names its
  // path.
  let path: string | undefined;
  for (const [at, part] of message.parts.entries()) {
    if (part.type === "text" && !part.ignored) {
      path = part.synthetic ? (attachedPath(part.text, message.parts, at) ?? path) : undefined;
      const item = part.synthetic
        ? ({ kind: "injected", text: part.text, path } as const)
        : ({ kind: "user", text: part.text } as const);
      outgoing.add(item, part, ({ text }) => Object.assign(part, { text }));
      if (at > 0 && !ATTACHED.test(part.text)) path = undefined;
    } else if (part.type === "file" && !isTextFile(part)) {
      const toText = ({ text }: Change) => Object.assign(part, { type: "text", text });
      outgoing.add({ kind: "media", ...fromDataUrl(part.url, part.mime), path }, part, toText);
    } else if (part.type === "compaction" || part.type === "subtask")
      outgoing.add({ kind: "injected", text: "" }, part);
  }
}

function attachedPath(text: string, parts: readonly Part[], at: number): string | undefined {
  const quoted = ATTACHED.exec(text)?.[1];
  if (quoted === undefined) return undefined;
  const file = parts.find(
    (part, index): part is PartOf<"file"> => index > at && part.type === "file",
  );
  if (file?.url.startsWith("file:")) return fileURLToPath(file.url);
  // Inline text comes with a name that is no path, and is screened instead.
  return file && isTextFile(file) ? undefined : quoted;
}

function addSummary(outgoing: Outgoing, message: Message): void {
  const part = message.parts.find((candidate) => candidate.type === "text");
  if (part && isSent(message))
    outgoing.add({ kind: "summary", text: part.text }, message, ({ text }) =>
      Object.assign(part, { text }),
    );
}

function addReply(outgoing: Outgoing, message: Message, complete: boolean): void {
  const hasMore = message.parts.some(
    (part) => part.type === "file" || (part.type === "tool" && part.metadata?.providerExecuted),
  );
  outgoing.add({ kind: "reply", complete, hasMore }, message);
  const calls: PartOf<"tool">[] = [];
  for (const part of message.parts) {
    if (part.type === "text")
      outgoing.add({ kind: "prose", text: part.text }, part, ({ text }) =>
        Object.assign(part, { text }),
      );
    else if (part.type === "reasoning") outgoing.add({ kind: "thinking", text: part.text }, part);
    else if (part.type === "tool" && !part.metadata?.providerExecuted) {
      const { callID: id, tool, state } = part;
      outgoing.add({ kind: "call", id, tool, input: Object(state.input) }, part, ({ input }) =>
        Object.assign(state, { input }),
      );
      calls.push(part);
    }
  }
  for (const call of calls) addResult(outgoing, call);
}

function addResult(outgoing: Outgoing, { callID: id, state }: PartOf<"tool">): void {
  if (state.status === "completed") {
    const { output, metadata, attachments, time } = state;
    // A command that was killed has a status of null.
    const exit =
      metadata?.exit === null ? 1 : typeof metadata?.exit === "number" ? metadata.exit : undefined;
    const media = attachments?.map(({ url, mime }) => fromDataUrl(url, mime));
    outgoing.add(
      { kind: "result", id, text: output, failed: false, exit, media },
      undefined,
      ({ text, bare }) => {
        Object.assign(
          state,
          { output: text, time: { ...time, compacted: undefined } },
          bare && { attachments: [] },
        );
      },
    );
  } else if (state.status === "error") {
    // The host sends an interrupted command's output so far in place of the error.
    const partial = state.metadata?.interrupted === true ? state.metadata.output : undefined;
    const text = typeof partial === "string" ? partial : state.error;
    outgoing.add({ kind: "result", id, text, failed: true }, undefined, (change) =>
      Object.assign(state, { error: change.text, metadata: {} }),
    );
  } else outgoing.add({ kind: "result", id, text: "", failed: true });
}
