import type { ProcessStatus } from "../../../base/process/run-process.ts";
import type { Counts, Diagnostic } from "../diagnostics/diagnostic.ts";

export type TaskStatus = ProcessStatus | "no-tests";

/** All text in it has been screened, apart from the places of diagnostics. */
export interface TaskResult {
  readonly name: string;
  readonly status: TaskStatus;
  readonly exitCode?: number;
  /** Distinct, in the order in which they were printed. */
  readonly diagnostics: readonly Diagnostic[];
  readonly counts: Counts;
  /** The whole output, without colours. */
  readonly log: string;
  /** What the model reads. */
  readonly report: string;
}
