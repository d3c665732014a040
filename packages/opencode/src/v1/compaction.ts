import type { Desk, Plan } from "@cleardesk/core";
import type { Config, Hooks } from "@opencode-ai/plugin";
import { IS_ONE_SHOT, isUnattended } from "./completion.ts";
import type { LocalModel } from "./local-model.ts";
import { type Message, translate } from "./messages.ts";
import { isLocal, NO_WORDS, type Sessions, type UserInfo } from "./sessions.ts";

type Event = Parameters<NonNullable<Hooks["event"]>>[0]["event"];
/** 1.19.5 has this setting, though the types do not. It reads it anew for each compaction. */
type Settings = { tail_turns?: number | undefined };

const HEADING = /^\[Cleardesk receipt \w+\]/;

const isCompaction = ({ info, parts }: Message) =>
  info.role === "assistant" ? info.summary : parts.some(({ type }) => type === "compaction");

const lastSummary = (messages: readonly Message[]) => {
  const questions = messages.filter(isCompaction).map(({ info }) => info.id);
  return messages
    .filter(
      ({ info }) =>
        info.role === "assistant" &&
        info.summary &&
        info.finish &&
        !info.error &&
        questions.includes(info.parentID),
    )
    .sort((a, b) => a.info.time.created - b.info.time.created)
    .at(-1);
};

/**
 * A compaction is a question and a summary. Older ones lie in the tail of the latest. And if the user
 * speaks before the host's loop gets to the question, it takes the summary for a reply and cuts nothing.
 */
export function withLatestCompaction(messages: readonly Message[]): Message[] {
  const summary = lastSummary(messages)?.info;
  const halves = summary?.role === "assistant" ? [summary.id, summary.parentID] : [];
  return messages.filter((message) => !isCompaction(message) || halves.includes(message.info.id));
}

/** Starts the host's compactions, and has the local model answer them with a receipt. */
export class Compactions {
  readonly #desk: Desk;
  readonly #sessions: Sessions;
  readonly #local: LocalModel;
  #settings: Settings = {};
  #usualTail: number | undefined;
  /** By session: a compaction to start after the step under way, and one that we have started. */
  readonly #due = new Map<string, UserInfo>();
  readonly #started = new Map<string, () => void>();
  /** By session: a receipt that is to be stored without being printed. */
  readonly #unprinted = new Map<string, string>();

  constructor(desk: Desk, sessions: Sessions, local: LocalModel) {
    this.#desk = desk;
    this.#sessions = sessions;
    this.#local = local;
  }

  register(config: Config): void {
    this.#settings = { ...Reflect.get(config, "compaction") };
    this.#usualTail = this.#settings.tail_turns;
    Object.assign(config, { compaction: this.#settings });
  }

  afterPlan(user: UserInfo, { compaction }: Plan): void {
    if (compaction) this.#due.set(user.sessionID, user);
    else this.#due.delete(user.sessionID);
  }

  /** Call near the end of a step. The host's loop takes the compaction up next. */
  async startIfDue(id: string): Promise<void> {
    const user = this.#due.get(id);
    if (!user) return;
    this.#due.delete(id);
    // The host then hands over the whole history, and leaves the choice of a tail to us.
    this.#settings.tail_turns = 0;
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
    this.#settings.tail_turns = this.#usualTail;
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
    const messages = [...(previous ? [previous] : []), ...head, ...(isLost ? rest : [])]
      .filter((message) => message === previous || !isCompaction(message))
      .filter((message) => !isLocal(message));
    const { items, starts } = translate(messages);
    const hasTail = rest.length > 0 && !isLost;
    const isOurChoice = part && isAutomatic && rest.length === 0 && !hasOverflowed;
    const until = isOurChoice ? await this.#desk.tailStart(id, items) : undefined;
    const first = messages[starts.lastIndexOf(until ?? -1)];
    const receipt = await this.#desk.summarize(id, { items, until, hasTail, isAutomatic });
    if (part && first) {
      await this.#sessions.updatePart({ ...part, tail_start_id: first.info.id });
      if (previous && previous.info.id > first.info.id) await this.#shorten(previous);
    }
    const isPrinted = IS_ONE_SHOT || isUnattended(await this.#sessions.info(id));
    if (isPrinted) this.#unprinted.set(id, receipt);
    this.#local.say(id, isPrinted ? "" : receipt);
  }

  /** Without Cleardesk, the host would send a receipt that lies in the tail beside the new one. */
  async #shorten({ parts }: Message): Promise<void> {
    const part = parts.find((each) => each.type === "text");
    const heading = HEADING.exec(part?.text ?? "")?.[0];
    if (part && heading)
      await this.#sessions.updatePart({ ...part, text: `${heading} A later receipt replaces it.` });
  }

  /**
   * Call before the local model answers. `opencode run` prints each text that a model ends, and a
   * receipt would pass for the answer. So there it is stored as a text that has no end.
   */
  async storeUnprinted(sessionID: string): Promise<void> {
    const text = this.#unprinted.get(sessionID);
    if (text === undefined) return;
    this.#unprinted.delete(sessionID);
    const isSummary = ({ info }: Message) => info.role === "assistant" && info.summary;
    const stored = await this.#sessions.latest(sessionID, (messages) => messages.some(isSummary));
    const messageID = stored.findLast(isSummary)?.info.id ?? "";
    const id = messageID.replace(/^msg/, "prt");
    await this.#sessions.updatePart({ type: "text", text, id, messageID, sessionID });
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
