import type { Desk } from "@cleardesk/core";
import type { Hooks } from "@opencode-ai/plugin";
import { askLocal, asksLocal, type LocalModel } from "./local-model.ts";
import type { Message } from "./messages.ts";
import { isLocal, type Sessions, type UserInfo } from "./sessions.ts";

type Event = Parameters<NonNullable<Hooks["event"]>>[0]["event"];

/** `opencode run` exits as soon as the session is idle. */
export const IS_ONE_SHOT = process.argv.slice(2).includes("run");

interface Step {
  readonly user: UserInfo;
  words: string;
  hasCalls: boolean;
  ended: boolean;
  /** The message that holds the loop open, in a one-shot run. */
  hold?: Promise<Message | undefined>;
}

/**
 * Keeps a run going. 1.19.5 has no hook for the end of a turn, so this goes on from the idle event.
 * A one-shot run does not live that long. There, when a reply's text ends, a message for the local
 * model holds the loop open, and is taken back if a tool call follows after all.
 */
export class Completion {
  readonly #desk: Desk;
  readonly #sessions: Sessions;
  readonly #local: LocalModel;
  readonly #steps = new Map<string, Step>();
  readonly #checks = new Map<string, AbortController>();

  constructor(desk: Desk, sessions: Sessions, local: LocalModel) {
    this.#desk = desk;
    this.#sessions = sessions;
    this.#local = local;
  }

  async beforeRequest(user: Message["info"], messages: readonly Message[]): Promise<void> {
    if (user.role !== "user") return;
    const id = user.sessionID;
    const step = this.#steps.get(id);
    this.#steps.delete(id);
    // The user has spoken again, so a check of the last turn is moot.
    this.#checks.get(id)?.abort();
    if (!isLocal({ info: user, parts: [] })) {
      this.#steps.set(id, { user, words: "", hasCalls: false, ended: false });
    } else if (step?.hold && messages.at(-1)?.parts.some(asksLocal)) {
      const text = await this.#desk.afterStop(id, step.words);
      this.#local.say(id, text?.split("\n", 1)[0] ?? "");
      if (text) await this.#continue(step.user, text, true);
    }
  }

  async afterText(id: string, text: string): Promise<void> {
    const step = this.#steps.get(id);
    if (!step) return;
    step.words = text;
    if (!IS_ONE_SHOT || !(await this.#desk.mayContinue(id, text).catch(() => false))) return;
    // A subagent's answer is its last text, which must stay the model's.
    if ((await this.#sessions.info(id)).parentID || step.hasCalls) return;
    step.hold ??= this.#sessions.add(step.user, { parts: [askLocal("")], noReply: true });
    await step.hold;
  }

  async beforeCall(id: string): Promise<void> {
    const step = this.#steps.get(id);
    if (!step || step.hasCalls) return;
    step.hasCalls = true;
    const held = await step.hold;
    // The host deletes no message of a busy session, but does overwrite one.
    const parts = [{ type: "text", text: "", synthetic: true, ignored: true }];
    if (held)
      await this.#sessions.add(step.user, { messageID: held.info.id, parts, noReply: true });
  }

  observe(event: Event): void {
    if (event.type === "message.updated") {
      const { info } = event.properties;
      const step = this.#steps.get(info.sessionID);
      if (step && info.role === "assistant" && info.time.completed)
        step.ended = !info.error && info.finish === "stop" && !info.summary;
    } else if (event.type === "session.idle") {
      const id = event.properties.sessionID;
      const step = this.#steps.get(id);
      this.#steps.delete(id);
      // An abort while nothing runs shows only as one more idle event.
      if (!step) this.#checks.get(id)?.abort();
      else if (step.ended && !step.hasCalls && !IS_ONE_SHOT)
        this.#afterIdle(id, step).catch(() => {});
    }
  }

  async #afterIdle(id: string, { user, words }: Step): Promise<void> {
    if (!(await this.#desk.mayContinue(id, words)) || (await this.#sessions.info(id)).parentID)
      return;
    const check = new AbortController();
    this.#checks.set(id, check);
    const text = await this.#desk.afterStop(id, words, { signal: check.signal });
    this.#checks.delete(id);
    if (text && !check.signal.aborted) await this.#continue(user, text, false);
  }

  #continue(user: UserInfo, text: string, noReply: boolean): Promise<unknown> {
    return this.#sessions.add(user, { parts: [{ type: "text", text, synthetic: true }], noReply });
  }
}
