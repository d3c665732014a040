import { COMMANDS, type Desk } from "@cleardesk/core";
import type { Plugin } from "@opencode/plugin";
import {
  closedAgents,
  configuredCommands,
  definitions,
  isFilledFrom,
} from "../shared/definitions.ts";

/** 2.2.5's own commands, whose text is fixed. */
const BUILT_IN_COMMANDS = ["init", "review", "goal", "schedule"];

/** Covers what commands and agents bring in, which no tool hook sees. */
export async function registerRoutes(
  context: Plugin.Context,
  desk: Desk,
  offered: () => string[],
): Promise<void> {
  const { directory } = context.location;
  let hidden: Promise<string[]> | undefined;

  /** A command of another plugin or an MCP server could have written any prompt. */
  async function hasUnknownCommand(known: readonly { name: string }[]): Promise<boolean> {
    const names = [...known, ...COMMANDS].map(({ name }) => name);
    const harmless = new Set([...names, ...BUILT_IN_COMMANDS, ...offered()]);
    return (await context.command.list()).data.some(({ name }) => !harmless.has(name));
  }

  // 2.2.5 hands over a filled-in template exactly as it does a typed prompt.
  await context.session.hook("prompt", async ({ sessionID, prompt: { text } }) => {
    hidden = undefined;
    const files = definitions(directory, "command");
    const known = [...files, ...(await configuredCommands(directory))];
    const fits = ({ body }: { body: string }) => isFilledFrom(text, body);
    if (known.some(fits) || (await hasUnknownCommand(known)))
      await desk.markTemplated(sessionID, text, files.find(fits)?.path);
  });

  for (const kind of ["context", "generate", "compaction"] as const)
    await context.session.hook(kind, async ({ tools: { subagent } }) => {
      hidden ??= closedAgents(desk, directory);
      const names = await hidden;
      if (!subagent || names.length === 0) return;
      subagent.description = subagent.description
        .split(/(?=\n- \S+: )/)
        .filter((entry) => !names.some((name) => entry.startsWith(`\n- ${name}: `)))
        .join("");
    });
}
