import { type Diagnostic, type Findings, identityOf, type TestRun } from "./diagnostic.ts";
import { Draft, type Groups } from "./draft.ts";
import { readJsonLine } from "./json-lines.ts";
import type { Locate } from "./locate.ts";
import { MATCHERS, type Matcher } from "./matchers.ts";
import { readTestSummary } from "./test-summaries.ts";

export interface LogReading extends Findings {
  /** The numbers of the lines that quote an excluded file. */
  readonly withheld: ReadonlySet<number>;
  /** The numbers of the lines that are part of no diagnostic and no count, in order. */
  readonly rest: readonly number[];
}

const LONGEST_SHARED = 1000;

/** Reads the diagnostics and test counts of the tools that have a matcher, in one pass. */
export function readLog(lines: readonly string[], locate: Locate): LogReading {
  const found: (Draft | Diagnostic)[] = [];
  const testRuns: TestRun[] = [];
  const rest = new Set<number>();
  const contexts = new Map<Matcher, { groups: Groups; number: number }>();
  const running = new Map<string | undefined, Draft>();
  let draft: Draft | undefined;

  const open = (matcher: Matcher, start: Groups, number: number): Draft => {
    const earlier = running.get(start.test);
    const opened = earlier ?? new Draft(matcher, locate);
    if (!earlier) found.push(opened);
    if (start.unsettled) running.set(start.test, opened);
    else running.delete(start.test);
    const context = contexts.get(matcher);
    opened.lines.push(number, ...(context ? [context.number] : []));
    opened.open(start, context?.groups);
    return opened;
  };

  for (const [number, untrimmed] of lines.entries()) {
    const line = untrimmed.trimEnd();
    for (const matcher of MATCHERS) {
      const match = matcher.context?.exec(line);
      if (match) contexts.set(matcher, { groups: match.groups ?? {}, number });
    }
    const matcher = MATCHERS.find(({ start }) => start.test(line));
    const end = draft?.matcher.end;
    const ends = end ? matcher === draft?.matcher || end.test(line) : matcher !== undefined;
    if (!ends && draft?.accept(line, number, lines[number + 1] ?? "")) continue;

    const json = readJsonLine(line, locate);
    draft =
      matcher && !json ? open(matcher, matcher.start.exec(line)?.groups ?? {}, number) : undefined;
    if (draft) continue;
    const run = json?.testRuns[0] ?? readTestSummary(line);
    if (run) testRuns.push(run);
    if (json) found.push(...json.diagnostics);
    else if (typeof run !== "object") rest.add(number);
  }

  const drafts = found.filter((one) => one instanceof Draft);
  for (const { lines, isUnderstood } of drafts)
    for (const number of lines) rest[isUnderstood ? "delete" : "add"](number);
  const understood = found.filter((one) => !(one instanceof Draft) || one.isUnderstood);
  return {
    diagnostics: finish(understood, new Set(running.values())),
    testRuns,
    withheld: new Set(drafts.flatMap(({ withheld }) => withheld)),
    rest: [...rest].sort((a, b) => a - b),
  };
}

/** Works from last to first, because a heading with no message is explained by what follows it. */
function finish(found: readonly (Draft | Diagnostic)[], running: ReadonlySet<Draft>): Diagnostic[] {
  // Keyed, because MSBuild, Maven and jest print everything again in their summaries.
  const finished = new Map<string, Diagnostic>();
  let next: Diagnostic | undefined;
  for (const one of found.toReversed()) {
    const isDraft = one instanceof Draft;
    let diagnostic = isDraft ? one.finish() : one;
    if (!diagnostic) continue;
    if (isDraft && !diagnostic.message) {
      if (running.has(one) || next?.test?.startsWith(`${diagnostic.test}/`)) continue;
      const text = one.matcher.stacked && next ? shared(next) : { message: "failed" };
      diagnostic = { ...diagnostic, ...text };
    }
    finished.set(identityOf(diagnostic) + (isDraft ? one.trace : ""), diagnostic);
    next = diagnostic;
  }
  return [...finished.values()].reverse();
}

/** A long text is not copied, or many headings above it would take quadratic memory. */
const shared = ({ message, hints }: Diagnostic) =>
  [message, ...hints].join("").length > LONGEST_SHARED
    ? { message: "the same error as the next test in the log" }
    : { message, hints };
