import { normalize } from "node:path";
import { fileURLToPath } from "node:url";
import type { Desk, HostAgent, Notice, Offers } from "@cleardesk/core";
import type { Plugin } from "@opencode/plugin";
import type { AgentEditor } from "@opencode/plugin/promise/agent";
import type { CommandDefinition } from "@opencode/plugin/promise/command";
import type { SessionContext } from "@opencode/plugin/promise/session";
import type { SkillEditor } from "@opencode/plugin/promise/skill";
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

const V2_COMMANDS =
  "btw cd clear highlights open pair plugins reload restart settings stats terminal usage worktrees";

type Show = (session: string, notice: Notice) => Promise<void>;

/** The names of agents and commands that are not ours. They grow as the host shows more. */
export const takenNames = () => ({
  agent: new Set(BUILT_IN_AGENTS),
  prompt: new Set([...TERMINAL_COMMANDS, ...V2_COMMANDS.split(" ")]),
});

/**
 * Registers agent files, prompt files and skills, and follows them from one prompt to the next.
 * Returns a function that gives what is on offer now.
 */
export async function registerGuidance(
  context: Plugin.Context,
  desk: Desk,
  show: Show,
  taken: ReturnType<typeof takenNames>,
): Promise<() => Offers> {
  for (const { name } of (await context.command.list()).data) taken.prompt.add(name);
  let offers = await loadOffers(desk);

  await context.agent.transform((editor) => addAgents(editor, offers));
  await context.skill.transform((editor) => addSkills(editor, offers));
  await context.command.transform((editor) => {
    for (const prompt of offers.prompts) editor.add(commandOf(context, desk, show, prompt));
  });

  /**
   * 2.2.5 applies the user's config after every plugin, so its names show only as changes to ours.
   */
  async function findOverridden(): Promise<void> {
    if (offers.agents.length + offers.prompts.length === 0) return;
    for (const { id, system } of (await context.agent.list()).data) if (system) taken.agent.add(id);
    const ours = new Map(offers.prompts.map((prompt) => [prompt.id, describePrompt(prompt)]));
    for (const { name, description } of (await context.command.list()).data)
      if (ours.get(name) !== description) taken.prompt.add(name);
  }

  let late: Promise<unknown> | undefined;
  await context.session.hook("prompt", async () => {
    // Registered now, these run after the host's transforms, and so see its rules and skills.
    late ??= Promise.all([
      context.agent.transform(allowOwnTools),
      context.skill.transform((editor) => replaceMisread(editor, offers)),
    ]);
    await late;
    await findOverridden();
    const before = offers;
    offers = await loadOffers(desk);
    const hasChanged = (kind: keyof Offers) =>
      JSON.stringify(before[kind]) !== JSON.stringify(offers[kind]);
    if (hasChanged("agents")) await context.agent.reload();
    if (hasChanged("skills")) await context.skill.reload();
    if (hasChanged("prompts")) await context.command.reload();
  });
  return () => offers;
}

/** Core adds the body and limits the tools. A `system` here would replace the host's prompt. */
function addAgents(editor: AgentEditor, { agents }: Offers): void {
  for (const agent of agents) {
    const { id, name, description } = agent;
    if (agent.userInvocable || agent.modelInvocable)
      editor.update(id, (info) => Object.assign(info, { name, description, mode: modeOf(agent) }));
  }
}

function allowOwnTools(editor: AgentEditor): void {
  for (const { id } of editor.list()) {
    if (INTERNAL_AGENTS.includes(id)) continue;
    editor.update(id, ({ permissions }) => {
      for (const action of ALWAYS_ALLOWED)
        if (!permissions.some((rule) => rule.action === action))
          permissions.push({ action, resource: "*", effect: "allow" });
    });
  }
}

/** The host's own folders are read later, so a skill of the same name there wins. */
function addSkills(editor: SkillEditor, { skills }: Offers): void {
  for (const { id, name, description, path, body: content, modelInvocable: autoinvoke } of skills) {
    const skill = { id, name, description, path, content, autoinvoke };
    if (!editor.get(id)) editor.add(skill as Parameters<SkillEditor["add"]>[0]);
  }
}

/** 2.2.5 loads a skill of its own folders even where it finds no front matter, and never lists it. */
function replaceMisread(editor: SkillEditor, offers: Offers): void {
  const misread = offers.skills.filter(({ origin }) => origin === "skill-folder");
  for (const { id, path } of editor.list())
    if (misread.some(({ file }) => path.endsWith(normalize(file)))) editor.remove(id);
  addSkills(editor, { ...offers, skills: misread });
}

function commandOf(
  context: Plugin.Context,
  desk: Desk,
  show: Show,
  offer: Offers["prompts"][number],
): CommandDefinition {
  const { id: name, handsTo: agent } = offer;
  return {
    name,
    description: describePrompt(offer),
    async execute({ sessionID, prompt, delivery }) {
      const uri = prompt.files?.find(({ uri }) => uri.startsWith("file:"))?.uri;
      const file = uri && fileURLToPath(uri);
      const { send: text, ...notice } = await desk.runCommand(sessionID, name, prompt.text, {
        file,
      });
      if (!text) return show(sessionID, notice);
      if (agent && (await context.session.get({ sessionID })).agent !== agent)
        await context.session.switchAgent({ sessionID, agent });
      const message = { ...prompt, sessionID, text, delivery };
      await context.session.prompt(message as Parameters<typeof context.session.prompt>[0]);
    },
  };
}

export async function agentOf(
  context: Plugin.Context,
  { sessionID, agent: name }: Pick<SessionContext, "sessionID" | "agent">,
  { agents }: Offers,
): Promise<HostAgent> {
  const { permissions } = (await context.agent.get({ agentID: name })).data;
  const session = await context.session.get({ sessionID });
  const edits = editsOf([...permissions, ...(session.permissions ?? [])]);
  return { name, edits, offered: agents.some(({ id }) => id === name) };
}
