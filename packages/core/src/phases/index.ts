// Loads zod and a Markdown parser: reach it by `await import()`, once a config has phases.
export { approve, currentPhase, type Position, usesRecords } from "./approvals.ts";
export { startingPoint } from "./base.ts";
export { describeContract } from "./describe-contract.ts";
export { changedSince, type Hashes } from "./hashes.ts";
export { handoffRecords } from "./read-record.ts";
export { type GateOptions, type GateResult, runGate } from "./run-gate.ts";
