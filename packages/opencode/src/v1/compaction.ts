import type { Desk, Plan } from "@cleardesk/core";
import type { Config, Hooks } from "@opencode-ai/plugin";
import type { LocalModel } from "./local-model.ts";
import { type Message, translate } from "./messages.ts";
import { isLocal, NO_WORDS, type Sessions, type UserInfo } from "./sessions.ts";

type Event = Parameters<NonNullable<Hooks["event"]>>[0]["event"];
/** 1.19.5 has this setting, though the types do not. It reads it anew for each compaction. */
type Settings = { preserve_recent_tokens?: number | undefined };

/** The host measures its tail as JSON, at four characters a token. */
const BYTES_PER_TOKEN = 3.5;

const isCompaction = ({ info, parts }: Message) =>
  info.role === "assistant" ? info.summary : parts.some(({ type }) => type === "compaction");

/**
 * A compaction is a question and a summary, and one without the other is left out. If the user speaks
 * before the host's loop gets to the question, it takes the summary for a reply to them and cuts nothing.
 */
export function withoutStrayCompactions(messages: readonly Message[]): Message[] {
  const halves = messages.filter(isCompaction);
  const idOf = ({ info }: Message) => (info.role === "user" ? info.id : info.parentID);
  const isStray = (half: Message) =>
    !halves.some((other) => other !== half && idOf(other) === idOf(half));
  return messages.filter((message) => !(isCompaction(message) && isStray(message)));
}

const lastSummary = (messages: readonly Message[]) =>
  withoutStrayCompactions(messages).findLast(
    ({ info }) => info.role === "assistant" && info.summary && info.finish && !info.error,
  );

/** Starts the host's compactions, and has the local model answer them with a receipt. */
export class Compactions {
  readonly #desk: Desk;
  readonly #sessions: Sessions;
  readonly #local: LocalModel;
  #settings: Settings = {};
  #usualTail: number | undefined;
  /** By session: a compaction to start after the step under way, and one that we have started. */
  readonly #due = new Map<string, { user: UserInfo; tailBytes: number }>();
  readonly #started = new Map<string, () => void>();

  constructor(desk: Desk, sessions: Sessions, local: LocalModel) {
    this.#desk = desk;
    this.#sessions = sessions;
    this.#local = local;
  }

  register(config: Config): void {
    this.#settings = { ...Reflect.get(config, "compaction") };
    this.#usualTail = this.#settings.preserve_recent_tokens;
    Object.assign(config, { compaction: this.#settings });
  }

  afterPlan(user: UserInfo, { compaction }: Plan): void {
    if (compaction) this.#due.set(user.sessionID, { user, ...compaction });
    else this.#due.delete(user.sessionID);
  }

  /** Call near the end of a step, with its last text. The host's loop takes the compaction up next. */
  async startIfDue(id: string, text: string): Promise<void> {
    const { user, tailBytes = 0 } = this.#due.get(id) ?? {};
    if (!user) return;
    this.#due.delete(id);
    this.#settings.preserve_recent_tokens = Math.round((tailBytes + text.length) / BYTES_PER_TOKEN);
    // The call itself returns only when the whole turn has ended.
    await new Promise<void>((onStored) => {
      this.#started.set(id, onStored);
      this.#sessions.compact(user).then(onStored, () => onStored());
    });
    this.#started.delete(id);
  }

  observe(event: Event): void {
    if (event.type !== "message.part.updated") return;
    const { type, sessionID } = event.properties.part;
    if (type === "compaction") this.#started.get(sessionID)?.();
  }

  /** `head` lacks both the previous summary and the tail that the host keeps. */
  async summarize(id: string, head: readonly Message[]): Promise<void> {
    this.#settings.preserve_recent_tokens = this.#usualTail;
    const hasHead = (messages: Message[]) =>
      head.length === 0 || messages.some(({ info }) => info.id === head.at(-1)?.info.id);
    const stored = await this.#sessions.latest(
      id,
      (messages) => hasHead(messages) && lastSummary(messages) !== undefined,
    );
    const previous = lastSummary(stored);
    const from = stored.findIndex(({ info }) => info.id === (head.at(-1) ?? previous)?.info.id);
    const rest = stored.slice(from + 1).filter((message) => !isCompaction(message));
    // After an overflow the host sets the last turn aside, to send its prompt again. If nothing
    // earlier stays as a tail, that turn's work is gone unless it is filed now.
    const part = stored.findLast(isCompaction)?.parts.find(({ type }) => type === "compaction");
    const { auto: isAutomatic, overflow: hasOverflowed } = Object(part);
    if (hasOverflowed) await this.#desk.observe(id, { type: "overflowed" });
    const isLost = hasOverflowed && rest.findLastIndex(({ info }) => info.role === "user") === 0;
    const itemsOf = (messages: readonly Message[]) =>
      translate(messages.filter((message) => !isLocal(message))).items;
    const items = itemsOf([
      ...(previous ? [previous] : []),
      ...withoutStrayCompactions(head),
      ...(isLost ? rest : []),
    ]);
    const hasTail = rest.length > 0 && !isLost;
    this.#local.say(id, await this.#desk.summarize(id, { items, hasTail, isAutomatic }));
  }

  /**
   * Takes the place of the host's message that tells the model to go on. That comes even after a
   * finished answer, and lacks the user's choice of variant.
   */
  async goOn(id: string): Promise<void> {
    const isOrdinary = (message: Message) => !isCompaction(message) && !isLocal(message);
    const hasUser = (messages: Message[]) =>
      messages.some((message) => message.info.role === "user" && isOrdinary(message));
    const messages = (await this.#sessions.latest(id, hasUser)).filter(isOrdinary);
    const last = messages.at(-1);
    const hasCalls = last?.parts.some(({ type }) => type === "tool");
    if (last?.info.role === "assistant" && last.info.finish && !hasCalls) return;
    const user = messages.findLast(({ info }) => info.role === "user")?.info;
    if (user?.role === "user") await this.#sessions.add(user, { parts: NO_WORDS, noReply: true });
  }
}
