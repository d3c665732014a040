import type { Project } from "../../session/project.ts";
import type { Agent, Guidance, Problem, Prompt } from "./files/guide.ts";
import { findPromptAgent } from "./files/prompt-agent.ts";
import { asTrusted, libraryOf } from "./library.ts";

/** What an adapter registers with its host. */
export interface Offers extends Pick<Guidance, "agents" | "skills"> {
  /** `handsTo` is the agent to switch to, where the user could have chosen that one too. */
  readonly prompts: readonly (Prompt & { readonly handsTo: string | undefined })[];
}

/** Whether the host already has an agent or a command of this name. */
export type IsTaken = (kind: "agent" | "prompt", name: string) => boolean;

export const NO_OFFERS: Offers = { agents: [], prompts: [], skills: [] };

/** Needs no session, because hosts list commands and agents before there is one. */
export async function findOffers(project: Project, isTaken: IsTaken): Promise<Offers> {
  const { markers, guidance } = await project.savedConfig();
  const exclusions = project.markers.view({ configured: markers });
  const library = libraryOf(project);
  const where = { folders: guidance.folders, skillFolders: project.host.profile?.skillFolders };
  const found = asTrusted(project, await library.load(exclusions, where, "offers"));
  const clashes: Problem[] = [];
  const isFree = ({ kind, id, file }: Agent | Prompt) => {
    if (!isTaken(kind, id)) return true;
    const taken = kind === "agent" ? `an agent "${id}"` : `a command /${id}`;
    const cause = `There is already ${taken}, so this one is not offered.`;
    clashes.push({ rule: "name-clash", file, line: 1, cause, fix: "Rename it." });
    return false;
  };
  const agents = found.agents.filter(isFree);
  const prompts = found.prompts.filter(isFree).map((prompt) => {
    const agent = findPromptAgent(prompt, found.agents)?.agent;
    return {
      ...prompt,
      handsTo: agent?.userInvocable && agents.includes(agent) ? agent.id : undefined,
    };
  });
  for (const agent of found.agents)
    library.registered[agents.includes(agent) ? "add" : "delete"](agent.id);
  library.clashes = clashes;
  return { agents, prompts, skills: found.skills };
}
