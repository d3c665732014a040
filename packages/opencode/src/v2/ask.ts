import { type Dialog, messageOf } from "@cleardesk/core";
import type { Plugin } from "@opencode/plugin";
import type { ToolContext } from "@opencode/plugin/promise/tool";
import { answerIn, isDismissal, OpenQuestions, questionInput } from "../shared/question.ts";

/** 2.2.5 gives a plugin no dialog, but does let it run the host's own `question` tool. */
export class Asker {
  readonly #context: Plugin.Context;
  readonly #questions = new OpenQuestions();

  constructor(context: Plugin.Context) {
    this.#context = context;
  }

  ask(session: string, dialog: Dialog): Promise<string | undefined> {
    return this.#questions.during(session, dialog, async (signal) => {
      const tool = (await this.#context.tool.list()).find(({ id }) => id === "question");
      // The call belongs to no message, and without an agent the session's own rules apply.
      const call = { sessionID: await this.#topOf(session), signal, progress: async () => {} };
      const ids = { messageID: "msg_cleardesk", id: "cleardesk" };
      try {
        const result = await tool?.execute(questionInput(dialog), {
          ...call,
          ...ids,
        } as unknown as ToolContext);
        return result && answerIn(result.metadata);
      } catch (error) {
        return signal.aborted || isDismissal(messageOf(error)) ? "" : undefined;
      }
    });
  }

  async listen(signal: AbortSignal): Promise<void> {
    for await (const event of this.#context.event.subscribe({ signal }))
      if (event.type === "session.execution.interrupted")
        this.#questions.close(event.data.sessionID);
  }

  /** Subagents are denied the tool. */
  async #topOf(sessionID: string): Promise<string> {
    const { parentID } = await this.#context.session.get({ sessionID });
    return parentID ? this.#topOf(parentID) : sessionID;
  }
}
