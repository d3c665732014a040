import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Desk, HostAgent, Notice, Offers } from "@cleardesk/core";
import type { Config, PluginInput } from "@opencode-ai/plugin";
import {
  ALWAYS_ALLOWED,
  BUILT_IN_AGENTS,
  describePrompt,
  editsOf,
  INTERNAL_AGENTS,
  loadOffers,
  modeOf,
  TERMINAL_COMMANDS,
} from "../shared/guidance.ts";
import { profile } from "../shared/profile.ts";
import type { Part } from "./messages.ts";
import type { Sessions, UserInfo } from "./sessions.ts";
import { StandIns } from "./stand-ins.ts";

/* 1.19.5 has these in its config and its API, but not in this client's types. */
type Permissions = Record<string, unknown>;
type Ruleset = readonly { permission: string; pattern: string; action: string }[];
interface Settings {
  agent?: Record<string, { prompt?: string; permission?: Permissions; disable?: boolean }>;
  permission?: Permissions;
  skills?: { paths?: string[] };
}

/**
 * A template that takes a far-off argument, and so none. Otherwise 1.19.5 appends the user's text
 * to it, and runs any !`command` in that text.
 */
export const NO_ARGUMENTS = "$9999";

const BUILT_IN_COMMANDS = [
  ...TERMINAL_COMMANDS,
  ..."init move org review thinking timestamps warp workspaces".split(" "),
];

/** Agent files, prompt files and skills. 1.19.5 reads its config once, so their list is fixed. */
export class Guidance {
  readonly standIns = new StandIns();
  readonly #input: PluginInput;
  readonly #desk: Desk;
  readonly #sessions: Sessions;
  #taken = { agent: BUILT_IN_AGENTS, prompt: BUILT_IN_COMMANDS };
  #agents = new Set<string>();
  #prompts = new Set<string>();
  #rules: Map<string, Ruleset> | undefined;
  #latest: { message: string; agent: HostAgent } | undefined;

  constructor(input: PluginInput, desk: Desk, sessions: Sessions) {
    this.#input = input;
    this.#desk = desk;
    this.#sessions = sessions;
  }

  async register(config: Config): Promise<void> {
    const settings = config as Settings;
    const ownPrompt = ([name, agent]: [string, { prompt?: string }]) => (agent?.prompt ? name : []);
    this.#taken = {
      agent: [...BUILT_IN_AGENTS, ...Object.entries(settings.agent ?? {}).flatMap(ownPrompt)],
      prompt: [...BUILT_IN_COMMANDS, ...Object.keys(config.command ?? {})],
    };
    const { agents, prompts, skills } = await loadOffers(this.#desk);
    this.#agents = new Set(agents.map(({ id }) => id));
    addAgents(settings, agents, Object.keys(config.mcp ?? {}));
    allowOwnTools(settings);
    config.command ??= {};
    for (const prompt of prompts)
      config.command[prompt.id] = {
        description: describePrompt(prompt),
        template: NO_ARGUMENTS,
        subtask: false,
        ...(prompt.handsTo && { agent: prompt.handsTo }),
      };
    this.#prompts = new Set(prompts.map(({ id }) => id));
    const paths = skills
      .filter(({ id, origin }) => origin === "skill-folder" || !this.#hasSkill(id))
      .map((skill) => this.standIns.folderOf(skill));
    settings.skills = { ...settings.skills, paths: [...(settings.skills?.paths ?? []), ...paths] };
  }

  isTaken(kind: "agent" | "prompt", name: string): boolean {
    return this.#taken[kind].includes(name) || (kind === "prompt" && this.#hasSkill(name));
  }

  hasPrompt(name: string): boolean {
    return this.#prompts.has(name);
  }

  /** Puts a prompt's text in the place of its empty template, or says why it cannot run. */
  async expand(
    sessionID: string,
    call: { name: string; args: string },
    parts: Part[],
  ): Promise<Notice | undefined> {
    const url = parts.find((part) => part.type === "file")?.url;
    const file = url?.startsWith("file:") ? fileURLToPath(url) : undefined;
    const { send: text, ...notice } = await this.#desk.runCommand(sessionID, call.name, call.args, {
      file,
    });
    if (!text) return notice;
    const attached = parts.filter(({ type }) => type !== "text");
    (parts as object[]).splice(0, parts.length, { type: "text", text }, ...attached);
    return undefined;
  }

  async agentOf({ id: message, sessionID, agent: name }: UserInfo): Promise<HostAgent> {
    if (this.#latest?.message === message) return this.#latest.agent;
    this.#rules ??= await this.#loadRules();
    // A subagent's session carries the limits of the agent that started it.
    const { permission: inherited = [] } = await this.#sessions.info(sessionID);
    const rules = [...(this.#rules.get(name) ?? []), ...inherited].map(
      ({ permission, pattern, action }) => ({
        action: permission,
        resource: pattern,
        effect: action,
      }),
    );
    this.#latest = {
      message,
      agent: { name, edits: editsOf(rules), offered: this.#agents.has(name) },
    };
    return this.#latest.agent;
  }

  async #loadRules(): Promise<Map<string, Ruleset>> {
    const { data } = await this.#input.client.app.agents({ throwOnError: true });
    return new Map(data.map(({ name, permission }) => [name, permission as unknown as Ruleset]));
  }

  /** Of two skills with one name, 1.19.5 keeps whichever it happens to read last. */
  #hasSkill(name: string): boolean {
    const { directory, worktree } = this.#input;
    return [...new Set([directory, worktree])].some((base) =>
      profile.skillFolders?.some((folder) => existsSync(join(base, folder, name, "SKILL.md"))),
    );
  }
}

/** Core adds the body and limits the tools. A `prompt` here would replace the host's. */
function addAgents(settings: Settings, agents: Offers["agents"], servers: string[]): void {
  settings.agent ??= {};
  for (const agent of agents) {
    if (!agent.userInvocable && !agent.modelInvocable) continue;
    const given = settings.agent[agent.id];
    // No hook learns the names of MCP tools in time to leave them out. Core refuses them anyway.
    const hidden = agent.tools ? servers.map((server) => [`${server}_*`, "deny"]) : [];
    const permission = { ...given?.permission, ...Object.fromEntries(hidden) };
    const entry = { description: agent.description, mode: modeOf(agent), ...given, permission };
    settings.agent[agent.id] = entry;
  }
}

function allowOwnTools(settings: Settings): void {
  const tools = ALWAYS_ALLOWED.filter((tool) => !settings.permission?.[tool]);
  const allow = (given: Permissions = {}): Permissions => ({
    ...given,
    ...Object.fromEntries(tools.map((tool) => [tool, given[tool] ?? "allow"])),
  });
  settings.agent ??= {};
  for (const name of new Set([...BUILT_IN_AGENTS, ...Object.keys(settings.agent)]))
    if (!INTERNAL_AGENTS.includes(name))
      settings.agent[name] = {
        ...settings.agent[name],
        permission: allow(settings.agent[name]?.permission),
      };
}
