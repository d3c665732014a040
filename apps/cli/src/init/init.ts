import * as prompts from "@clack/prompts";
import type { Config } from "@cleardesk/core/config";
import { UserError } from "@cleardesk/core/errors";
import { PRESETS, type PresetName } from "@cleardesk/core/gate";
import { eitherOf, hostsNamed, unloadedAdapterNotes } from "../hosts.ts";
import { displayPath } from "../paths.ts";
import { ask, Cancelled, type Choices, confirm } from "./ask.ts";
import { subjectOf } from "./candidate.ts";
import { findHostsInUse } from "./find-hosts.ts";
import { findInstallation } from "./installation.ts";
import { applyPlan, type Plan, refuseLinksOut } from "./plan.ts";
import { planConfig } from "./plan-config.ts";
import { planHosts } from "./plan-hosts.ts";
import { type Survey, survey } from "./survey.ts";

export interface InitOptions {
  yes?: boolean;
  dryRun?: boolean;
  json?: boolean;
  host?: string[];
  shell?: Config["shell"];
  mark?: string[];
  markFiles?: string[];
  preset?: string;
  guard: boolean;
}

/** Resolves with false if the user backed out. */
export async function init(root: string, options: InitOptions): Promise<boolean> {
  const asks = !options.yes && !options.dryRun;
  if (asks && (options.json || !process.stdin.isTTY || !process.stdout.isTTY))
    throw new UserError(
      `cleardesk init asks questions, which it cannot do ${options.json ? "with --json" : "without a terminal"}. Add --dry-run to see its plan, or --yes to accept it.`,
    );
  const preset = checkPreset(options.preset);
  const found = await survey(root, options.mark, options.markFiles);
  const proposed: Choices = {
    hosts: options.host
      ? hostsNamed(options.host, found.hosts)
      : await findHostsInUse(root, found.hosts),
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

const describe = ({ changes }: Plan, root: string): string =>
  changes
    .flatMap(({ action, path, details }) => [
      `${action} ${displayPath(path, root)}`,
      ...details.map((detail) => `    ${detail}`),
    ])
    .join("\n");

const UP_TO_DATE = "Nothing to change. `cleardesk doctor` checks that it all works.";
const DONE = "Done. Restart your host, or run `cleardesk doctor` to see it work.";

async function runUnattended(
  found: Survey,
  choices: Choices,
  { dryRun = false, json }: InitOptions,
) {
  const { root, candidates } = found;
  const { hosts } = choices;
  if (hosts.length === 0)
    throw new UserError(
      [
        `Found no ${eitherOf(found.hosts)} on PATH. Install one, or name it with --host ${found.hosts.map(({ id }) => id).join("|")}.`,
        ...unloadedAdapterNotes(root, found.hosts),
      ].join("\n"),
    );
  const plan = await makePlan(found, choices);
  for (const candidate of candidates.filter(({ isSure }) => !isSure)) {
    const { directory, files = [], reason } = candidate;
    const option = directory ? `--mark ${directory}` : `--mark-files '${files.join("' '")}'`;
    plan.notes.push(`Not marked: ${subjectOf(candidate)} (${reason}). To mark it, add ${option}.`);
  }
  if (!dryRun) await applyPlan(plan);

  if (json) {
    const changes = plan.changes.map(({ action, path, details }) => ({
      action,
      path: displayPath(path, root),
      details,
    }));
    console.log(
      JSON.stringify(
        { root, hosts: hosts.map(({ id }) => id), applied: !dryRun, changes, notes: plan.notes },
        null,
        2,
      ),
    );
    return;
  }
  const ending =
    plan.changes.length === 0 ? UP_TO_DATE : dryRun ? "Dry run: nothing was written." : DONE;
  const heading = `Cleardesk for ${hosts.map(({ name }) => name).join(", ")} in ${root}`;
  console.log(
    [heading, describe(plan, root), plan.notes.join("\n"), ending].filter(Boolean).join("\n\n"),
  );
}

async function converse(found: Survey, proposed: Choices, options: InitOptions): Promise<boolean> {
  prompts.intro(`Cleardesk in ${found.root}`);
  try {
    const settled = {
      hosts: Boolean(options.host),
      shell: Boolean(options.shell ?? found.written.shell),
    };
    const plan = await makePlan(found, await ask(found, proposed, settled));
    if (plan.changes.length > 0) {
      prompts.note(describe(plan, found.root), "Plan");
      await confirm();
      await applyPlan(plan);
    }
    if (plan.notes.length > 0) prompts.note(plan.notes.join("\n\n"), "Notes");
    prompts.outro(plan.changes.length > 0 ? DONE : UP_TO_DATE);
    return true;
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
    prompts.cancel("Nothing was written.");
    return false;
  }
}
