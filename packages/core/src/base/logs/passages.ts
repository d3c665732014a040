import type { LogLine } from "./lines.ts";

/** One finding: the message of an error, a warning or a failed test, and the lines that go with it. */
export interface Passage {
  /** 0 matters most. */
  readonly rank: number;
  /** What it says, without the name of its test. */
  readonly message: string;
  /** The indexes of the lines that say what is wrong and where. */
  readonly core: readonly number[];
  /** The indexes of all lines worth showing, the most useful first. */
  readonly whole: readonly number[];
}

export const RANK = { locatedError: 0, error: 1, locatedRemark: 2, failure: 3, remark: 4 } as const;

/** How many plain lines may stand between two lines of one finding. */
const REACH = 10;
const LINES_ABOVE = 2;
const MOST_LINES = 40;
const MOST_VALUES = 12;

const isMessage = ({ role }: LogLine) => role === "error" || role === "remark";
const isOpening = (line: LogLine) => isMessage(line) || line.role === "failure";

/** Finds the findings in any tool's output. `isRoutine` tells lines that are printed all the time. */
export function findPassages(
  lines: readonly LogLine[],
  isRoutine: (line: LogLine) => boolean,
): Passage[] {
  return split(lines)
    .filter((stretch) => stretch.some(isOpening))
    .map((stretch) => toPassage(stretch, lines, isRoutine));
}

/** What the stretch that is being read holds so far. */
interface Seen {
  message?: LogLine;
  failure?: LogLine;
  /** The last line that is not plain. */
  telling?: LogLine;
  isLocated?: boolean;
  inTraceback?: boolean;
}

/** Cuts a log into stretches, each with one finding at most. */
function split(lines: readonly LogLine[]): LogLine[][] {
  const stretches: LogLine[][] = [[]];
  let seen: Seen = {};
  const note = (line: LogLine) => {
    stretches.at(-1)?.push(line);
    if (isMessage(line)) seen.message ??= line;
    if (line.role === "failure") seen.failure ??= line;
    if (line.role !== "plain") seen.telling = line;
    seen.isLocated ||= line.isOwn;
    seen.inTraceback =
      /^\s*Traceback /.test(line.head) || (seen.inTraceback === true && !isMessage(line));
  };
  for (const line of lines) {
    if (line.role === "success" || (isOpening(line) && startsAnother(line, seen))) {
      const carried = line.role === "success" ? [] : takeLeadIn(stretches.at(-1) ?? [], line);
      stretches.push([]);
      seen = {};
      carried.forEach(note);
    }
    if (line.role !== "success") note(line);
  }
  return stretches;
}

function startsAnother(line: LogLine, seen: Seen): boolean {
  const { message, failure, telling, isLocated, inTraceback } = seen;
  if (!telling || line.index - telling.index > REACH) return true;
  // A verdict comes before the details or directly after them.
  if (line.role === "failure")
    return (
      failure !== undefined || line.startsParagraph || telling.index < line.index - 1 || !isLocated
    );
  if (!message || inTraceback) return false;
  if (line.heading !== undefined) return true;
  if (isLocated && (line.position || line.startsParagraph)) return line.indent <= message.indent;
  // A line such as "Failure:" only announces the message.
  if (message.head.endsWith(":") && !isLocated && line.head !== message.head) return false;
  return line.indent <= message.indent && !(failure && !isLocated);
}

/** Some tools print a finding's position or source above its message, in the same paragraph. */
function takeLeadIn(stretch: LogLine[], opening: LogLine): LogLine[] {
  let from = stretch.length;
  for (let below = opening; !below.startsParagraph; from--) {
    const above = stretch[from - 1];
    if (!above) break;
    if (isOpening(above) || stretch.length - from >= 2 * REACH) return [];
    below = above;
  }
  return stretch.splice(from);
}

function toPassage(
  stretch: readonly LogLine[],
  lines: readonly LogLine[],
  isRoutine: (line: LogLine) => boolean,
): Passage {
  const messages = stretch.filter(isMessage);
  const failure = stretch.find(({ role }) => role === "failure");
  const own = stretch.filter(({ isOwn }) => isOwn);
  const first = messages[0] ?? failure ?? (stretch[0] as LogLine);
  // Traces run inward in some languages and outward in others. The fault is next to the message.
  const last = messages.at(-1) ?? first;
  const frames = own.toSorted(
    (a, b) => Math.abs(a.index - last.index) - Math.abs(b.index - last.index),
  );
  const values = stretch.filter(({ role }) => role === "value").slice(0, MOST_VALUES);
  const core = [first, last, frames[0], lines[first.heading ?? -1]];

  let tellingAt = first.index;
  const context = stretch.filter((line) => {
    if (line.role !== "plain") tellingAt = line.index;
    const above = lines[line.index - 1];
    const frame =
      line.role === "source" ? [above, lines[line.index - 2]].find((one) => one?.position) : line;
    if (frame?.role === "frame") return frame === frames[0] || own.length === 0;
    return line.role !== "plain" || (Math.abs(line.index - tellingAt) <= REACH && !isRoutine(line));
  });
  const byUse = (line: LogLine) =>
    (line.role === "source" ? REACH : 0) +
    Math.abs(line.index - first.index) * (line.index < first.index ? 2 : 1);
  const top = (stretch.find(({ role }) => role !== "plain") ?? first).index;
  const near = context
    .filter(({ index }) => index >= top - LINES_ABOVE)
    .sort((a, b) => byUse(a) - byUse(b))
    .slice(0, MOST_LINES);

  const indexes = (some: readonly (LogLine | undefined)[]) => [
    ...new Set(some.flatMap((line) => line?.index ?? [])),
  ];
  // A message that ends in a colon goes on in the next line.
  const said = messages
    .slice(0, 3)
    .flatMap((line) => (line.head.endsWith(":") ? [line, lines[line.index + 1]] : line));
  return {
    rank: rankOf(messages, failure !== undefined, own.length > 0),
    message: said.map((line) => line?.head).join(" "),
    core: indexes(core),
    whole: indexes([...core, failure, ...said, ...values, ...near, ...frames.slice(1, 3)]),
  };
}

function rankOf(messages: readonly LogLine[], hasFailure: boolean, isLocated: boolean): number {
  const hasError = messages.some(({ role }) => role === "error");
  if (isLocated) return hasError || hasFailure ? RANK.locatedError : RANK.locatedRemark;
  if (hasError) return RANK.error;
  return hasFailure ? RANK.failure : RANK.remark;
}
