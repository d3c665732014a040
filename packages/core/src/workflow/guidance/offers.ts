import type { Project } from "../../session/project.ts";
import type { Guidance, Prompt } from "./files/guide.ts";
import { findPromptAgent } from "./files/prompt-agent.ts";
import { asTrusted, isTaken, loaderOf } from "./library.ts";

/** The project's agents, prompts and skills, for an adapter to register with its host. */
export interface Offers extends Pick<Guidance, "agents" | "skills"> {
  /** `handsTo` is the agent to switch to, where the user could have chosen that one too. */
  readonly prompts: readonly (Prompt & { readonly handsTo: string | undefined })[];
}

export const NO_OFFERS: Offers = { agents: [], prompts: [], skills: [] };

/** Needs no session, because hosts list commands and agents before there is one. */
export async function findOffers(project: Project): Promise<Offers> {
  const { config, exclusions } = await project.saved();
  const where = { ...config.guidance, skillFolders: project.host.profile?.skillFolders };
  const found = asTrusted(project, await loaderOf(project)(exclusions, where, "offers"));
  const agents = found.agents.filter(({ id }) => !isTaken(project.host, "agent", id));
  const prompts = found.prompts
    .filter(({ id }) => !isTaken(project.host, "prompt", id))
    .map((prompt) => {
      const agent = findPromptAgent(prompt, found.agents)?.agent;
      const handsTo = agent?.userInvocable && agents.includes(agent) ? agent.id : undefined;
      return { ...prompt, handsTo };
    });
  return { agents, prompts, skills: found.skills };
}
