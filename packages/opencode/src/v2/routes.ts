import type { Desk } from "@cleardesk/core";
import type { Plugin } from "@opencode/plugin";
import { closedAgents, configuredTemplates, definitions, isFilledFrom } from "../definitions.ts";

/** Covers what commands and agents bring in, which no tool hook sees. */
export async function registerRoutes(context: Plugin.Context, desk: Desk): Promise<void> {
  const { directory } = context.location;
  let hidden: Promise<string[]> | undefined;

  // 2.2.5 hands over a filled-in template exactly as it does a typed prompt.
  await context.session.hook("prompt", async ({ sessionID, prompt: { text } }) => {
    hidden = undefined;
    const fits = (template: string) => isFilledFrom(text, template);
    const file = definitions(directory, "command").find(({ body }) => fits(body));
    if (file || (await configuredTemplates(directory)).some(fits))
      await desk.markTemplated(sessionID, text, file?.path);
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
