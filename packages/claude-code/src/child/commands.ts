import { AGENT_COMMAND, COMMANDS, NO_OFFERS, TOOLS } from "@cleardesk/core";
import type { Bridge } from "./bridge.ts";
import type { HostCall } from "./call.ts";
import { skillMessage } from "./guidance.ts";
import { SEARCH_TOOLS } from "./search.ts";
import type { Handlers } from "./server.ts";

const TOOL_SPECS = [...TOOLS, ...SEARCH_TOOLS].map(({ name, description, parameters }) => ({
  name,
  description,
  inputSchema: parameters,
  isDeferred: false,
}));

/** Registers Cleardesk's tools, commands and agents with the host, and runs the commands. */
export function commandHandlers(bridge: Bridge): Handlers<"start" | "prompt" | "command"> {
  const agents = new Set<string>();
  let tools: Promise<unknown> | undefined;

  function registerCommand(call: HostCall, name: string, description: string): void {
    if (bridge.ownCommands.has(name)) return;
    bridge.ownCommands.add(name);
    call.tell("registerCommand", { name, description: description || name });
  }

  /** A child that replaces another knows nothing of what that one registered, and repeats it. */
  async function register(call: HostCall): Promise<void> {
    if (!tools) {
      tools = call
        .ask("registerTools", TOOL_SPECS)
        .catch((error) => call.tell("log", `Cleardesk's tools are off: ${error.message}`));
      for (const { name, description } of [...COMMANDS, AGENT_COMMAND])
        registerCommand(call, name, description);
    }
    const others = (await call.ask("commands", null)).filter(
      ({ plugin }) => plugin !== "cleardesk",
    );
    bridge.takenCommands = new Set([...others, ...COMMANDS, AGENT_COMMAND].map(({ name }) => name));
    // The next request reports a fault.
    const { desk, id } = bridge.enter(call);
    // A fork takes its state now, while its last row is still its source's.
    const session = call.origin.fork && { session: id };
    const answer = await desk.inspect({ offers: true, ...session }).catch(() => undefined);
    const offers = answer?.offers ?? NO_OFFERS;
    const skills = offers.skills.filter(({ id }) => !bridge.takenCommands.has(id));
    bridge.offers = { ...offers, skills };
    for (const { id, description } of [...offers.prompts, ...skills])
      registerCommand(call, id, description);
    for (const { id: name, description, modelInvocable } of offers.agents) {
      if (agents.has(name) || !modelInvocable) continue;
      agents.add(name);
      // Core adds the file's text to each request, less any discarded block.
      const prompt = "Do the task that you are given, and report the result.";
      call.tell("registerAgent", { name, description: description || name, prompt });
    }
    await tools;
  }

  return {
    start: (call) => register(call).then(() => null),
    prompt: (call) => register(call).then(() => null),

    async command(call, { name, args }) {
      if (!tools) await register(call);
      if (!bridge.ownCommands.has(name)) return null;
      const { desk, id } = bridge.enter(call);
      const prompt = bridge.offers.prompts.find((each) => each.id === name);
      const skill = bridge.offers.skills.find((each) => each.id === name);
      if (skill && !prompt) return { send: skillMessage(skill.path, args) };
      const { level, text, send } = await desk.runCommand(id, name, args, { signal: call.signal });
      if (!send) return { text, exitCode: Number(level === "error") };
      if (prompt?.handsTo)
        call.tell("log", (await desk.runCommand(id, AGENT_COMMAND.name, prompt.handsTo)).text);
      return { send };
    },
  };
}
