import { clip } from "../../base/text/bytes.ts";
import { digest } from "../../base/text/digest.ts";
import { UserError } from "../../base/user-error.ts";
import { withoutBlocks } from "../../context/blocks/blocks.ts";
import type { HostAgent } from "../../contract/item.ts";
import type { Entry } from "../../history/ledger.ts";
import type { Session } from "../../session/session.ts";
import type { Guide } from "./files/guide.ts";
import { findAgent } from "./files/prompt-agent.ts";
import { guidanceOf, libraryOf, tellProblems } from "./library.ts";
import { grants } from "./tool-grants.ts";

/*
 * A session's role is the agent that the user chose and, for one turn, the prompt that they ran.
 * Its tools are journalled when it is taken up, so a model that edits the file gains nothing.
 */

export const tellUnmapped = (session: Session, guide: Guide): void =>
  tellProblems(
    session,
    guidanceOf(session).problems.filter(
      ({ rule, file }) => rule === "unmapped-tool" && file === guide.file,
    ),
  );

/** Throws for an agent that is gone, because going on without it would lift its limits. */
function requireAgent(session: Session, name: string) {
  const agent = guidanceOf(session).agents.find(({ id }) => id === name);
  if (agent) return agent;
  throw new UserError(
    `The agent "${name}" is no longer loaded. Restore its file, or choose another agent.`,
  );
}

function takeAgent(session: Session, name: string | null, edits?: HostAgent["edits"]): void {
  const agent = name === null ? undefined : requireAgent(session, name);
  session.record({ type: "agent", name, tools: agent?.tools?.kinds, edits });
  if (agent) tellUnmapped(session, agent);
}

/** Takes note of the host's agent, and of whether this turn began with a prompt file. */
export function followRole(
  session: Session,
  hostAgent: HostAgent | undefined,
  entries: readonly Entry[],
): void {
  const { state, project } = session;
  if (hostAgent) {
    const name = libraryOf(project).registered.has(hostAgent.name) ? hostAgent.name : null;
    if (name !== (state.agent?.name ?? null) || hostAgent.edits !== state.agent?.edits)
      takeAgent(session, name, hostAgent.edits);
  }
  const said = state.prompts.size > 0 && entries.findLast(({ item }) => item.kind === "user");
  if (!said) return;
  const prompt = state.prompts.get(digest(said.original.text.trim()));
  if (prompt !== state.prompt) session.record({ type: "turn", prompt: prompt?.digest });
}

/** Follows the host's own prompt, which an agent's file adds to and does not replace. */
export function roleText(session: Session): string | undefined {
  const name = session.state.prompt?.agent ?? session.state.agent?.name;
  if (!name) return undefined;
  const agent = requireAgent(session, name);
  const body = withoutBlocks(agent.body, session.hidden).trim();
  return `You are acting as the agent "${agent.name}", from ${agent.file}:\n${body}`;
}

/** Whether a `tools` list holds now, or has for some prompt. */
export const isLimited = ({ state }: Session): boolean =>
  [state.agent, ...state.prompts.values()].some((role) => role?.tools);

export function forbids({ state: { agent, prompt }, project }: Session, tool: string): boolean {
  if (tool === "file_op" && agent?.edits) return true;
  if ((tool === "run_task" || tool === "advance_phase") && agent?.edits === "none") return true;
  // A prompt's tools replace those of the agent that it names. They only narrow any other's.
  const limits = [prompt?.tools, prompt?.agent ? undefined : agent?.tools];
  return limits.some((kinds) => kinds && !grants(kinds, tool, project.host.dialect));
}

/** For a host without agents of its own. Returns what to tell the user. */
export function chooseAgent(session: Session, text: string): string {
  const agents = guidanceOf(session).agents.filter(({ userInvocable }) => userInvocable);
  const agent = findAgent(agents, text);
  if (agent || text === "none") {
    takeAgent(session, agent?.id ?? null);
    return agent ? `The agent is now ${agent.name}.` : "No agent is active now.";
  }
  const choices = `Choose from: ${[...agents.map(({ id }) => id), "none"].join(", ")}.`;
  if (text) throw new UserError(`No agent is named "${clip(text, 80)}". ${choices}`);
  return `Agent: ${session.state.agent?.name ?? "none"}. ${choices}`;
}
