import { parseArgs } from "node:util";
import { type Desk, messageOf, type Notice } from "@cleardesk/core";
import type { Hooks } from "@opencode-ai/plugin";
import { mayContinue } from "../shared/guidance.ts";
import { askLocal, asksLocal, isLocalModel, type LocalModel } from "./local-model.ts";
import type { Message } from "./messages.ts";
import { type Info, NO_WORDS, type Sessions, type UserInfo } from "./sessions.ts";

type Event = Parameters<NonNullable<Hooks["event"]>>[0]["event"];

/** Options whose value could be taken for the command. */
const VALUED = { "log-level": { type: "string" }, prompt: { type: "string" } } as const;
const { positionals } = parseArgs({
  args: process.argv.slice(2),
  options: VALUED,
  strict: false,
});

/** Whether this process is `opencode run`, which exits as soon as the session is idle. */
export const IS_ONE_SHOT = positionals[0] === "run";

/** `opencode run` makes its sessions so, also with `--attach`, where this process is the server. */
export const isUnattended = ({ permission = [] }: Info): boolean =>
  permission.some((rule) => rule.permission === "question" && rule.action === "deny");

type Show = (session: string, notice: Notice) => Promise<void>;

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
  readonly #show: Show;
  readonly #steps = new Map<string, Step>();
  readonly #checks = new Map<string, AbortController>();

  constructor(desk: Desk, sessions: Sessions, local: LocalModel, show: Show) {
    this.#desk = desk;
    this.#sessions = sessions;
    this.#local = local;
    this.#show = show;
  }

  async beforeRequest(user: Message["info"], messages: readonly Message[]): Promise<void> {
    if (user.role !== "user") return;
    const id = user.sessionID;
    const step = this.#steps.get(id);
    this.#steps.delete(id);
    if (!isLocalModel(user.model)) {
      // The user has spoken again, so a check of the last turn is moot.
      this.#checks.get(id)?.abort();
      this.#steps.set(id, { user, words: "", hasCalls: false, ended: false });
    } else if (!step?.hold) {
      // One of our commands. Its idle event must not pass for an abort.
      this.#steps.set(id, { user, words: "", hasCalls: true, ended: false });
    } else if (messages.at(-1)?.parts.some(asksLocal)) {
      const text = await this.#desk.afterStop(id, step.words);
      this.#local.say(id, text?.split("\n", 1)[0] ?? "");
      if (text) await this.#continue(step.user, text, true);
    }
  }

  async afterText(id: string, text: string): Promise<void> {
    const step = this.#steps.get(id);
    if (!step) return;
    step.words = text;
    if (!(await mayContinue(this.#desk, id, text))) return;
    const info = await this.#sessions.info(id);
    // A subagent's answer is its last text, which must stay the model's.
    if (!(IS_ONE_SHOT || isUnattended(info)) || info.parentID || step.hasCalls) return;
    step.hold ??= this.#sessions.add(step.user, { parts: [askLocal("")], noReply: true });
    await step.hold;
  }

  async beforeCall(id: string): Promise<void> {
    const step = this.#steps.get(id);
    if (!step || step.hasCalls) return;
    step.hasCalls = true;
    const held = await step.hold;
    // The host deletes no message of a busy session, but does overwrite one.
    if (held)
      await this.#sessions.add(step.user, {
        messageID: held.info.id,
        parts: NO_WORDS,
        noReply: true,
      });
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
        this.#afterIdle(id, step).catch((error) =>
          this.#show(id, { level: "error", text: messageOf(error) }),
        );
    }
  }

  async #afterIdle(id: string, { user, words }: Step): Promise<void> {
    // Made first, since the user may speak or abort at any time from now on.
    const check = new AbortController();
    this.#checks.set(id, check);
    try {
      if (!(await mayContinue(this.#desk, id, words)) || (await this.#sessions.info(id)).parentID)
        return;
      const text = await this.#desk.afterStop(id, words, { signal: check.signal });
      if (text && !check.signal.aborted) await this.#continue(user, text, false);
    } finally {
      if (this.#checks.get(id) === check) this.#checks.delete(id);
    }
  }

  #continue(user: UserInfo, text: string, noReply: boolean): Promise<unknown> {
    return this.#sessions.add(user, { parts: [{ type: "text", text, synthetic: true }], noReply });
  }
}
