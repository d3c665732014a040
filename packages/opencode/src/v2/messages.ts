import { fileURLToPath } from "node:url";
import {
  type Change,
  type Input,
  Outgoing,
  type Plan,
  type Result,
  receiptTexts,
  type Text,
  TOOLS,
} from "@cleardesk/core";
import type { SessionRequest } from "@opencode/plugin/promise/session";
import { fromDataUrl } from "../shared/dialect.ts";

type Message = SessionRequest["messages"][number];
type Part = Message["content"][number];
type PartOf<Type> = Extract<Part, { type: Type }>;
type SystemPart = SessionRequest["system"][number];

export const CHECKPOINT = "<conversation-checkpoint>";
const USER_SHELL = "The following shell command was executed by the user:";
const COMMAND =
  /^(?:\n\nCommand:\n([\s\S]*?)\n\nOutput:\n|\n?<shell id="[^"]*" state="[^"]*" command="([\s\S]*?)">\n)/;

/** Reads a request as items. The hook's event is a copy, so `write` edits it in place. */
export function translate(
  event: Pick<SessionRequest, "system" | "messages">,
  hasFailed: (message: string) => boolean,
) {
  const outgoing = new Outgoing();
  for (const part of event.system) addSystem(outgoing, part);
  /** Where each message's items start. */
  const starts: number[] = [];
  for (const message of event.messages) {
    starts.push(outgoing.items.length);
    if (message.role === "assistant") {
      const hasMore = message.content.some((part) => Reflect.get(part, "providerExecuted"));
      outgoing.add({ kind: "reply", complete: !hasFailed(message.id ?? ""), hasMore }, message);
    }
    for (const [at, part] of message.content.entries()) addPart(outgoing, message, part, at);
  }

  function write(plan: Plan): void {
    outgoing.apply(plan);
    const receipt = receiptTexts(plan).map(
      (text) => ({ role: "user", content: [{ type: "text", text }] }) as const,
    );
    event.messages = outgoing.remaining<Message, Part>(
      event.messages,
      (message) => message.content,
      (message, content) => Object.assign(message, { content }),
      receipt,
    );
    if (plan.standing) event.system.push({ type: "text", text: plan.standing });
  }
  return { items: outgoing.items, starts, write };
}

/** The part's metadata has each source's text, which gives the instructions exact bounds. */
function addSystem(outgoing: Outgoing, part: SystemPart): void {
  const experimental = part.metadata?.experimental as
    | { instructions?: { text: string }[] }
    | undefined;
  const files = experimental?.instructions?.find(({ text }) =>
    text.startsWith("Instructions from: "),
  )?.text;
  const at = files ? part.text.indexOf(files) : -1;
  // Where another plugin has edited the text, the instructions run to its end.
  const start = at >= 0 ? at : part.text.search(/^Instructions from: /m);
  const end = at >= 0 ? at + (files?.length ?? 0) : part.text.length;
  const pieces =
    start < 0
      ? [part.text]
      : [part.text.slice(0, start), part.text.slice(start, end), part.text.slice(end)];
  for (const [index, piece] of pieces.entries())
    outgoing.add({ kind: "system", text: piece }, undefined, ({ text }) => {
      pieces[index] = text;
      Object.assign(part, { text: pieces.join("") });
    });
}

function addPart(outgoing: Outgoing, message: Message, part: Part, at: number): void {
  const setText = ({ text }: Change) => Object.assign(part, { text });
  switch (part.type) {
    case "text":
      outgoing.add(textOf(message, part), part, setText);
      return;
    case "reasoning":
      outgoing.add({ kind: "thinking", text: part.text }, part);
      return;
    case "media": {
      const { source, mediaType: mime } = part.media;
      if (source.type !== "base64") return;
      const before = message.content[at - 1];
      const path = before?.type === "text" ? attachedPath(before) : undefined;
      outgoing.add({ kind: "media", mime, data: source.data, path }, part, ({ text }) => {
        (message.content as Part[])[at] = { type: "text", text };
      });
      return;
    }
    case "tool-call":
      // What the provider ran itself is signed, and stays or goes with its message.
      if (part.providerExecuted) return;
      outgoing.add(
        { kind: "call", id: part.id, tool: part.name, input: Object(part.input) as Input },
        part,
        ({ input }) => Object.assign(part, { input }),
      );
      return;
    case "tool-result":
      if (!part.providerExecuted) addResult(outgoing, part);
  }
}

function addResult(outgoing: Outgoing, part: PartOf<"tool-result">): void {
  const result = resultOf(part);
  outgoing.add(result, part, (change) => setResult(part, change));
  // A failed task's report is for reading, and for copying lines from.
  if (result.failed && TOOLS.some(({ name }) => name === part.name)) setResult(part, result);
}

function textOf(message: Message, part: PartOf<"text">): Text {
  const { text } = part;
  if (message.role === "assistant") return { kind: "prose", text };
  if (message.role === "system") return { kind: "system", text };
  if (text.startsWith(CHECKPOINT)) return { kind: "summary", text };
  // Only the messages that the host makes up lack metadata.
  const path = attachedPath(part);
  const isTyped =
    message.metadata &&
    !path &&
    !attachmentOf(part) &&
    !text.startsWith(USER_SHELL) &&
    !text.startsWith("<skill_content ");
  return isTyped
    ? { kind: "user", text }
    : { kind: "injected", text, path, command: commandIn(text) };
}

/** The command whose output a message holds: the user's, or one that ran in the background. */
function commandIn(text: string): string | undefined {
  const head = text.slice(0, 10_000).replace(USER_SHELL, "");
  const [, user, background] = COMMAND.exec(head) ?? [];
  return user ?? background;
}

/** 2.2.5 has this metadata on text parts, though the types do not. */
const attachmentOf = (part: object) =>
  (part as { metadata?: { attachment?: { source: { uri?: string } } } }).metadata?.attachment;

function attachedPath(part: PartOf<"text">): string | undefined {
  const uri = attachmentOf(part)?.source.uri;
  if (uri?.startsWith("file:")) return fileURLToPath(uri);
  return part.text.startsWith("Attached file: ")
    ? /^Attached file: (.+)$/.exec(part.text)?.[1]
    : undefined;
}

type Content = Extract<PartOf<"tool-result">["result"], { type: "content" }>["value"];
type Failure = { error?: { message?: string }; content?: Content };

function contentOf({ result }: PartOf<"tool-result">): Content {
  if (result.type === "content") return result.value;
  if (result.type !== "error") {
    const { value } = result;
    return [{ type: "text", text: typeof value === "string" ? value : JSON.stringify(value) }];
  }
  const { error, content = [] } = Object(result.value) as Failure;
  return [{ type: "text", text: error?.message ?? String(result.value) }, ...content];
}

function resultOf(part: PartOf<"tool-result">): Result {
  const { id, result } = part;
  if (result.type === "text" && typeof result.value === "string")
    return { kind: "result", id, text: result.value, failed: false };
  const content = contentOf(part);
  const text = content.flatMap((piece) => (piece.type === "text" ? [piece.text] : [])).join("\n");
  const media = content.flatMap((piece) =>
    piece.type === "file" ? [fromDataUrl(piece.uri, piece.mime)] : [],
  );
  return { kind: "result", id, text, failed: result.type === "error", media };
}

function setResult(part: PartOf<"tool-result">, { text, bare }: Change): void {
  const files = bare ? [] : contentOf(part).filter(({ type }) => type === "file");
  const { error } = Object(part.result.value) as Failure;
  // The host sends any other value of an error as JSON, with its line breaks and quotes escaped.
  if (part.result.type === "error" && files.length === 0)
    Object.assign(part, { result: { type: "error", value: text } });
  else if (part.result.type === "error")
    Object.assign(part, {
      result: { type: "error", value: { error: { ...error, message: text }, content: files } },
    });
  else if (files.length > 0)
    Object.assign(part, { result: { type: "content", value: [{ type: "text", text }, ...files] } });
  else Object.assign(part, { result: { type: "text", value: text } });
}
