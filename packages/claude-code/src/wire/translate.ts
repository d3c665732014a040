import { type Change, type Item, Outgoing, type Plan, type Text } from "@cleardesk/core";
import { addAfter, type Block, type Body, blocksOf, type Message } from "./body.ts";
import { rebuild } from "./rebuild.ts";
import {
  attachedPath,
  decoded,
  isAttached,
  isCommandCaveat,
  isCutShort,
  isTokenCount,
  kindOf,
  localCommandIn,
  NO_REPLY,
  splitReminders,
  unescapeXml,
  unknownCommandIn,
  userCommandIn,
  withoutGlue,
} from "./texts.ts";

interface Options {
  /** False for a request that only quotes the conversation, so that nothing in it is typed text. */
  readonly isConversation?: boolean;
  /** The host's record of these is left out: the model has no use for it. */
  readonly ownCommands: ReadonlySet<string>;
  /** To add to the system prompt. */
  readonly moreSystem?: string;
}

/** It holds no instructions, and changes with the first message. */
const BILLING_LINE = "x-anthropic-billing-header:";

const TOOL_ERROR = /^<tool_use_error>(.*)<\/tool_use_error>$/s;

/** Reads a request's body as items. `write` then edits the body in place. */
export function translate(
  body: Body,
  options: Options,
): { items: Item[]; write(plan: Plan): void } {
  if (options.moreSystem) appendSystem(body, options.moreSystem);
  const reader = new Reader(options);
  const system = { role: "system", content: body.system ?? [] };
  reader.addSystem(system);
  let run: Message[] = [];
  for (const [at, message] of body.messages.entries()) {
    if (message.role !== "assistant") run.push(message);
    else {
      reader.addRun(run);
      reader.addReply(message, body.messages[at + 1]);
      run = [];
    }
  }
  reader.addRun(run, run.at(-1));
  return {
    items: reader.outgoing.items,
    write(plan) {
      reader.outgoing.apply(plan);
      if (body.system) body.system = system.content;
      if (plan.standing) appendSystem(body, plan.standing);
      body.messages = rebuild(body.messages, reader.outgoing, plan, reader.notesIn);
    },
  };
}

function appendSystem(body: Body, text: string): void {
  body.system = [...blocksOf(body.system), { type: "text", text }];
}

const isMedia = ({ type, source }: Block) =>
  (type === "image" || type === "document") && source?.data !== undefined;
const mediaOf = ({ source }: Block) => ({
  mime: source?.media_type ?? "",
  data: source?.data ?? "",
});

class Reader {
  readonly outgoing = new Outgoing();
  /** The notes that the host appended inside each result. They stay when the result goes. */
  readonly notesIn = new Map<Block, Block[]>();
  readonly #options: Options;
  /** The file or the user's command that the last note named, whose text comes next. */
  #source: Pick<Text, "path" | "command"> = {};
  /** How many skills were launched whose text has yet to come. */
  #skills = 0;

  constructor(options: Options) {
    this.#options = options;
  }

  /**
   * All between two replies. System entries are sent last and listed first, because core takes the
   * last item for what the model is to answer.
   */
  addRun(messages: readonly Message[], last?: Message): void {
    this.#skills = 0;
    for (const message of messages)
      if (message.role === "system") this.addSystem(message, message === last);
    for (const message of messages) if (message.role !== "system") this.#addUser(message);
  }

  addSystem(message: Message, isLast = false): void {
    // What follows the last cache mark is a hint for one request. As an item, its going would count
    // as an edit, and cost the model its thinking.
    const blocks = blocksOf(message.content);
    const marked = isLast ? blocks.findLastIndex(({ cache_control }) => cache_control) : -1;
    const hints = marked < 0 ? [] : blocks.slice(marked + 1).map(({ text }) => text);
    this.#eachText(message, (text) =>
      text.startsWith(BILLING_LINE) || isTokenCount(text) || hints.includes(text)
        ? undefined
        : { kind: "system", text },
    );
  }

  addReply(message: Message, next: Message | undefined): void {
    const blocks = blocksOf(message.content);
    const hasMore = blocks.some(
      ({ type }) => !/^(?:text|tool_use|(?:redacted_)?thinking)$/.test(type),
    );
    const complete = !isCutShort(blocks[0]?.text, blocksOf(next?.content)[0]?.text);
    this.outgoing.add({ kind: "reply", complete, hasMore }, message);
    this.#eachText(
      message,
      (text) => (text === NO_REPLY ? undefined : { kind: "prose", text }),
      (block) => {
        const { type, id = "", name: tool = "", input = {}, thinking = "" } = block;
        if (type.endsWith("thinking"))
          this.outgoing.add({ kind: "thinking", text: thinking }, block);
        else if (type === "tool_use")
          this.outgoing.add({ kind: "call", id, tool, input }, block, (change) =>
            Object.assign(block, { input: change.input }),
          );
      },
    );
  }

  #addUser(message: Message): void {
    this.#dropOwnCommands(message);
    const notes: (() => void)[] = [];
    const addNotes = () => {
      for (const add of notes.splice(0)) add();
    };
    this.#eachText(
      message,
      (text) => {
        addNotes();
        return this.#userItem(text);
      },
      (block) => {
        if (block.type === "tool_result") notes.push(this.#addResult(block));
        else if (isMedia(block)) {
          const { path } = this.#source;
          this.#source = {};
          this.outgoing.add({ kind: "media", ...mediaOf(block), path }, block, ({ text }) => {
            for (const key of Object.keys(block))
              if (key !== "cache_control") Reflect.deleteProperty(block, key);
            Object.assign(block, { type: "text", text });
          });
        }
      },
    );
    addNotes();
  }

  #dropOwnCommands(message: Message): void {
    const { content } = message;
    if (typeof content === "string") return;
    const isOwn = (at: number) =>
      this.#options.ownCommands.has(localCommandIn(content[at]?.text) ?? "");
    const kept = content.filter(
      ({ text }, at) =>
        !isOwn(at) &&
        !this.#options.ownCommands.has(unknownCommandIn(text) ?? "") &&
        !(isCommandCaveat(text) && isOwn(at + 1)),
    );
    if (kept.length > 0 && kept.length < content.length) message.content = kept;
  }

  #userItem(text: string): Text {
    const { path, command } = this.#source;
    let kind = this.#options.isConversation === false ? "injected" : kindOf(text);
    if (!text.startsWith("<system-reminder>") && this.#skills > 0) {
      this.#skills--;
      kind = "injected";
    }
    this.#source =
      kind === "injected" ? { path: attachedPath(text) } : { command: userCommandIn(text) };
    if (isAttached(text)) return { kind, text, path };
    return command && kind === "injected" ? { kind, text, command } : { kind, text };
  }

  /** Gives the function that adds the result's notes, which follow all the results of a reply. */
  #addResult(block: Block): () => void {
    const { tool_use_id: id = "", is_error: failed = false, content = "" } = block;
    const parts = typeof content === "string" ? [] : content;
    const texts = parts.filter(({ type }) => type === "text").map(({ text }) => text);
    const [wrapped = "", ...appended] = splitReminders(
      typeof content === "string" ? content : texts.join("\n\n"),
    );
    const notes = appended.map((text) => ({ type: "text", text }));
    // Core knows its own refusals by their text.
    const output = (failed && TOOL_ERROR.exec(wrapped)?.[1]) || wrapped;
    const shown = { output: wrapped, rest: parts.filter(({ type }) => type !== "text") };
    const write = () => {
      const text = [shown.output, ...notes.map((note) => note.text)].filter(Boolean).join("\n\n");
      block.content =
        shown.rest.length > 0 ? [...(text ? blocksOf(text) : []), ...shown.rest] : text;
    };
    if (output.startsWith("Launching skill: ")) this.#skills++;
    const media = parts.filter(isMedia).map(mediaOf);
    this.outgoing.add({ kind: "result", id, text: output, failed, media }, block, (change) => {
      shown.output = change.text;
      if (change.bare) shown.rest = shown.rest.filter((part) => !isMedia(part));
      write();
    });
    const lasting = notes.filter(({ text }) => !isTokenCount(text));
    if (lasting.length > 0) this.notesIn.set(block, lasting);
    return () => {
      // A tool's output could imitate a note, so none of these counts as the user's or the system's.
      for (const note of lasting)
        this.outgoing.add({ kind: "injected", text: note.text }, note, ({ text }) => {
          note.text = text;
          write();
        });
    };
  }

  /** Adds an item for each text of a message, whether its content is a string or a list. */
  #eachText(
    message: Message,
    toItem: (text: string) => Text | undefined,
    addOther: (block: Block) => void = () => {},
  ): void {
    const { content } = message;
    for (const block of blocksOf(content)) {
      if (block.type !== "text") {
        addOther(block);
        continue;
      }
      const whole = block.text ?? "";
      const given = withoutGlue(whole);
      const found = whole ? toItem(given) : undefined;
      if (!found) continue;
      const [plain, encode] = /^(?:injected|system)$/.test(found.kind) ? decoded(given) : [given];
      // A quotation can start in the middle of an output.
      const item = {
        ...found,
        text: this.#options.isConversation === false ? unescapeXml(plain) : plain,
      };
      const apply = ({ text }: Change) => {
        // In auto mode a request names the user's texts by digest, so our notes get their own block.
        if (item.kind === "user" && text.startsWith(`${item.text}\n\n<cleardesk>`))
          return addAfter(message, block, text.slice(item.text.length + 2));
        // The provider rejects a block of blanks.
        block.text =
          (text.trim() ? (encode?.(text) ?? text) : "[Withheld]") + whole.slice(given.length);
        if (typeof content === "string") message.content = block.text;
      };
      this.outgoing.add(item, typeof content === "string" ? message : block, apply);
    }
  }
}
