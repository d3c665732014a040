import { join } from "node:path";
import { applySpans } from "../../base/text/spans.ts";
import { UserError } from "../../base/user-error.ts";
import { CONFIG_FILE, LOCK_FILE } from "../../config/defaults.ts";
import type { Phase } from "../../config/phases.ts";
import type { Config } from "../../config/schema.ts";
import { findBase } from "../../workflow/phases/evidence/base.ts";
import type { Checkout } from "../../workflow/phases/evidence/checkout.ts";
import { approve, currentPhase, usesRecords } from "../../workflow/phases/gate/approvals.ts";
import { runGate } from "../../workflow/phases/gate/run-gate.ts";
import { runTask } from "../../workflow/tasks/runner/run-task.ts";
import { keepMarkers } from "../../workspace/markers/maintain.ts";
import { Markers } from "../../workspace/markers/markers.ts";
import { Screen } from "../../workspace/screen/screen.ts";

export interface GateRequest {
  readonly phase?: string | undefined;
  readonly base?: string | undefined;
  /** Writes a pass to the lock file. */
  readonly approve?: boolean | undefined;
  readonly signal?: AbortSignal | undefined;
  /** Hears of each phase and task as it starts. */
  readonly onStart?: ((what: string) => void) | undefined;
  /** Variables that tasks and git do not inherit. */
  readonly secretVariables?: RegExp | undefined;
}

export interface Verdict {
  readonly phase: string;
  readonly passed: boolean;
  readonly findings: string;
}

/** Runs gates outside any session, up to the first that fails. Misuse throws a UserError. */
export async function runUnattended(
  root: string,
  config: Config,
  request: GateRequest,
): Promise<Verdict[]> {
  const { base, signal, secretVariables } = request;
  let phases = phasesAskedFor(root, config, request);
  // A mistyped base is refused now, rather than after the tasks that come before a guard.
  if (base !== undefined) await findBase(root, { base });
  const markers = new Markers(root);
  const configured = config.markers;
  // Held, because a generator's output is screened before its marker is back.
  const exclusions = markers.view({ configured, held: await markers.view({ configured }).all() });
  const checkout: Checkout = { root, config, exclusions, secretVariables };

  if (request.phase === undefined && usesRecords(config)) {
    const { index, reopened } = await currentPhase(checkout);
    phases = phases.slice(0, index + 1).slice(-1);
    const findings = `${reopened} Undo that, or review it and run \`cleardesk gate --approve\`.`;
    if (reopened && !request.approve)
      return phases.map(({ name }) => ({ phase: name, passed: false, findings }));
  }

  const index = new Screen(markers.root);
  const screen = async (text: string) =>
    applySpans(text, (await index.prepare(await exclusions.all()))(text));
  const run = (name: string, cwd = root) => {
    const task = config.tasks[name];
    if (!task) throw new Error(`The config's check let the unknown task "${name}" through.`);
    request.onStart?.(`task ${name}`);
    const options = { root: cwd, exclusions, screen, signal, secretVariables };
    return keepMarkers(markers, config.markers, () => runTask(name, task, options));
  };
  const verdicts: Verdict[] = [];
  for (const phase of phases) {
    request.onStart?.(`the gate of ${phase.name}`);
    const result = await runGate(phase, { ...checkout, run, signal, base });
    verdicts.push({ phase: phase.name, passed: result.passed, findings: result.findings });
    if (!result.passed) break;
    if (request.approve) await approve(phase, result, checkout);
  }
  return verdicts;
}

function phasesAskedFor(root: string, config: Config, request: GateRequest): Phase[] {
  const refuse = (problem: string) => new UserError(`${join(root, CONFIG_FILE)} ${problem}`);
  const names = config.phases.map(({ name }) => name);
  if (names.length === 0) throw refuse('defines no phases. Add some under "phases".');
  if (request.approve && !usesRecords(config))
    throw refuse(`has no phase with a document, so no ${LOCK_FILE} is kept. Leave out --approve.`);
  const phases = config.phases.filter(({ name }) => name === (request.phase ?? name));
  if (phases.length > 0) return phases;
  throw refuse(`has no phase "${request.phase}". Name one of: ${names.join(", ")}.`);
}
