import type { Config } from "@cleardesk/core/config";
import { UserError } from "@cleardesk/core/errors";
import { PRESETS, type PresetName } from "@cleardesk/core/gate";
import { hostsNamed } from "../hosts.ts";
import { withProgress } from "../progress.ts";
import { ask, type Choices } from "./ask.ts";
import { subjectOf } from "./candidate.ts";
import {
  carryOut,
  confirmAndCarryOut,
  INIT_ENDINGS,
  inConversation,
  type PlanOptions,
  willAsk,
} from "./carry-out.ts";
import { findHostsInUse, noHostFound } from "./find-hosts.ts";
import { findInstallation } from "./installation.ts";
import { type Plan, refuseLinksOut } from "./plan.ts";
import { planConfig } from "./plan-config.ts";
import { planHosts } from "./plan-hosts.ts";
import { type Survey, survey } from "./survey.ts";

export interface InitOptions extends PlanOptions {
  global?: boolean;
  host?: string[];
  shell?: Config["shell"];
  mark?: string[];
  markFiles?: string[];
  preset?: string;
  guard: boolean;
}

/** Resolves with false if the user backed out. */
export async function init(root: string, options: InitOptions): Promise<boolean> {
  const asks = willAsk("init", options);
  const preset = checkPreset(options.preset);
  const found = await withProgress("Looking through the project", () =>
    survey(root, options.mark, options.markFiles),
  );
  const proposed: Choices = {
    hosts: options.host
      ? hostsNamed(options.host, found.hosts)
      : await withProgress("Looking for hosts", () => findHostsInUse(root, found.hosts)),
    markers: found.candidates.filter(({ isSure }) => isSure),
    tasks: found.tasks,
    allowCommands: found.allowCommands,
    shell: options.shell ?? found.shell,
    preset,
    guard: options.guard,
  };
  if (asks) return converse(found, proposed, options);
  await runUnattended(found, proposed, options);
  return true;
}

function checkPreset(name: string | undefined): PresetName | undefined {
  if (name === undefined || Object.hasOwn(PRESETS, name)) return name as PresetName | undefined;
  const lines = Object.entries(PRESETS).map(([name, purpose]) => `  ${name}: ${purpose}`);
  throw new UserError(`There is no preset "${name}". Choose one of:\n${lines.join("\n")}`);
}

async function makePlan(found: Survey, choices: Choices): Promise<Plan> {
  const installation = findInstallation(found.root);
  const parts = [
    await planConfig(found, choices, installation),
    planHosts(found.root, choices, installation),
  ];
  const plan = {
    changes: parts.flatMap(({ changes }) => changes),
    notes: [...found.notes, ...parts.flatMap(({ notes }) => notes)],
  };
  refuseLinksOut(plan, found.root);
  return plan;
}

async function runUnattended(found: Survey, choices: Choices, options: InitOptions) {
  const { root, candidates } = found;
  const { hosts } = choices;
  if (hosts.length === 0) throw noHostFound(root, found.hosts);
  const plan = await makePlan(found, choices);
  for (const candidate of candidates.filter(({ isSure }) => !isSure)) {
    const { directory, files = [], reason } = candidate;
    const option = directory ? `--mark ${directory}` : `--mark-files '${files.join("' '")}'`;
    plan.notes.push(`Not marked: ${subjectOf(candidate)} (${reason}). To mark it, add ${option}.`);
  }
  const heading = `Cleardesk for ${hosts.map(({ name }) => name).join(", ")} in ${root}`;
  await carryOut(plan, { root, hosts, heading, ...INIT_ENDINGS }, options);
}

const converse = (found: Survey, proposed: Choices, options: InitOptions) =>
  inConversation(`Cleardesk in ${found.root}`, async () => {
    const settled = {
      hosts: Boolean(options.host),
      shell: Boolean(options.shell ?? found.written.shell),
    };
    const plan = await makePlan(found, await ask(found, proposed, settled));
    await confirmAndCarryOut(plan, { root: found.root, ...INIT_ENDINGS });
  });
