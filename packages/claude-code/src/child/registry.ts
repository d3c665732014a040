import { AGENT_COMMAND, COMMANDS, NO_OFFERS, TOOLS } from "@cleardesk/core";
import { PREFIX } from "../host/tools.ts";
import type { Bridge } from "./bridge.ts";
import type { HostCall } from "./call.ts";
import { SEARCH_TOOLS } from "./search.ts";

const ALL_COMMANDS = [...COMMANDS, AGENT_COMMAND];
/** Core adds the agent's file to each request, less any discarded block. */
const AGENT_PROMPT = "Do the task that you are given, and report the result.";

/**
 * Registers Cleardesk's tools, commands and agents with the host, each once. A child that replaces
 * another repeats what that one registered, which does no harm.
 */
export class Registry {
  readonly #bridge: Bridge;
  #hasTools = false;
  #hidden = "";
  readonly #agents = new Set<string>();

  constructor(bridge: Bridge) {
    this.#bridge = bridge;
  }

  async addTools(call: HostCall): Promise<void> {
    if (this.#hasTools) return;
    this.#hasTools = true;
    const specs = [...TOOLS, ...SEARCH_TOOLS].map(({ name, description, parameters }) => ({
      name,
      description,
      inputSchema: parameters,
      isDeferred: false,
    }));
    await call
      .ask("registerTools", specs)
      .catch(({ message }) => call.tell("log", `Cleardesk's tools are off: ${message}`));
  }

  /** A change costs the provider's cache, so the host is told only of one. */
  hideTools(call: HostCall, idle: Iterable<string>): void {
    const names = [...idle].filter((name) => name.startsWith(PREFIX)).sort();
    if (names.join() !== this.#hidden) call.tell("hideTools", names);
    this.#hidden = names.join();
  }

  /** Cleardesk's own commands, and what the project offers by now. */
  async addOffers(call: HostCall): Promise<void> {
    const bridge = this.#bridge;
    this.#addCommands(call, ALL_COMMANDS, true);
    const others = (await call.ask("commands", null)).filter(
      ({ plugin }) => plugin !== "cleardesk",
    );
    const taken = new Set([...others, ...ALL_COMMANDS].map(({ name }) => name));
    bridge.takenCommands = taken;
    const { desk, id } = bridge.enter(call);
    // A fork takes its state now, while its last row is still its source's.
    const session = call.origin.fork && { session: id };
    // The next request reports a fault.
    const answer = await desk.inspect({ offers: true, ...session }).catch(() => undefined);
    const { prompts, agents, skills: all } = answer?.offers ?? NO_OFFERS;
    const skills = all.filter(({ id }) => !taken.has(id));
    const hosts = all.filter(({ id, origin }) => taken.has(id) && origin === "skill-folder");
    bridge.descriptions = new Map(hosts.map(({ id, description }) => [id, description]));
    bridge.offers = { prompts, agents, skills };

    // Without a terminal, the host may exit before a command can send its prompt. There these stay
    // unknown to it, so that they arrive as messages.
    const offered = [...prompts, ...skills].map(({ id, description }) => ({
      name: id,
      description,
    }));
    this.#addCommands(call, offered, call.origin.isInteractive);
    for (const { id: name, description, modelInvocable } of agents) {
      if (this.#agents.has(name) || !modelInvocable || !bridge.editsRequests(call)) continue;
      this.#agents.add(name);
      call.tell("registerAgent", { name, description: description || name, prompt: AGENT_PROMPT });
    }
  }

  #addCommands(
    call: HostCall,
    commands: readonly { name: string; description: string }[],
    isListed: boolean,
  ): void {
    const { ownCommands } = this.#bridge;
    for (const { name, description } of commands) {
      if (isListed && !ownCommands.has(name))
        call.tell("registerCommand", { name, description: description || name });
      ownCommands.add(name);
    }
  }
}
