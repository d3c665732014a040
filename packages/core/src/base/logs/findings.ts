import { groupBy } from "../collections/group-by.ts";
import type { LogLine } from "./lines.ts";
import { isMessage, isOpening, REACH, splitIntoStretches } from "./stretches.ts";

/** The message of an error, a warning or a failed test, and the lines that go with it. */
export interface LogFinding {
  /** 0 matters most. */
  readonly rank: number;
  /** What it says, if possible without the name of its test. */
  readonly message: string;
  /** The indexes of the lines that say what is wrong, where, and with which values. */
  readonly core: readonly number[];
  /** The indexes of all lines worth showing, the most useful first. */
  readonly whole: readonly number[];
}

export const RANK = { locatedError: 0, error: 1, locatedRemark: 2, failure: 3, remark: 4 } as const;

const LINES_ABOVE = 2;
const MOST_LINES = 40;
/** What was expected, what was found, and the legend that often precedes them. */
const CORE_VALUES = 4;
const MOST_VALUES = 12;

/** Finds the findings in any tool's output. `routine` holds lines that are printed all the time. */
export function findingsIn(lines: readonly LogLine[], routine: ReadonlySet<LogLine>): LogFinding[] {
  return splitIntoStretches(lines).flatMap((stretch) => {
    // A position in the project is a finding even if no known word of failure comes with it.
    const first =
      stretch.find(isMessage) ?? stretch.find(isOpening) ?? stretch.find(({ isOwn }) => isOwn);
    return first ? toFinding(stretch, first, { lines, routine }) : [];
  });
}

function toFinding(
  stretch: readonly LogLine[],
  first: LogLine,
  { lines, routine }: { lines: readonly LogLine[]; routine: ReadonlySet<LogLine> },
): LogFinding {
  const messages = stretch.filter(isMessage);
  const failure = stretch.find(({ role }) => role === "failure");
  const values = [...differences(stretch), ...stretch.filter(({ role }) => role === "value")].slice(
    0,
    MOST_VALUES,
  );
  // Traces run inward in some languages and outward in others. The fault is next to the message.
  const last = messages.at(-1) ?? first;
  const frames = nearestFirst(
    stretch.filter(({ isOwn }) => isOwn),
    last,
  );
  const context = contextOf(stretch, frames[0], first).filter(
    (line) => line.role !== "plain" || !routine.has(line),
  );

  const said = messages.slice(0, 3).flatMap((line) => withSequel(line, lines));
  const below = context.filter(
    ({ index, role }) => index > first.index && (role === "plain" || role === "value"),
  );
  const unmarked =
    isOpening(first) || values.length > 0
      ? below
      : context.filter(({ index }) => index <= first.index).slice(-1 - LINES_ABOVE);
  const wording = said.length > 0 || frames.length === 0 ? said : unmarked.slice(0, 4);

  const core = [
    first,
    last,
    frames[0],
    lines[first.heading ?? -1],
    ...values.slice(0, CORE_VALUES),
  ];
  const near = nearestFirst(context, first).slice(0, MOST_LINES);
  // A position that stands by itself is the next finding's heading rather than part of a trace.
  const callers = [...frames.slice(1, 2), ...frames.slice(-1)].filter(
    ({ startsParagraph }) => !startsParagraph,
  );
  const isError = messages.some(({ role }) => role === "error");
  const hasFailed = failure !== undefined || (messages.length === 0 && values.length > 0);
  // A list of verdicts may give each test's position, and the details only later.
  const isLocated = frames.some((line) => line !== failure || isError || values.length > 0);
  return {
    rank: rankOf({ isError, hasFailed, isLocated }),
    message: wording.map(({ head }) => head).join(" "),
    core: indexesOf(core),
    whole: indexesOf([...core, failure, ...said, ...values, ...near, ...callers]),
  };
}

const indexesOf = (lines: readonly (LogLine | undefined)[]) => [
  ...new Set(lines.flatMap((line) => line?.index ?? [])),
];

/** What follows a line counts as nearer than what precedes it, and source as far. */
function nearestFirst(lines: readonly LogLine[], { number: centre }: LogLine): LogLine[] {
  const distance = ({ number, role }: LogLine) =>
    (number < centre ? (centre - number) * 1.5 : number - centre) + (role === "source" ? REACH : 0);
  return lines.toSorted((a, b) => distance(a) - distance(b));
}

/** Where a runner prints two large values in full, the lines in which they part. */
function differences(stretch: readonly LogLine[]): LogLine[] {
  if (stretch.length <= MOST_LINES) return [];
  const textAt = (at: number) => stretch[at]?.head.trim();
  const twins = [...groupBy(stretch.keys(), textAt).values()].filter(({ length }) => length === 2);
  const byDistance = groupBy(twins, ([first = 0, second = 0]) => second - first);
  const [[distance = 0, agreeing = []] = []] = [...byDistance].sort(
    ([, a], [, b]) => b.length - a.length,
  );
  if (agreeing.length < MOST_VALUES) return [];
  const agrees = (at: number) => textAt(at) === textAt(at + distance);
  return stretch.flatMap((line, at) =>
    !agrees(at) && agrees(at - 1) && line.role === "plain"
      ? [line, ...stretch.slice(at + distance, at + distance + 1)]
      : [],
  );
}

/** A message goes on after a colon, or in plain text that is indented under it. */
function withSequel(line: LogLine, lines: readonly LogLine[]): LogLine[] {
  const three = lines.slice(line.index, line.index + 3);
  const next = three[1];
  if (next?.role === "plain" && !next.startsParagraph && next.indent > line.indent)
    return [line, next];
  return three.slice(0, three.findIndex(({ head }) => !head.endsWith(":")) + 1 || undefined);
}

/** A stretch without its other frames, their source, and plain lines that stand far off. */
function contextOf(
  stretch: readonly LogLine[],
  frame: LogLine | undefined,
  first: LogLine,
): LogLine[] {
  let inOtherFrame = false;
  const relevant = stretch.filter((line) => {
    if (line.role !== "source")
      inOtherFrame = line.role === "frame" && frame !== undefined && line !== frame;
    return !inOtherFrame;
  });
  const top = (relevant.find(({ role }) => role !== "plain") ?? first).index;
  const last = relevant.at(-1);
  // A last paragraph of one plain line is the next finding's title.
  if (frame && last?.role === "plain" && last.startsParagraph && last.indent <= first.indent)
    relevant.pop();
  let tellingAt = top;
  return relevant.filter(({ index, role }) => {
    if (role !== "plain") tellingAt = index;
    return index >= top - LINES_ABOVE && index - tellingAt <= REACH;
  });
}

function rankOf({
  isError,
  hasFailed,
  isLocated,
}: Record<"isError" | "hasFailed" | "isLocated", boolean>): number {
  if (isLocated) return isError || hasFailed ? RANK.locatedError : RANK.locatedRemark;
  if (isError) return RANK.error;
  return hasFailed ? RANK.failure : RANK.remark;
}
