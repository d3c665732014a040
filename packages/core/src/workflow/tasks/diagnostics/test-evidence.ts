// Whether any test ran, in the words of runners whose totals `test-summaries.ts` does not read.
import { ALARMING, describeLines, type LogLine, RELAYED_EXIT } from "../../../base/logs/lines.ts";

export interface TestEvidence {
  readonly ran: "some" | "none" | "unknown";
  /** Whether a runner said so in words. Some then report that as one failed test. */
  readonly saysNone: boolean;
  /** Whether something went wrong besides finding no tests. */
  readonly hasOtherFault: boolean;
}

const { raw } = String;
const TESTS = raw`(?:test ?cases?|tests?|examples?|spec(?:ification)?s?|scenarios?|runs)`;
const COUNTED = {
  passed: "passed|passing|pass(?:es)?|success(?:es|ful)?|succeeded",
  failed: "failed|failing|fails?|failures?",
  skipped: "skipped|skips?|pending|ignored|todo|excluded|disabled",
  total: raw`(?:subtests|total|${TESTS})(?! (?:passed|failed|skipped|suites?|files?))`,
};
type Tally = Partial<Record<keyof typeof COUNTED, number>>;

/** `3 passed` and `3 tests passed`, or else `passed: 3`, `Tests=3` and `# pass 3`. */
const PHRASES = Object.entries(COUNTED).map(([key, words]) => ({
  key: key as keyof Tally,
  numberFirst: new RegExp(
    raw`(?<![\w.:=/-])(?<!: )(\d{1,9}) (?:(?:sub)?${TESTS} )?(?:${words})\b`,
    "i",
  ),
  wordFirst: new RegExp(
    raw`(?:^\W*|[,|;(\t] *|  )(?:${words})(?: run)?(?: ?[:=]\s*|\s+)(\d{1,9})(?![.:]?\d|\w)`,
    "i",
  ),
}));
/** Lines that count something other than tests. */
const OTHER_UNITS = /^\W*(?:test )?(?:files|suites|assertions|snapshots)\b(?!=)|\brunning\b/i;
const NO_TESTS = new RegExp(
  [
    raw`\bno (?:matching |runnable |unit )?${TESTS}(?: (?:files?|suites?|modules?|classes))?(?: (?:were|was|have been|are|is))? ?(?:$|[.!]|found|ran\b|run\b|executed|to (?:run|execute)|collected|match|available|defined|discovered|selected)`,
    raw`\b(?:could|did|can) ?n[o']t (?:find|match|discover) any .{0,20}(?:test|spec)`,
    raw`\b0 (?:assertions|checks|expectations|facts)\b(?! failed)|\b(?:checks|ran): 0\b|\btest \w+ is empty|\bempty test suite|\bnothing to test`,
    raw`\bNOTESTS\b|\bno test is available|^1\.\.0\b|^0 failures$|:test NO-SOURCE`,
  ].join("|"),
  "i",
);
const ERROR_COUNT = /\b[1-9]\d{0,8} errors?\b|\berrors?[:=] ?[1-9]/i;
/** The lines of one runner's summary lie this close together. */
const SUMMARY_REACH = 3;

export function testEvidence(texts: readonly string[]): TestEvidence {
  const lines = describeLines(texts);
  const summaries: Tally[] = [];
  const explained = new Set<LogLine>();
  let lastAt = Number.NEGATIVE_INFINITY;
  let saysNone = false;
  for (const line of lines) {
    const tally = tallyOf(line);
    if (tally) {
      if (line.index - lastAt > SUMMARY_REACH) summaries.push({});
      Object.assign(summaries.at(-1) ?? {}, { ...tally, ...summaries.at(-1) });
      lastAt = line.index;
    }
    const isNone = line.role !== "success" && !line.position && NO_TESTS.test(line.head);
    saysNone ||= isNone;
    if (isNone || (tally && !ERROR_COUNT.test(line.head))) explained.add(line);
  }
  const amounts = summaries.flatMap((tally) => testsRun(tally) ?? []);
  const hasTap = lines.some(({ head }) => /^ok \d+ (?!.*# *skip)/i.test(head));
  const ranSome = amounts.some((amount) => amount > 0) || (amounts.length === 0 && hasTap);
  const ranNone = saysNone || amounts.length > 0 || isAllSkippedTap(lines);
  return {
    ran: ranSome ? "some" : ranNone ? "none" : "unknown",
    saysNone,
    hasOtherFault: lines.some((line) => !explained.has(line) && tellsOfFault(line)),
  };
}

/** That something "failed" is not enough: runners say so of the empty run itself. */
const tellsOfFault = ({ role, isOwn, head }: LogLine) =>
  role === "error" ||
  isOwn ||
  (ALARMING.test(head.replace(/fail|\b0 errors/gi, "")) && !RELAYED_EXIT.test(head));

function tallyOf({ head, position }: LogLine): Tally | undefined {
  if (
    position ||
    !/\d/.test(head) ||
    OTHER_UNITS.test(head) ||
    /^\s*(?:[✓✔√]|(?:not )?ok \d)/.test(head)
  )
    return undefined;
  const entries = PHRASES.flatMap(({ key, numberFirst, wordFirst }) => {
    const amount = (numberFirst.exec(head) ?? wordFirst.exec(head))?.[1];
    // `total 0` alone is also what `ls -l` prints.
    return amount === undefined || /^total \d+$/.test(head) ? [] : [[key, Number(amount)] as const];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function testsRun({ passed, failed = 0, skipped, total }: Tally): number | undefined {
  if (passed !== undefined) return passed + failed;
  if (total !== undefined) return Math.max(failed, total - (skipped ?? 0));
  return failed > 0 ? failed : undefined;
}

const isAllSkippedTap = (lines: readonly LogLine[]) =>
  lines.some(({ head }) => /^1\.\.\d/.test(head)) &&
  lines.some(({ head }) => head.startsWith("ok ")) &&
  !lines.some(({ head }) => head.startsWith("not ok "));
