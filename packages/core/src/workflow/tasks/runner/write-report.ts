import { condenseLines } from "../../../base/logs/condense-log.ts";
import { describeLines, type LogLine } from "../../../base/logs/lines.ts";
import { byteLength, clip, plural } from "../../../base/text/bytes.ts";
import { CHATTER } from "../diagnostics/chatter.ts";
import { listDiagnostics } from "../diagnostics/list-diagnostics.ts";
import type { Locate } from "../diagnostics/locate.ts";
import type { TaskResult, TaskStatus } from "./task-result.ts";

const SMALL_LOG = 10_000;
const SMALL_LOG_BUDGET = 4000;
/** Leaves room under 15% for the handle that the caller appends. */
const SHARE_OF_LOG = 0.14;
const LARGEST_BUDGET = 8000;
const PASSING_BUDGET = 1000;
/** A longer list of passed tests is left out even if it fits. */
const MOST_SUCCESSES = 5;
/** More error lines than a build tool adds at its end are the findings of some other tool. */
const MOST_STRAY_ERRORS = 3;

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
  readonly rest: readonly string[];
  readonly locate: Locate;
  readonly logBytes: number;
}

/** The verdict and counts, the diagnostics, then the output that was not understood. */
export function writeReport(facts: ReportFacts): string {
  const { status, diagnostics, notices, rest, locate, logBytes } = facts;
  const head = [clip(headline(facts), 400), clip(notices.join("\n"), 300)]
    .filter(Boolean)
    .join("\n");
  const room = budgetFor(status, logBytes) - byteLength(head) - 20;

  const news = rest.filter((line) => !CHATTER.some((pattern) => pattern.test(line)));
  const isTerse = status === "passed" || isExplained(facts, news);
  const share = isTerse ? 0.25 : diagnostics.length > 0 ? 0.6 : 1;
  const other = shorten(isTerse ? news : rest, Math.floor(room * share), locate);
  const list = listDiagnostics(diagnostics, room - byteLength(other));
  return [head, list, other && `${list ? "Other output" : "Output"}:\n${other}`]
    .filter(Boolean)
    .join("\n");
}

/** Until the errors that were read account for the failure, any other line may be its cause. */
function isExplained(
  { status, counts, diagnostics }: ReportFacts,
  rest: readonly string[],
): boolean {
  const placed = diagnostics.filter((one) => one.severity === "error" && (one.place || one.test));
  if (status !== "failed" || placed.length < Math.max(1, counts.tests?.failed ?? 0)) return false;
  const known = new Set(diagnostics.map(({ place }) => `${place?.path}:${place?.line}`));
  const lines = describeLines(rest);
  const isNewPlace = ({ isOwn, position }: LogLine) =>
    isOwn && !known.has(`${position?.path}:${position?.line}`);
  const faults = lines.filter(({ role }) => role === "error" || role === "failure");
  return faults.length <= MOST_STRAY_ERRORS && !lines.some(isNewPlace);
}

function shorten(lines: readonly string[], budget: number, locate: Locate): string {
  const whole = lines
    .map((line) => line.trimEnd())
    .filter((line, at, all) => line || all[at - 1])
    .join("\n")
    .trimEnd();
  const isShort = byteLength(whole) <= budget;
  if (
    isShort &&
    describeLines(lines).filter(({ role }) => role === "success").length <= MOST_SUCCESSES
  )
    return whole;
  // A JVM's frames name a file without its directory, whether it is the project's or a library's.
  return condenseLines(lines, budget, (path) => /[\\/]/.test(path) || locate(path).exists);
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
