import { clip } from "../../base/text/bytes.ts";
import { digest } from "../../base/text/digest.ts";
import { UserError } from "../../base/user-error.ts";
import { withoutBlocks } from "../../context/blocks/instructions.ts";
import type { RequestView } from "../../context/layout/request-view.ts";
import type { HostAgent } from "../../contract/item.ts";
import { refuse } from "../../guard/refuse.ts";
import { ownToolNamed } from "../../history/action.ts";
import type { Command } from "../../session/feature.ts";
import type { Decision, Step } from "../../session/step.ts";
import type { CallView, View } from "../../session/view.ts";
import type { Agent, Guide } from "./files/guide.ts";
import { findAgent } from "./files/prompt-agent.ts";
import { guidanceOf, tellProblems } from "./library.ts";
import { grants } from "./tool-grants.ts";

/*
 * A session's role is the agent that the user chose and, for one turn, the prompt that they ran.
 * Its tools are journalled when it is taken up, so a model that edits the file gains nothing.
 */

export async function tellUnmappedTools(view: View, guide: Guide): Promise<Decision[]> {
  const { problems } = await guidanceOf(view);
  const unmapped = problems.filter(
    ({ rule, file }) => rule === "unmapped-tool" && file === guide.file,
  );
  return tellProblems(view, unmapped);
}

/** Throws for an agent that is gone, because going on without it would lift its limits. */
async function requireAgent(view: View, name: string): Promise<Agent> {
  const agent = (await guidanceOf(view)).agents.find(({ id }) => id === name);
  if (agent) return agent;
  throw new UserError(
    `The agent "${name}" is no longer loaded. Restore its file, or choose another agent.`,
  );
}

async function takeAgent(view: View, name: string | null, edits: HostAgent["edits"]) {
  const agent = name === null ? undefined : await requireAgent(view, name);
  const taken: Decision = { type: "agent", name, tools: agent?.tools?.kinds, edits };
  return [taken, ...(agent ? await tellUnmappedTools(view, agent) : [])];
}

/** How far the host keeps the model from editing: by its permissions, or by taking tools away. */
function editLimit({ request: { agent, tools }, project }: RequestView): HostAgent["edits"] {
  const kindOf = (tool: string) => project.host.dialect.tools[tool]?.kind;
  const kinds = tools?.map(kindOf) ?? ["write"];
  if (kinds.includes("write") || kinds.includes("patch")) return agent?.edits;
  return kinds.includes("edit") ? (agent?.edits ?? "some") : "none";
}

export const followAgent: Step<RequestView> = (view) => {
  const { agent: hostAgent } = view.request;
  const known = view.own.role.agent;
  const edits = editLimit(view);
  // A host without agents leaves the choice to `/context-agent`.
  const chosen = known?.name ?? null;
  const name = hostAgent ? (hostAgent.offered ? hostAgent.name : null) : chosen;
  if (name !== chosen) return takeAgent(view, name, edits);
  return edits === known?.edits ? [] : [{ type: "agent", name, tools: known?.tools, edits }];
};

/** A prompt file's agent and tools hold for the turn that its message began. */
export const followPromptFile: Step<RequestView> = ({ own: { role }, entries }) => {
  const said = role.prompts.size > 0 && entries.findLast(({ item }) => item.kind === "user");
  if (!said) return [];
  const prompt = role.prompts.get(digest(said.original.text.trim()));
  return prompt === role.prompt ? [] : [{ type: "turn", prompt: prompt?.digest }];
};

/** Follows the host's own prompt, which an agent's file adds to and does not replace. */
export async function roleText(view: View): Promise<string | undefined> {
  const name = view.own.role.prompt?.agent ?? view.own.role.agent?.name;
  if (!name) return undefined;
  const agent = await requireAgent(view, name);
  const body = withoutBlocks(agent.body, view.hiddenBlocks).trim();
  return `You are acting as the agent "${agent.name}", from ${agent.file}:\n${body}`;
}

/** Whether a `tools` list holds now, or has for some prompt. */
export const hasToolList = ({ own: { role } }: View): boolean =>
  [role.agent, ...role.prompts.values()].some((each) => each?.tools);

/** Whether the role may not use a tool, the host's or ours, which goes by the host's name for it. */
export function isForbidden({ own, project }: View, tool: string): boolean {
  const { agent, prompt } = own.role;
  const { dialect } = project.host;
  const ours = ownToolNamed(tool, dialect);
  if (ours === "file_op" && agent?.edits) return true;
  if ((ours === "run_task" || ours === "advance_phase") && agent?.edits === "none") return true;
  // A prompt's tools replace those of the agent that it names. They only narrow any other's.
  const limits = [prompt?.tools, prompt?.agent ? undefined : agent?.tools];
  return limits.some((allowed) => allowed && !grants(allowed, tool, dialect));
}

export const forbiddenMessage = (tool: string): string =>
  `${tool} is not among the tools of the present agent, mode or prompt. Do not retry; if the task needs it, tell the user.`;

export const checkRole: Step<CallView> = (view) => {
  const { tool } = view.call;
  return isForbidden(view, tool) ? refuse(view, tool, forbiddenMessage(tool)) : [];
};

/** For a host without agents of its own. */
export const agentCommand: Command = {
  name: "context-agent",
  description: "Choose one of the project's agents, or none",
  async run(view, text, { record }) {
    const current = view.own.role.agent;
    const agents = (await guidanceOf(view)).agents.filter(({ userInvocable }) => userInvocable);
    const agent = findAgent(agents, text);
    if (agent || text === "none") {
      await record(await takeAgent(view, agent?.id ?? null, current?.edits));
      return agent ? `The agent is now ${agent.name}.` : "No agent is active now.";
    }
    const choices = `Choose from: ${[...agents.map(({ id }) => id), "none"].join(", ")}.`;
    if (text) throw new UserError(`No agent is named "${clip(text, 80)}". ${choices}`);
    return `Agent: ${current?.name ?? "none"}. ${choices}`;
  },
};
