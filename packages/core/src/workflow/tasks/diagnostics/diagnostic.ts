export interface Place {
  /** Relative to the project, with forward slashes, if it lies there. Otherwise as printed. */
  readonly path: string;
  readonly line?: number | undefined;
  readonly column?: number | undefined;
}

/** One finding in the tool's own words. It holds no code frame. */
export interface Diagnostic {
  readonly severity: "error" | "warning";
  readonly place?: Place | undefined;
  readonly code?: string | undefined;
  /** The name of the failed test. */
  readonly test?: string | undefined;
  readonly message: string;
  /** Notes, suggestions, and expected and actual values, a line each. */
  readonly hints: readonly string[];
}

export interface TestCounts {
  readonly passed: number;
  readonly failed: number;
  readonly skipped: number;
}

/** One summary by a test runner. `uncounted`: tests ran, but it does not say how many. */
export type TestRun = TestCounts | "uncounted";

export interface Counts {
  readonly errors: number;
  readonly warnings: number;
  /** Present when every test runner in the task gave its totals. */
  readonly tests?: TestCounts;
}

/** What a log or a report file says. */
export interface Findings {
  readonly diagnostics: readonly Diagnostic[];
  readonly testRuns: readonly TestRun[];
}

/** Stands where a tool quoted an excluded file. */
export const WITHHELD = "[source withheld]";

export const severityOf = (word: string | undefined): Diagnostic["severity"] =>
  /^(warn|note|info|[!⚠iℹ]$)/i.test(word ?? "") ? "warning" : "error";

export const formatPlace = ({ path, line, column }: Place): string =>
  [path, line, line && column].filter(Boolean).join(":");

/** The same for diagnostics that say the same thing about the same place. */
export const identityOf = ({ place, code, test, message, hints }: Diagnostic): string =>
  [place && formatPlace(place), code, test, message, ...hints].join("\n");

export function count({ diagnostics, testRuns }: Findings): Counts {
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  const counts = { errors, warnings: diagnostics.length - errors };
  const runs = testRuns.filter((run) => run !== "uncounted");
  if (runs.length === 0 || runs.length < testRuns.length) return counts;
  const sum = (key: keyof TestCounts) => runs.reduce((total, run) => total + run[key], 0);
  const tests = { passed: sum("passed"), failed: sum("failed"), skipped: sum("skipped") };
  return { ...counts, tests };
}
