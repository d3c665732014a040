import { AGENT_COMMAND, COMMANDS } from "@cleardesk/core";
import type { Data } from "../link/protocol.ts";
import type { Bridge } from "./bridge.ts";
import type { HostCall } from "./call.ts";
import { skillMessage } from "./guidance.ts";
import {
  limitsOf,
  NEEDS_REQUESTS,
  planAlone,
  refuseFolder,
  refuseSkill,
  standIn,
} from "./limited.ts";
import type { Registry } from "./registry.ts";
import type { Handlers } from "./server.ts";

/** The terminal, Remote Control and the SDK. A schedule or another session carries a model's words. */
const USERS = ["composer", "bridge", "sdk"];

/** What happens before a turn: the start, a command and a prompt. */
export function commandHandlers(
  bridge: Bridge,
  registry: Registry,
): Handlers<"start" | "step" | "prompt" | "command"> {
  /** By session: the standing text that has gone with a prompt. */
  const told = new Map<string, string>();

  const prepare = (call: HostCall) =>
    Promise.all([registry.addTools(call), registry.addOffers(call)]).then(() => null);

  async function run(call: HostCall, { name, args, sender }: Data<"command">) {
    if (!USERS.includes(sender) && [...COMMANDS, AGENT_COMMAND].some((own) => own.name === name))
      return {
        text: `/${name} was not run, because you did not type it (${sender}).`,
        exitCode: 1,
      };
    const { desk, id } = bridge.enter(call);
    const prompt = bridge.offers.prompts.find((each) => each.id === name);
    const skill = bridge.offers.skills.find((each) => each.id === name);
    if (skill && !prompt) return { send: skillMessage(skill.path, args) };
    const { level, text, send } = await desk.runCommand(id, name, args, { signal: call.signal });
    // Core has seen no request, though there may have been many.
    if (name === "context-status" && !bridge.editsRequests(call))
      return { text: `${text}\n${limitsOf(call)}`.replace("Nothing has been sent yet.\n", "") };
    if (!send) return { text, exitCode: Number(level === "error") };
    if (prompt?.handsTo)
      call.tell("log", (await desk.runCommand(id, AGENT_COMMAND.name, prompt.handsTo)).text);
    return { send };
  }

  return {
    start: prepare,
    step: (call) => planAlone(bridge, call, []).then(() => null),

    async prompt(call, { text, sender, beginsTurn }) {
      const { desk, id } = bridge.enter(call);
      if (beginsTurn && !bridge.editsRequests(call)) await desk.observe(id, { type: "prompted" });
      await prepare(call);
      const drop = await refuseFolder(bridge, call, text);
      if (drop) return { drop };
      const [, name = "", args = ""] = /^\/(\S+)\s*(.*)/s.exec(text) ?? [];
      const made = bridge.ownCommands.has(name)
        ? await run(call, { name, args, sender })
        : undefined;
      if (made && !made.send) return { drop: made.text ?? "" };
      bridge.madePrompt = made !== undefined;
      const standing = await standIn(bridge, registry, call);
      // A compaction or a rewind can take it out of the conversation.
      const isKnown =
        !standing ||
        ((told.get(call.id) ?? standing) === standing && (await call.ask("holds", standing)));
      const context = isKnown ? [] : [standing];
      told.set(call.id, standing);
      return { text: made?.send ?? text, context };
    },

    async command(call, command) {
      const { name } = command;
      if (bridge.ownCommands.size === 0) await prepare(call);
      if (!bridge.editsRequests(call) && NEEDS_REQUESTS.includes(name))
        return { text: limitsOf(call), exitCode: 1 };
      if (bridge.ownCommands.has(name)) return run(call, command);
      const text = await refuseSkill(bridge, call, name);
      return text ? { text, exitCode: 1 } : null;
    },
  };
}
