import type { TestRun } from "./diagnostic.ts";
import { firstMatch } from "./draft.ts";
import { re } from "./matchers.ts";

/**
 * The lines in which test runners sum up. `list` holds phrases such as "3 failed, 1 passed"; a
 * pattern without groups means that no test ran.
 */
const SUMMARIES = [
  // vitest, jest, cargo, pytest
  re`(?: +Tests  |Tests:  |test result: \w+\. )(?<list>.+)`,
  re`(?:=+ )?(?<list>\d+ (?:passed|failed|skipped|deselected|errors?|xfailed|xpassed|warnings?)\b.{0,200}|no tests ran) in [\d.]+s\b`,
  re`No test(?: file)?s found`,
  // node:test
  re`[ℹ#] (?:pass (?<passed>\d+)|(?:fail|cancelled) (?<failed>\d+)|skipped (?<skipped>\d+))$`,
  // go
  re`(?:ok  |\?   )\t.*\[no (?:tests to run|test files)\]$`,
  re`(?<uncounted>ok  |FAIL)\t\S+\t`,
  // Maven's total, which unlike the line for each class has no time
  re`(?:\[\w+\] )?Tests run: (?<total>\d+), Failures: (?<failed>\d+), Errors: (?<error>\d+), Skipped: (?<skipped>\d+)(?:, Flakes: \d+)?$`,
  re`\[INFO\] No tests to run\.`,
  // dotnet
  re`\w+! +- Failed: +(?<failed>\d+), Passed: +(?<passed>\d+), Skipped: +(?<skipped>\d+)`,
  re`No test (?:is available|matches the given)`,
  // XCTest repeats its total for each enclosing suite, so it is not added up.
  re`\s+Executed (?:0|(?<uncounted>\d+)) tests?, with `,
  re`\S{1,2} +Test run with (?:0|(?<uncounted>\d+)) tests? `,
];

const PHRASE = /\b(\d{1,9}) (x?passed|x?failed|error|skipped|ignored)/g;

export function readTestSummary(line: string): TestRun | undefined {
  const groups = firstMatch(SUMMARIES, line);
  if (!groups) return undefined;
  if (groups.uncounted) return "uncounted";
  const phrases = [...(groups.list ?? "").matchAll(PHRASE)];
  const count = (word: string) =>
    phrases.reduce(
      (sum, [, number, kind]) => (kind === word ? sum + Number(number) : sum),
      Number(groups[word] ?? 0),
    );
  const failed = count("failed") + count("error");
  const skipped = count("skipped") + count("ignored");
  const passed = count("passed") + count("xpassed") + count("xfailed");
  return { passed: groups.total ? count("total") - failed - skipped : passed, failed, skipped };
}
