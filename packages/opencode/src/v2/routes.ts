import { COMMANDS, type Desk, messageOf, type Notice, type Offers } from "@cleardesk/core";
import type { Plugin } from "@opencode/plugin";
import {
  configuredCommands,
  definitions,
  excludedAgents,
  hasOwnWords,
  isFilledFrom,
  takesInContent,
} from "../shared/definitions.ts";

/** 2.2.5's own commands, whose text is fixed. */
const BUILT_IN_COMMANDS = ["init", "review", "goal", "schedule"];

const couldSayAnything = ({ body }: { body: string }) => takesInContent(body) && !hasOwnWords(body);

/** Covers what commands and agents bring in, which no tool hook sees. */
export async function registerRoutes(
  context: Plugin.Context,
  desk: Desk,
  offers: () => Offers,
  show: (session: string, notice: Notice) => Promise<void>,
): Promise<void> {
  const { directory } = context.location;
  let hidden: Promise<string[]> | undefined;

  /** A command of another plugin or an MCP server could have written any prompt. */
  async function hasUnknownCommand(known: readonly { name: string }[]): Promise<boolean> {
    const names = [...known, ...COMMANDS].map(({ name }) => name);
    const harmless = new Set([
      ...names,
      ...BUILT_IN_COMMANDS,
      ...offers().prompts.map(({ id }) => id),
    ]);
    return (await context.command.list()).data.some(({ name }) => !harmless.has(name));
  }

  // 2.2.5 hands over a filled-in template exactly as it does a typed prompt.
  await context.session.hook("prompt", async ({ sessionID, prompt: { text } }) => {
    hidden = undefined;
    const files = definitions(directory, "command");
    const known = [...files, ...(await configuredCommands(directory))];
    const fits = ({ body }: { body: string }) => hasOwnWords(body) && isFilledFrom(text, body);
    const template = known.find(fits);
    if (template) {
      const typed = takesInContent(template.body) ? undefined : text;
      const path = files.find(fits)?.path;
      await desk.observe(sessionID, { type: "message", origin: "template", text, path, typed });
    } else if (known.some(couldSayAnything) || (await hasUnknownCommand(known)))
      await desk
        .observe(sessionID, { type: "message", origin: "unknown", text })
        .catch(async (error) => {
          // 2.2.5 shows a failure of this hook only as an internal error.
          await show(sessionID, { level: "error", text: messageOf(error) });
          throw error;
        });
  });

  for (const kind of ["context", "generate", "compaction"] as const)
    await context.session.hook(kind, async ({ tools: { subagent } }) => {
      hidden ??= excludedAgents(desk, directory);
      const names = await hidden;
      if (!subagent || names.length === 0) return;
      subagent.description = subagent.description
        .split(/(?=\n- \S+: )/)
        .filter((entry) => !names.some((name) => entry.startsWith(`\n- ${name}: `)))
        .join("");
    });
}
