import { byteLength, clip, plural } from "../../../base/text/bytes.ts";
import { CHATTER, excerpt } from "../diagnostics/excerpt.ts";
import { listDiagnostics } from "../diagnostics/list-diagnostics.ts";
import type { TaskResult, TaskStatus } from "./judge-run.ts";

const SMALL_LOG = 10_000;
const SMALL_LOG_BUDGET = 4000;
/** Leaves room under 15% for the handle that the caller appends. */
const SHARE_OF_LOG = 0.14;
const LARGEST_BUDGET = 8000;
const PASSING_BUDGET = 1000;

const VERDICTS: Record<TaskStatus, string> = {
  passed: "passed",
  failed: "failed",
  "no-tests": "ran no tests, which is not a pass",
  "timed-out": "did not finish",
  cancelled: "did not finish",
  "could-not-start": "could not start",
};

export interface ReportFacts extends Omit<TaskResult, "log" | "report"> {
  readonly reason?: string | undefined;
  readonly notices: readonly string[];
  /** The screened lines that no matcher claimed. */
  readonly rest: string;
  readonly logBytes: number;
}

/** The verdict and counts, the diagnostics, then the output that was not understood. */
export function writeReport(facts: ReportFacts): string {
  const { status, counts, diagnostics, notices, logBytes } = facts;
  const head = [clip(headline(facts), 400), clip(notices.join("\n"), 300)]
    .filter(Boolean)
    .join("\n");
  const room = budgetFor(status, logBytes) - byteLength(head) - 20;

  // Until the errors found account for the failure, any line may be its cause.
  const placed = diagnostics.filter((one) => one.severity === "error" && (one.place || one.test));
  const explained = status === "failed" && placed.length >= Math.max(1, counts.tests?.failed ?? 0);
  const terse = explained || status === "passed";
  const lines = facts.rest
    .split("\n")
    .map((line) => line.trimEnd())
    .filter((line) => line && !(terse && CHATTER.some((pattern) => pattern.test(line))));
  const other = excerpt(
    lines,
    Math.floor(room * (terse ? 0.25 : diagnostics.length > 0 ? 0.6 : 1)),
  );
  const list = listDiagnostics(diagnostics, room - byteLength(other));
  return [head, list, other && `${list ? "Other output" : "Output"}:\n${other}`]
    .filter(Boolean)
    .join("\n");
}

function budgetFor(status: TaskStatus, logBytes: number): number {
  if (status === "passed") return PASSING_BUDGET;
  if (logBytes <= SMALL_LOG) return SMALL_LOG_BUDGET;
  return Math.min(LARGEST_BUDGET, Math.floor(logBytes * SHARE_OF_LOG));
}

function headline({ name, status, exitCode, reason, counts }: ReportFacts): string {
  const cause = reason ?? (exitCode ? `exit ${exitCode}` : undefined);
  const found = [
    counts.errors > 0 && plural(counts.errors, "error"),
    counts.warnings > 0 && plural(counts.warnings, "warning"),
  ].filter(Boolean);
  const tests = Object.entries(counts.tests ?? {})
    .filter(([, amount]) => amount > 0)
    .map(([word, amount]) => `${amount} ${word}`);
  const verdict = `Task ${name} ${VERDICTS[status]}${cause ? ` (${cause})` : ""}`;
  const findings = found.length > 0 ? `: ${found.join(", ")}` : "";
  return `${verdict}${findings}.${tests.length > 0 ? ` Tests: ${tests.join(", ")}.` : ""}`;
}
