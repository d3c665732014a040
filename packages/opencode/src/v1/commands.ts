import { COMMANDS, fence, type Notice } from "@cleardesk/core";
import type { Config, Hooks } from "@opencode-ai/plugin";
import { definitions } from "../shared/definitions.ts";
import { IS_ONE_SHOT } from "./completion.ts";
import { NO_ARGUMENTS } from "./guidance.ts";
import { askLocal, asksLocal, isLocalModel, LOCAL } from "./local-model.ts";
import type { Part } from "./messages.ts";
import { preemptTitle, type Wiring } from "./requests.ts";
import type { ModelRef } from "./sessions.ts";

/** A part for the local model remembers which model the user had chosen. */
type Displacing = { metadata?: { displaced?: ModelRef } };

export function registerCommands(config: Config): void {
  const commands = COMMANDS.map(({ name, description }) => [
    name,
    { description, template: NO_ARGUMENTS, subtask: false },
  ]);
  config.command = { ...config.command, ...Object.fromEntries(commands) };
}

/** Of all requests, only the one for a title quotes a subtask's prompt. */
const asInTitle = (part: Part): Part =>
  part.type === "subtask" ? { ...part, type: "text", text: part.prompt, synthetic: true } : part;

export function commandHooks(
  wiring: Wiring,
  show: (session: string, notice: Notice) => Promise<void>,
  configured: () => string | undefined,
  directory: string,
): Hooks {
  const { desk, sessions, local, guidance } = wiring;

  /**
   * A terminal that resumes a session picks the model of its last message, which may be ours. And
   * where the user's config names no provider, the host takes the one that we add for its default.
   */
  async function realModel(id: string): Promise<ModelRef | undefined> {
    const chosen = (await sessions.messages(id)).flatMap(({ info, parts }) =>
      info.role === "user"
        ? [(parts.find(asksLocal) as Displacing | undefined)?.metadata?.displaced ?? info.model]
        : [],
    );
    const [providerID, ...rest] = configured()?.split("/") ?? [];
    const fromConfig = providerID ? { providerID, modelID: rest.join("/") } : undefined;
    return (
      chosen.findLast((model) => !isLocalModel(model)) ?? fromConfig ?? sessions.defaultModel()
    );
  }

  return {
    async "command.execute.before"({ command, sessionID, arguments: text }, { parts }) {
      const isOwn = COMMANDS.some(({ name }) => name === command);
      if (!isOwn && !guidance.hasPrompt(command)) {
        const file = definitions(directory, "command").find(({ name }) => name === command);
        for (const part of parts)
          if (part.type === "text")
            await desk.observe(sessionID, {
              type: "message",
              origin: "template",
              text: part.text,
              path: file?.path,
              typed: text.trim(),
            });
        return;
      }
      const notice = isOwn
        ? await desk.runCommand(sessionID, command, text)
        : await guidance.expand(sessionID, { name: command, args: text }, parts);
      if (!notice) return;
      if (await sessions.isBusy(sessionID)) {
        // A message for the local model would end the turn that is under way.
        await show(sessionID, notice);
        throw new Error(notice.text);
      }
      // The terminal draws a reply as Markdown, which would undo the columns of the status.
      const hasColumns = command === "context-status" && !IS_ONE_SHOT;
      local.say(sessionID, hasColumns ? fence(notice.text) : notice.text);
      (parts as object[]).splice(0, parts.length, askLocal(`/${command}`));
    },

    async "chat.message"({ sessionID }, { message, parts }) {
      const ask = parts.find(asksLocal) as Displacing | undefined;
      if (ask) {
        ask.metadata = { ...ask.metadata, displaced: message.model };
        message.model = { ...LOCAL };
        return;
      }
      if (isLocalModel(message.model))
        message.model = (await realModel(sessionID)) ?? message.model;
      // A fault here would be hidden from the user. The request itself meets it again, and says it.
      await preemptTitle(
        wiring,
        { info: message, parts: parts.map(asInTitle) },
        message.model,
      ).catch(() => sessions.update(sessionID, { title: "Untitled" }));
    },
  };
}
