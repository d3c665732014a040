import { type Change, type Item, Outgoing, type Plan, receiptTexts } from "@cleardesk/core";
import type { ContextWithSystemEvent } from "@earendil-works/pi-coding-agent";
import { attachedFiles } from "./dialect.ts";

export type Message = ContextWithSystemEvent["messages"][number];
type MessageOf<Role> = Extract<Message, { role: Role }>;
type Content = Exclude<MessageOf<"user">["content"], string>;

/** Reads messages as items. They must be copies, as a hook's are: `write` edits them in place. */
export function translate(messages: readonly Message[]) {
  const outgoing = new Outgoing();
  /** Where each message's items start. */
  const starts = messages.map((message) => {
    const start = outgoing.items.length;
    add(outgoing, message);
    return start;
  });

  function write(plan: Plan): Message[] {
    outgoing.apply(plan);
    const receipt = receiptTexts(plan).map((content) => ({
      role: "user" as const,
      content,
      timestamp: 0,
    }));
    return outgoing.remaining<Message, object>(
      messages,
      (message) => ("content" in message && Array.isArray(message.content) ? message.content : []),
      (message, content) => Object.assign(message, { content }),
      receipt,
    );
  }
  return { items: outgoing.items, starts, write };
}

function add(outgoing: Outgoing, message: Message): void {
  const field = <Holder extends object>(item: Item, holder: Holder, key: keyof Holder) =>
    outgoing.add(item, holder, ({ text }) => Object.assign(holder, { [key]: text }));
  switch (message.role) {
    case "system": {
      const { sections = {} } = message;
      addContent(outgoing, message, "system");
      for (const [name, text] of Object.entries(sections))
        if (text)
          outgoing.add({ kind: "system", text }, undefined, (change) =>
            Object.assign(sections, { [name]: change.text }),
          );
      return;
    }
    case "user":
      addContent(outgoing, message, "user");
      return;
    case "custom":
      addContent(outgoing, message, "injected");
      return;
    case "assistant":
      addReply(outgoing, message);
      return;
    case "toolResult":
      addResult(outgoing, message);
      return;
    case "bashExecution":
      if (!message.excludeFromContext)
        field(
          { kind: "injected", text: message.output, command: message.command },
          message,
          "output",
        );
      return;
    case "branchSummary":
      field({ kind: "injected", text: message.summary }, message, "summary");
      return;
    case "compactionSummary":
      field({ kind: "summary", text: message.summary }, message, "summary");
      return;
  }
}

function addContent(
  outgoing: Outgoing,
  message: { content: string | Content },
  kind: "system" | "user" | "injected",
): void {
  const { content } = message;
  if (typeof content === "string") {
    if (content)
      outgoing.add({ kind, text: content }, message, ({ text }) =>
        Object.assign(message, { content: text }),
      );
    return;
  }
  let images = 0;
  for (const [at, part] of content.entries()) {
    const toText = ({ text }: Change) => content.splice(at, 1, { type: "text", text });
    if (part.type === "text") outgoing.add({ kind, text: part.text }, part, toText);
    else
      outgoing.add(
        {
          kind: "media",
          mime: part.mimeType,
          data: part.data,
          path: imagePaths(content)[images++],
        },
        part,
        toText,
      );
  }
}

/** `pi @image` names each image in a tag, in the order in which they are attached. */
const imagePaths = (content: Content): (string | undefined)[] =>
  content
    .flatMap((part) =>
      part.type === "text"
        ? attachedFiles(part.text).filter(
            ({ start, path = "" }) => part.text[start + path.length + 14] !== "\n",
          )
        : [],
    )
    .map(({ path }) => path);

function addReply(outgoing: Outgoing, message: MessageOf<"assistant">): void {
  const complete = message.stopReason !== "error" && message.stopReason !== "aborted";
  outgoing.add({ kind: "reply", complete }, message);
  for (const part of message.content) {
    // Pi sends nothing of a reply that failed, but its own summaries do quote the text.
    if (part.type === "text")
      outgoing.add({ kind: "prose", text: part.text }, part, ({ text }) =>
        Object.assign(part, { text }),
      );
    else if (part.type === "thinking")
      outgoing.add({ kind: "thinking", text: part.thinking }, part);
    else if (part.type === "toolCall")
      outgoing.add(
        { kind: "call", id: part.id, tool: part.name, input: part.arguments },
        part,
        ({ input }) => Object.assign(part, { arguments: input }),
      );
  }
}

function addResult(outgoing: Outgoing, message: MessageOf<"toolResult">): void {
  const { toolCallId: id, content, isError: failed } = message;
  const [first] = content;
  const isPlain = content.length === 1 && first?.type === "text";
  const images = isPlain ? [] : content.filter((part) => part.type === "image");
  const text = isPlain
    ? first.text
    : content.flatMap((part) => (part.type === "text" ? [part.text] : [])).join("\n");
  const media = images.map(({ mimeType: mime, data }) => ({ mime, data }));
  outgoing.add({ kind: "result", id, text, failed, media }, message, (change) => {
    message.content = [{ type: "text", text: change.text }, ...(change.bare ? [] : images)];
  });
}
