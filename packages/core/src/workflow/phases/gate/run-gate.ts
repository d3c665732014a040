import { type Guard, type Phase, PLAN_FIELDS } from "../../../config/phases.ts";
import { findBase } from "../evidence/base.ts";
import { type Checkout, firstFew } from "../evidence/checkout.ts";
import { changedSince, type Hashes, hashPhase } from "../evidence/hashes.ts";
import { listChanges, type Work } from "../guards/changes.ts";
import { checkDependencies } from "../guards/dependencies.ts";
import { checkScope } from "../guards/scope.ts";
import { checkSecrets } from "../guards/secrets.ts";
import { probeTests, type RunTask } from "../guards/test-probe.ts";
import { checkRecord, planList, type StageRecord } from "../records/check-record.ts";
import { parseRecord } from "../records/parse-record.ts";
import { readRecord } from "../records/read-record.ts";
import { currentPhase, readLock, usesRecords } from "./approvals.ts";

export interface GateOptions extends Checkout {
  /** Markers are the caller's to restore after each task. */
  readonly run: RunTask;
  readonly signal?: AbortSignal | undefined;
  /** `startingPoint()` from when the session began. The lock file's own start comes first. */
  readonly start?: string | undefined;
  /** A branch or commit to measure changes against, in place of any start. */
  readonly base?: string | undefined;
}

export interface GateResult {
  readonly passed: boolean;
  /** Fit for the model to read. Empty on a pass. */
  readonly findings: string;
  /** The record and the watched files as they were judged. */
  readonly hashes: Hashes;
}

const MOST_FINDINGS = 20;

/**
 * Judges a phase and changes no state. Throws a UserError where the gate cannot be run at all, as
 * for a guard outside a git repository.
 */
export async function runGate(phase: Phase, options: GateOptions): Promise<GateResult> {
  const hashes = await hashPhase(phase, options);
  const findings = await checkUpstream(phase, options);
  if (findings.length === 0) findings.push(...(await checkSteps(phase, options)));
  if (findings.length === 0) {
    const moved = firstFew(await changedSince(hashes, phase, options), 10).join(", ");
    if (moved) findings.push(`While the gate ran, ${moved}. Run the gate again.`);
    findings.push(...(await checkUpstream(phase, options)));
  }
  if (options.signal?.aborted)
    return { passed: false, findings: "The gate was cancelled.", hashes };
  return { passed: findings.length === 0, findings: findings.join("\n"), hashes };
}

const earlierThan = (phase: Phase, { config: { phases } }: Checkout) =>
  phases.slice(
    0,
    phases.findIndex(({ name }) => name === phase.name),
  );

async function checkUpstream(phase: Phase, checkout: Checkout): Promise<string[]> {
  if (!usesRecords(checkout.config)) return [];
  const { index, reopened } = await currentPhase(checkout);
  const open = earlierThan(phase, checkout)[index];
  if (!open) return [];
  return [`${reopened ?? `Phase "${open.name}" is not approved.`} Pass its gate first.`];
}

async function checkSteps(phase: Phase, options: GateOptions): Promise<string[]> {
  const findings: string[] = [];
  const add = (list: string[]) => findings.push(...firstFew([...new Set(list)], MOST_FINDINGS));
  const records = new Map<string, StageRecord>();
  for (const { name, record: contract } of [...earlierThan(phase, options), phase]) {
    if (!contract) continue;
    const text = readRecord(contract.file, options);
    if (typeof text !== "string") return [text.problem];
    const record = { contract, sections: parseRecord(text) };
    if (name === phase.name) add(checkRecord(record, [...records.values()]));
    records.set(name, record);
  }
  let base: string | undefined;
  let taskFailed = false;
  for (const entry of phase.gate) {
    if (options.signal?.aborted) break;
    // After a failed build, later tasks would only repeat its errors.
    if (taskFailed && (typeof entry === "string" || entry.guard === "test-probe")) continue;
    if (typeof entry === "string") {
      const { status, report } = await options.run(entry);
      taskFailed = status !== "passed";
      if (taskFailed) add([report]);
      continue;
    }
    const start = readLock(options).start ?? options.start;
    base ??= await findBase(options.root, { base: options.base, start });
    // Listed for each guard, because a task before it may have written files.
    const work = { ...options, base, changes: await listChanges(options, base) };
    const plan = "plan" in entry && entry.plan ? records.get(entry.plan) : undefined;
    const found = await runGuard(entry, work, plan);
    add(found.map((finding) => `${entry.guard}: ${finding}`));
  }
  return findings;
}

async function runGuard(guard: Guard, work: Work & GateOptions, plan: StageRecord | undefined) {
  const planned = (label: string) => (plan ? planList(plan, label) : []);
  switch (guard.guard) {
    case "scope":
      return checkScope(work, {
        allow: plan ? [...(guard.allow ?? []), ...planned(PLAN_FIELDS.allow)] : guard.allow,
        deny: [guard.deny, planned(PLAN_FIELDS.deny)],
      });
    case "secrets":
      return checkSecrets(work, guard.ignore);
    case "dependencies":
      return checkDependencies(work, [...guard.allow, ...planned(PLAN_FIELDS.dependencies)]);
    case "test-probe":
      return probeTests(work, guard, work.run);
  }
}
