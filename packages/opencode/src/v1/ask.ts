import type { Dialog } from "@cleardesk/core";
import type { Hooks } from "@opencode-ai/plugin";
import { TITLE } from "../shared/notice.ts";
import { answerIn, isDismissal, OpenQuestions, questionInput } from "../shared/question.ts";
import { IS_ONE_SHOT, isUnattended } from "./completion.ts";
import { askLocal, LOCAL, type LocalModel } from "./local-model.ts";
import type { Client, Sessions } from "./sessions.ts";

const ONLY_QUESTIONS = [
  { permission: "*", pattern: "*", action: "deny" },
  { permission: "question", pattern: "*", action: "allow" },
];

/**
 * 1.19.5 gives a plugin no dialog, and only a model can call the `question` tool. So the local
 * model calls it, in a child session that is deleted afterwards. Clients show a child's questions
 * in its parent.
 */
export class Asker {
  readonly #client: Client;
  readonly #sessions: Sessions;
  readonly #local: LocalModel;
  readonly #questions = new OpenQuestions();
  readonly #children = new Set<string>();

  constructor(client: Client, sessions: Sessions, local: LocalModel) {
    this.#client = client;
    this.#sessions = sessions;
    this.#local = local;
  }

  ask(session: string, dialog: Dialog): Promise<string | undefined> {
    return this.#questions.during(session, dialog, async (signal) => {
      const parentID = IS_ONE_SHOT ? undefined : await this.#attendedTopOf(session);
      if (!parentID) return undefined;
      const body = { parentID, title: TITLE, permission: ONLY_QUESTIONS };
      const { id } = (await this.#client.session.create({ body, throwOnError: true })).data;
      this.#children.add(id);
      try {
        const stopped = new Promise<string>((done) => {
          if (signal.aborted) done("");
          signal.addEventListener("abort", () => done(""));
        });
        return await Promise.race([stopped, this.#askIn(id, dialog)]);
      } finally {
        await this.#remove(id);
      }
    });
  }

  /** Keeps the child sessions from the other hooks, which would take them for subagents. */
  around(hooks: Hooks): Hooks {
    const isOurs = ({ sessionID }: { sessionID: string }) => this.#children.has(sessionID);
    return {
      ...hooks,
      "tool.execute.before": async (input, output) => {
        if (!isOurs(input)) await hooks["tool.execute.before"]?.(input, output);
      },
      "tool.execute.after": async (input, output) => {
        if (!isOurs(input)) await hooks["tool.execute.after"]?.(input, output);
      },
      "experimental.text.complete": async (input, output) => {
        if (!isOurs(input)) await hooks["experimental.text.complete"]?.(input, output);
      },
      event: async ({ event }) => {
        if (event.type === "session.idle") this.#questions.close(event.properties.sessionID);
        if (event.type === "session.error" && this.#children.has(event.properties.sessionID ?? ""))
          return;
        if (event.type === "session.deleted" && this.#children.delete(event.properties.info.id))
          return;
        await hooks.event?.({ event });
      },
    };
  }

  async #askIn(id: string, dialog: Dialog): Promise<string | undefined> {
    this.#local.call(id, "question", questionInput(dialog));
    const body = { model: LOCAL, parts: [askLocal(TITLE)] } as never;
    await this.#client.session.prompt({ path: { id }, body, throwOnError: true });
    const parts = (await this.#sessions.messages(id)).flatMap(({ parts }) => parts);
    const call = parts.find((part) => part.type === "tool");
    if (call?.tool !== "question") return undefined;
    if (call.state.status === "completed") return answerIn(call.state.metadata);
    return call.state.status === "error" && isDismissal(call.state.error) ? "" : undefined;
  }

  async #remove(id: string): Promise<void> {
    // A client closes its dialog only when the question is rejected. This client's types lack that.
    const http = Reflect.get(this.#client, "_client");
    const { data = [] } = await http.get({ url: "/question" });
    for (const question of data as { id: string; sessionID: string }[])
      if (question.sessionID === id) await http.post({ url: `/question/${question.id}/reject` });
    await this.#client.session.abort({ path: { id } });
    await this.#client.session.delete({ path: { id } });
  }

  async #attendedTopOf(id: string): Promise<string | undefined> {
    const info = await this.#sessions.info(id);
    if (info.parentID) return this.#attendedTopOf(info.parentID);
    return isUnattended(info) ? undefined : id;
  }
}
