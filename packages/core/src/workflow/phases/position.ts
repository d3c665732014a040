import { fence } from "../../base/text/fence.ts";
import type { Phase } from "../../config/phases.ts";
import type { Job } from "../../session/feature.ts";
import { type Decision, type Step, tell } from "../../session/step.ts";
import type { View } from "../../session/view.ts";
import { requireTrust, runConfigured } from "../tasks/run-configured.ts";
import { startingPoint } from "./evidence/base.ts";
import { type Checkout, firstFew } from "./evidence/checkout.ts";
import { changedSince } from "./evidence/hashes.ts";
import { approve, currentPhase, type Position, usesRecords } from "./gate/approvals.ts";
import { runGate } from "./gate/run-gate.ts";
import { describeContract } from "./records/describe-contract.ts";
import { handoffRecords } from "./records/read-record.ts";

const checkoutOf = ({ project, config, exclusions }: View): Checkout => ({
  root: project.root,
  config,
  exclusions,
  secretVariables: project.host.profile?.secretVariables,
});

/** Without records there is no lock file, and the session's own gates say where the work stands. */
async function positionByGates(view: View): Promise<Position> {
  const { phases } = view.config;
  let since = 0;
  for (const [index, phase] of phases.entries()) {
    const gate = view.shared.phases.gates.get(phase.name);
    // A pass from before an earlier phase was reopened rests on the old evidence.
    if (!gate?.passed || gate.at < since) return { index };
    since = gate.at;
    const changes = await changedSince(gate.hashes, phase, checkoutOf(view));
    if (changes.length > 0)
      return { index, reopened: `After its gate passed, ${firstFew(changes, 10).join(", ")}.` };
  }
  return { index: phases.length };
}

export const followPosition: Step = async (view) => {
  const { config, project } = view;
  const state = view.shared.phases;
  const { index, reopened: reason } = usesRecords(config)
    ? await currentPhase(checkoutOf(view))
    : await positionByGates(view);
  const phase = config.phases[index]?.name ?? "";
  const decisions: Decision[] = index === state.index ? [] : [{ type: "phase", index }];
  if (!state.started)
    decisions.push({ type: "started", commit: (await startingPoint(project.root)) ?? null });
  if (reason && state.reopened.get(phase)?.reason !== reason)
    decisions.push(
      { type: "reopened", phase, reason },
      tell(`Phase "${phase}" is open again. ${reason}`),
    );
  return decisions;
};

/** Runs the gate of a phase, and journals its verdict and the phase that follows. */
export async function tryGate(view: View, phase: Phase, by: "model" | "user", job: Job) {
  requireTrust(view, "The gate");
  const checkout = { ...checkoutOf(view), start: view.shared.phases.started?.commit ?? undefined };
  const result = await runGate(phase, {
    ...checkout,
    signal: job.signal,
    run: (name, cwd) => runConfigured(view, { name, cwd }, job),
  });
  if (result.passed) await approve(phase, result, checkout);
  if (!job.signal?.aborted) await job.record([{ type: "gate", phase: phase.name, by, ...result }]);
  if (result.passed) await job.record(await followPosition(view));
  return result;
}

/** What the model needs to know in a phase. */
export function briefOf(view: View, phase: Phase): string {
  const { phases } = view.config;
  const checks = phase.gate.map((entry) =>
    typeof entry === "string" ? entry : `the ${entry.guard} check`,
  );
  const gate = checks.length > 0 ? `, which runs ${checks.join(", ")}` : "";
  return [
    `The current phase is "${phase.name}" (${phases.indexOf(phase) + 1} of ${phases.length}). When its work is done, call advance_phase${gate}.`,
    phase.record && describeContract(phase.record),
    ...handoffRecords(phase, checkoutOf(view)).map(
      ({ file, text }) => `The approved document ${file}:\n${fence(text)}`,
    ),
  ]
    .filter(Boolean)
    .join("\n\n");
}
