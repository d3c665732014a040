import * as prompts from "@clack/prompts";
import { UserError } from "@cleardesk/core/errors";
import type { KnownHost } from "../hosts.ts";
import { displayPath } from "../paths.ts";
import { Cancelled, confirm } from "./ask.ts";
import { applyPlan, type Plan } from "./plan.ts";

export interface PlanOptions {
  yes?: boolean;
  dryRun?: boolean;
  json?: boolean;
}

/** How a plan is shown. */
interface Wording {
  /** Paths inside it are shown from there. Without it, the plan is for all of the user's projects. */
  root: string | undefined;
  hosts: readonly KnownHost[];
  heading: string;
  done: string;
  nothingToDo: string;
}

export const INIT_ENDINGS = {
  done: "Done. Restart your host, or run `cleardesk doctor` to see it work.",
  nothingToDo: "Nothing to change. `cleardesk doctor` checks that it all works.",
};

/** Throws if the command has to ask, and cannot. */
export function willAsk(command: string, { yes, dryRun, json }: PlanOptions): boolean {
  if (yes || dryRun) return false;
  if (!json && process.stdin.isTTY && process.stdout.isTTY) return true;
  throw new UserError(
    `cleardesk ${command} asks questions, which it cannot do ${json ? "with --json" : "without a terminal"}. Add --dry-run to see its plan, or --yes to accept it.`,
  );
}

const listed = ({ changes }: Plan, root: string | undefined) =>
  changes.map(({ action, path, details }) => ({
    action,
    path: root ? displayPath(path, root) : path,
    details,
  }));

const describe = (plan: Plan, root: string | undefined): string =>
  listed(plan, root)
    .flatMap(({ action, path, details }) => [
      `${action} ${path}`,
      ...details.map((detail) => `    ${detail}`),
    ])
    .join("\n");

/** Applies a plan, unless this is a dry run, and prints it. Resolves with false if the user backed out. */
export async function carryOut(
  plan: Plan,
  wording: Wording,
  { yes, dryRun = false, json }: PlanOptions,
): Promise<boolean> {
  const { root, hosts, heading, done, nothingToDo } = wording;
  if (!yes && !dryRun) return inConversation(heading, () => confirmAndCarryOut(plan, wording));
  if (!dryRun) await applyPlan(plan);
  const { notes } = plan;
  const changes = listed(plan, root);
  const result = { root, hosts: hosts.map(({ id }) => id), applied: !dryRun, changes, notes };
  const ending =
    changes.length === 0 ? nothingToDo : dryRun ? "Dry run: nothing was written." : done;
  const parts = [heading, describe(plan, root), notes.join("\n"), ending];
  console.log(json ? JSON.stringify(result, null, 2) : parts.filter(Boolean).join("\n\n"));
  return true;
}

export async function confirmAndCarryOut(
  plan: Plan,
  { root, done, nothingToDo }: Omit<Wording, "hosts" | "heading">,
): Promise<void> {
  if (plan.changes.length > 0) {
    prompts.note(describe(plan, root), "Plan");
    await confirm();
    await applyPlan(plan);
  }
  if (plan.notes.length > 0) prompts.note(plan.notes.join("\n\n"), "Notes");
  prompts.outro(plan.changes.length > 0 ? done : nothingToDo);
}

/** Resolves with false if the user backed out. */
export async function inConversation(title: string, talk: () => Promise<void>): Promise<boolean> {
  prompts.intro(title);
  try {
    await talk();
    return true;
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
    prompts.cancel("Nothing was written.");
    return false;
  }
}
