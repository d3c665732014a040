import { AGENT_COMMAND } from "@cleardesk/core";
import type { Bridge } from "./bridge.ts";
import type { HostCall } from "./call.ts";
import { skillMessage } from "./guidance.ts";
import { limitsOf, NEEDS_REQUESTS, refuseSkill, standingAlone } from "./limited.ts";
import type { Registry } from "./registry.ts";
import type { Handlers } from "./server.ts";

/** What happens before a turn: the start, a command and a prompt. */
export function commandHandlers(
  bridge: Bridge,
  registry: Registry,
): Handlers<"start" | "prompt" | "command"> {
  /** By session: the standing text that has gone with a prompt. */
  const told = new Map<string, string>();

  /** Gives the text to send with the next prompt, where no request will carry it. */
  async function prepare(call: HostCall): Promise<string> {
    // The host offers every tool that is registered, and only an edit can leave the idle ones out.
    const tools = bridge.editsRequests(call) && registry.addTools(call);
    await registry.addOffers(call);
    if (tools) return tools.then(() => "");
    const { text, idle } = await standingAlone(bridge, call);
    await registry.addTools(call, idle);
    return text;
  }

  async function run(call: HostCall, name: string, args: string) {
    const { desk, id } = bridge.enter(call);
    const prompt = bridge.offers.prompts.find((each) => each.id === name);
    const skill = bridge.offers.skills.find((each) => each.id === name);
    if (skill && !prompt) return { send: skillMessage(skill.path, args) };
    const { level, text, send } = await desk.runCommand(id, name, args, { signal: call.signal });
    if (!send) return { text, exitCode: Number(level === "error") };
    if (prompt?.handsTo)
      call.tell("log", (await desk.runCommand(id, AGENT_COMMAND.name, prompt.handsTo)).text);
    return { send };
  }

  return {
    start: (call) => prepare(call).then(() => null),

    async prompt(call, { text }) {
      const standing = await prepare(call);
      const [, name = "", args = ""] = /^\/(\S+)\s*(.*)/s.exec(text) ?? [];
      const made = bridge.ownCommands.has(name) ? await run(call, name, args) : undefined;
      if (made && !made.send) return { drop: made.text ?? "" };
      bridge.madePrompt = made !== undefined;
      const context = standing && told.get(call.id) !== standing ? [standing] : [];
      told.set(call.id, standing);
      return { text: made?.send ?? text, context };
    },

    async command(call, { name, args }) {
      if (bridge.ownCommands.size === 0) await prepare(call);
      if (!bridge.editsRequests(call) && NEEDS_REQUESTS.includes(name))
        return { text: limitsOf(call), exitCode: 1 };
      if (bridge.ownCommands.has(name)) return run(call, name, args);
      const text = await refuseSkill(bridge, call, name);
      return text ? { text, exitCode: 1 } : null;
    },
  };
}
