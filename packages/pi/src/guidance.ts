import { setTimeout } from "node:timers/promises";
import { AGENT_COMMAND, NO_OFFERS } from "@cleardesk/core";
import type { ExtensionAPI, ExtensionCommandContext } from "@earendil-works/pi-coding-agent";
import type { Bridge } from "./bridge.ts";
import { looseSkills } from "./loose-skills.ts";

/** The terminal of 1.11.0 handles these itself, and `getCommands` does not list them. */
const TERMINAL_COMMANDS =
  "bug changelog clone compact copy export fork hotkeys import login logout model name new quit reload resume scoped-models session settings share thinking tree trust".split(
    " ",
  );

/** Pi does not tell an extension when it turns a message down, as it does without a model. */
const START_MILLISECONDS = 5000;

/** Agent files, prompt files and skills. Pi's /reload finds new ones. */
export function registerGuidance(pi: ExtensionAPI, bridge: Bridge): void {
  const registered = new Set<string>();
  let onStart = () => {};
  pi.on("agent_start", () => onStart());

  /** `sendUserMessage` returns at once, and `pi --print` exits when the command has returned. */
  async function send(text: string, context: ExtensionCommandContext): Promise<void> {
    if (!context.isIdle()) return pi.sendUserMessage(text, { deliverAs: "followUp" });
    const started = new AbortController();
    onStart = () => started.abort();
    pi.sendUserMessage(text);
    await setTimeout(START_MILLISECONDS, undefined, { signal: started.signal }).catch(() => {});
    if (!context.hasUI) await context.waitForIdle();
  }

  const offerLooseSkills = looseSkills(pi, send);

  pi.registerCommand(AGENT_COMMAND.name, {
    description: AGENT_COMMAND.description,
    async handler(text, context) {
      const { desk, id } = bridge.enter(context);
      bridge.show(await desk.runCommand(id, AGENT_COMMAND.name, text));
    },
  });

  pi.on("resources_discover", async (_event, context) => {
    const commands = pi.getCommands().map(({ name }) => name);
    const taken = new Set([...TERMINAL_COMMANDS, ...commands]);
    bridge.takenCommands = new Set([...taken].filter((name) => !registered.has(name)));
    // The first request reports a fault.
    const answer = await bridge
      .enter(context)
      .desk.inspect({ offers: true })
      .catch(() => undefined);
    const { prompts, skills } = answer?.offers ?? NO_OFFERS;
    for (const { id: name, description, handsTo } of prompts) {
      registered.add(name);
      pi.registerCommand(name, {
        description,
        async handler(args, context) {
          const { desk, id } = bridge.enter(context);
          const result = await desk.runCommand(id, name, args);
          if (!result.send) return bridge.show(result);
          if (handsTo) bridge.show(await desk.runCommand(id, AGENT_COMMAND.name, handsTo));
          await send(result.send, context);
        },
      });
    }
    const isFree = (name: string) => !taken.has(name) || registered.has(name);
    const fresh = skills.filter(({ id }) => isFree(`skill:${id}`));
    const loose = fresh.filter(({ isStandard }) => !isStandard);
    for (const { id } of loose) registered.add(`skill:${id}`);
    offerLooseSkills(loose);
    return { skillPaths: fresh.filter(({ isStandard }) => isStandard).map(({ path }) => path) };
  });
}
