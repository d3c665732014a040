import { fence } from "../../base/text/fence.ts";
import { UserError } from "../../base/user-error.ts";
import type { Phase } from "../../config/phases.ts";
import type { Run } from "../../session/feature.ts";
import type { Session } from "../../session/session.ts";
import { runConfigured } from "../tasks/feature.ts";
import { startingPoint } from "./evidence/base.ts";
import { type Checkout, firstFew } from "./evidence/checkout.ts";
import { changedSince } from "./evidence/hashes.ts";
import { approve, currentPhase, usesRecords } from "./gate/approvals.ts";
import { runGate } from "./gate/run-gate.ts";
import { describeContract } from "./records/describe-contract.ts";
import { handoffRecords } from "./records/read-record.ts";

const projectOf = ({ project, config, exclusions }: Session): Checkout => ({
  root: project.root,
  config,
  exclusions,
  secretVariables: project.host.profile?.secretVariables,
});

/** The index of the session's phase, which is the number of phases once all have passed. */
export async function findPosition(session: Session): Promise<number> {
  const { shared, config } = session;
  const project = projectOf(session);
  if (!shared.started)
    session.share({ type: "started", commit: (await startingPoint(project.root)) ?? null });
  const reopen = (phase: string, reason: string) => {
    if (shared.reopened.get(phase)?.reason === reason) return;
    session.share({ type: "reopened", phase, reason });
    session.project.host.notify(session.id, {
      level: "warning",
      text: `Phase "${phase}" is open again. ${reason}`,
    });
  };

  if (usesRecords(config)) {
    const { index, reopened } = await currentPhase(project);
    if (reopened) reopen(config.phases[index]?.name ?? "", reopened);
    return index;
  }
  let since = 0;
  for (const [index, phase] of config.phases.entries()) {
    const gate = shared.gates.get(phase.name);
    // A pass from before an earlier phase was reopened rests on the old evidence.
    if (!gate?.passed || gate.at < since) return index;
    since = gate.at;
    const changes = await changedSince(gate.hashes, phase, project);
    if (changes.length === 0) continue;
    reopen(phase.name, `After its gate passed, ${firstFew(changes, 10).join(", ")}.`);
    return index;
  }
  return config.phases.length;
}

/** Runs the gate of a phase, and journals the receipt. */
export async function tryGate(session: Session, phase: Phase, by: "model" | "user", run: Run) {
  if (!session.project.host.trusted())
    throw new UserError(
      "The gate was not run: the host does not trust this project, so its config may run no commands. The user can trust it in the host.",
    );
  const start = session.shared.started?.commit ?? undefined;
  const project = { ...projectOf(session), start };
  const result = await runGate(phase, {
    ...project,
    signal: run.signal,
    run: (name, cwd) => runConfigured(session, name, { ...run, cwd }),
  });
  if (result.passed) await approve(phase, result, project);
  if (!run.signal?.aborted) session.share({ type: "gate", phase: phase.name, by, ...result });
  return result;
}

/** What the model needs to know in a phase. */
export function briefOf(session: Session, phase: Phase): string {
  const { phases } = session.config;
  const checks = phase.gate.map((entry) =>
    typeof entry === "string" ? entry : `the ${entry.guard} guard`,
  );
  const gate = checks.length > 0 ? `, which runs ${checks.join(", ")}` : "";
  return [
    `The current phase is "${phase.name}" (${phases.indexOf(phase) + 1} of ${phases.length}). When its work is done, call advance_phase${gate}.`,
    phase.record && describeContract(phase.record),
    ...handoffRecords(phase, projectOf(session)).map(
      ({ file, text }) => `The approved record ${file}:\n${fence(text)}`,
    ),
  ]
    .filter(Boolean)
    .join("\n\n");
}
