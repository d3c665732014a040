import { type Desk, type HostAgent, NO_OFFERS, type Offers } from "@cleardesk/core";

/* What OpenCode V2 and 1.x have in common for agents and prompts. */

/** These agents never call a tool. */
export const INTERNAL_AGENTS = ["compaction", "title", "summary"];
export const BUILT_IN_AGENTS = ["build", "plan", "general", "explore", ...INTERNAL_AGENTS];

/**
 * The terminals of both 2.2.5 and 1.19.5 handle these themselves, and the server does not list
 * them.
 */
export const TERMINAL_COMMANDS =
  "agents compact connect copy debug diff editor exit export fork help mcps models new redo rename sessions skills status themes timeline undo update variants".split(
    " ",
  );

/** They fetch only what the agent was sent before, or was told that it can ask for. */
export const ALWAYS_ALLOWED = ["recall", "read_guide"];

export const modeOf = (agent: { userInvocable: boolean; modelInvocable: boolean }) =>
  agent.userInvocable ? (agent.modelInvocable ? "all" : "primary") : "subagent";

export const describePrompt = (prompt: { description: string; argumentHint: string | undefined }) =>
  [prompt.description, prompt.argumentHint].filter(Boolean).join(" · ");

export interface Rule {
  readonly action: string;
  readonly resource: string;
  readonly effect: string;
}

/**
 * The last rule that matches wins. A deny for `*` with exceptions, as in plan mode, is read-only.
 */
export function editsOf(rules: readonly Rule[]): HostAgent["edits"] {
  const edits = rules.filter(({ action }) => action === "edit" || action === "*");
  const blanket = edits.findLastIndex(({ resource }) => resource === "*");
  if (edits[blanket]?.effect === "deny") return "none";
  return edits.slice(Math.max(0, blanket)).some(({ effect }) => effect !== "allow")
    ? "some"
    : undefined;
}

/** Nothing while the config is invalid. The first request reports that. */
export const loadOffers = (desk: Desk): Promise<Offers> =>
  desk.inspect({ offers: true }).then(
    ({ offers }) => offers,
    () => NO_OFFERS,
  );

/** A fault in the question is met again, and reported, by the next request. */
export const mayContinue = (desk: Desk, session: string, lastWords: string): Promise<boolean> =>
  desk.inspect({ session, lastWords }).then(
    (answer) => answer.mayContinue,
    () => false,
  );
