import type { ProcessResult } from "../../../base/process/run-process.ts";
import { byteLength } from "../../../base/text/bytes.ts";
import { count, type Diagnostic, type Findings, identityOf } from "../diagnostics/diagnostic.ts";
import type { Locate } from "../diagnostics/locate.ts";
import { placesFromRoot } from "../diagnostics/printed-places.ts";
import { type Reading, readOutput } from "../diagnostics/read-output.ts";
import { testEvidence } from "../diagnostics/test-evidence.ts";
import type { Reports } from "./report-files.ts";
import type { TaskResult } from "./task-result.ts";
import { writeReport } from "./write-report.ts";

/** Withholds excluded content from a text. */
export type ScreenOutput = (text: string) => Promise<string>;

const LINES_AT_EACH_END = 100_000;

interface Judging {
  readonly name: string;
  readonly locate: Locate;
  readonly screen: ScreenOutput;
  readonly reports?: Reports;
  readonly allowNoTests?: boolean | undefined;
}

/** Turns a finished process into a task's result. */
export async function judgeRun(
  { output: whole, stdout: _, truncated, reason, ...ending }: ProcessResult,
  { name, locate, screen, reports, allowNoTests }: Judging,
): Promise<TaskResult> {
  const output = withoutExcessLines(whole);
  // Read before screening: to the screen, a diagnostic in an excluded file looks like a search hit.
  const reading = readOutput(output, locate);
  const findings = merge(reading, reports?.findings ?? []);
  const counts = count(findings);
  const noTests = !allowNoTests && ranNoTests(ending, findings, reading);
  const status = noTests ? "no-tests" : ending.status;

  const diagnostics = await screenDiagnostics(findings.diagnostics, screen);
  const notices = await screenEach(
    [
      ...(truncated || output !== whole
        ? ["The middle of the output was dropped, so counts may be low."]
        : []),
      ...(reports?.notices ?? []),
    ],
    screen,
  );
  const result = { name, ...ending, status, diagnostics, counts } as const;
  const log = await screen(reading.log);
  // Paths are rewritten after screening, because the screen knows excluded lines only as they are.
  const unread = reading.rest.map(({ lines }) => lines.join("\n"));
  const screened = unread[0] === reading.log ? [log] : await screenEach(unread, screen);
  const rest = reading.rest.flatMap(({ label, locate }, at) => [
    label,
    ...placesFromRoot((screened[at] ?? "").split("\n"), locate),
  ]);
  const logBytes = byteLength(output);
  const report = writeReport({ ...result, reason, notices, rest, locate, logBytes });
  return { ...result, log, report };
}

/** Each line takes its time, and a loop that has run away prints millions of short ones. */
function withoutExcessLines(output: string): string {
  const lines = output.split("\n");
  const excess = lines.length - 2 * LINES_AT_EACH_END;
  if (excess <= 0) return output;
  return lines
    .toSpliced(LINES_AT_EACH_END, excess, `[${excess} lines of output omitted]`)
    .join("\n");
}

function ranNoTests(
  { status, exitCode }: Pick<ProcessResult, "status" | "exitCode">,
  findings: Findings,
  { rest }: Reading,
): boolean {
  const { tests, errors } = count(findings);
  if (tests ? tests.passed > 0 : findings.testRuns.length > 0) return false;
  if (status !== "passed" && (!exitCode || errors > 0)) return false;
  const { ran, saysNone, hasOtherFault } = testEvidence(rest.flatMap(({ lines }) => lines));
  const ranNone = tests ? ran !== "some" && (tests.failed === 0 || saysNone) : ran === "none";
  // Many runners exit with a failure when they find no tests, even if nothing else is wrong.
  return ranNone && (status === "passed" || !hasOtherFault);
}

/** A failed test is often both in the log and in a report file, under different names. */
function merge(log: Findings, files: readonly Findings[]): Findings {
  const filed = files.flatMap(({ diagnostics }) => diagnostics);
  const filedRuns = files.flatMap(({ testRuns }) => testRuns);
  const filedFailures = filed.filter(({ test }) => test).length;
  const printedFailures = log.diagnostics.some(({ test }) => test) ? count(log).errors : 0;
  const [whole, partial] =
    printedFailures >= filedFailures ? [log.diagnostics, filed] : [filed, log.diagnostics];
  const known = new Set(whole.map(identityOf));
  return {
    diagnostics: [...whole, ...partial.filter((one) => !one.test && !known.has(identityOf(one)))],
    testRuns: filedRuns.length > 0 ? filedRuns : log.testRuns,
  };
}

async function screenDiagnostics(diagnostics: readonly Diagnostic[], screen: ScreenOutput) {
  const texts = [
    ...new Set(diagnostics.flatMap((one) => [one.test ?? "", one.message, ...one.hints])),
  ];
  const results = await screenEach(texts, screen);
  const screened = new Map(texts.map((text, index) => [text, results[index]]));
  const safe = (text: string) => screened.get(text) ?? "";
  return diagnostics.map((one) => ({
    ...one,
    test: one.test && safe(one.test),
    message: safe(one.message),
    hints: one.hints.map(safe),
  }));
}

/** Screens many texts in one call, and halves the batch only where something was withheld. */
async function screenEach(
  texts: readonly string[],
  screen: ScreenOutput,
): Promise<readonly string[]> {
  if (texts.length === 0) return texts;
  const joined = texts.join("\n");
  const screened = await screen(joined);
  if (screened === joined) return texts;
  if (texts.length === 1) return [screened];
  const half = texts.length >> 1;
  const firstHalf = await screenEach(texts.slice(0, half), screen);
  return [...firstHalf, ...(await screenEach(texts.slice(half), screen))];
}
