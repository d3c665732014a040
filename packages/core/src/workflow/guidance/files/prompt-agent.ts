import { UserError } from "../../../base/user-error.ts";
import type { Agent, Prompt } from "./guide.ts";
import type { ToolAccess } from "./tool-access.ts";

const LOOK_ONLY: ToolAccess = {
  kinds: ["read", "list", "grep", "glob", "fetch", "websearch", "question"],
  unmapped: [],
};

/** VS Code's own agents. They stand for the host's current agent, with these tools. */
const BUILT_IN = new Map<string, ToolAccess | undefined>([
  ["agent", undefined],
  ["edit", { kinds: ["read", "list", "grep", "glob", "write", "edit"], unmapped: [] }],
  ["ask", LOOK_ONLY],
  ["plan", LOOK_ONLY],
]);

/** By display name, else by file stem, in any case. */
export function findAgent(agents: readonly Agent[], name: string): Agent | undefined {
  const wanted = name.trim().toLowerCase();
  return (
    agents.find((agent) => agent.name.toLowerCase() === wanted) ??
    agents.find(
      ({ id, file }) => id === wanted || file.toLowerCase().endsWith(`/${wanted}.agent.md`),
    )
  );
}

export interface PromptAgent {
  /** Undefined when the host's current agent runs the prompt. */
  readonly agent: Agent | undefined;
  /** The prompt's tools, else its agent's. Undefined when neither restricts them. */
  readonly tools: ToolAccess | undefined;
}

/** Who runs a prompt; undefined if it names an agent that does not exist. */
export function findPromptAgent(prompt: Prompt, agents: readonly Agent[]): PromptAgent | undefined {
  if (prompt.agent === undefined) return { agent: undefined, tools: prompt.tools };
  const agent = findAgent(agents, prompt.agent);
  const builtIn = prompt.agent.toLowerCase();
  if (!agent && !BUILT_IN.has(builtIn)) return undefined;
  return { agent, tools: prompt.tools ?? (agent ? agent.tools : BUILT_IN.get(builtIn)) };
}

/** Throws a UserError for a missing agent, because running without it would lift its limits. */
export function promptAgent(prompt: Prompt, agents: readonly Agent[]): PromptAgent {
  const found = findPromptAgent(prompt, agents);
  if (found) return found;
  throw new UserError(
    `${prompt.file} names the agent "${prompt.agent}", which is not loaded. Run cleardesk lint.`,
  );
}
