import type { LogLine } from "./lines.ts";

/** How many plain lines may stand between two lines of one finding. */
export const REACH = 10;

export const isMessage = ({ role }: LogLine) => role === "error" || role === "remark";
export const isOpening = (line: LogLine) => isMessage(line) || line.role === "failure";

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
export function splitIntoStretches(lines: readonly LogLine[]): LogLine[][] {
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
    } else if (startsQuote(line, lines[line.index + 1], seen)) {
      const title =
        stretches.at(-1)?.at(-1)?.role === "plain" ? stretches.at(-1)?.pop() : undefined;
      stretches.push(title ? [title] : []);
      seen = {};
    } else if (startsUnmarked(line, lines, seen)) {
      stretches.push([]);
      seen = {};
    }
    if (line.role !== "success") note(line);
  }
  return stretches;
}

/** A second position with its source, unless it is indented as a note on the first. */
const startsQuote = (line: LogLine, next: LogLine | undefined, { isLocated, message }: Seen) =>
  isLocated &&
  line.role === "frame" &&
  line.startsParagraph &&
  next?.role === "source" &&
  line.indent <= (message ?? line).indent;

/** Where no word marks a finding, each paragraph of text with a position is one. */
function startsUnmarked(line: LogLine, lines: readonly LogLine[], seen: Seen): boolean {
  if (!seen.isLocated || seen.message || seen.failure) return false;
  if (!line.startsParagraph || line.role !== "plain") return false;
  const decisive = lines
    .slice(line.index + 1, line.index + REACH)
    .find(({ startsParagraph, role }) => startsParagraph || role !== "plain");
  return decisive?.role === "frame" && !decisive.startsParagraph;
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
  // One column's leeway, for a list whose numbers grow a digit.
  const isNested = line.indent > message.indent + 1;
  if (isLocated) return !isNested;
  // What announces a message, or lacks a position, is completed by the next line.
  const completes = message.head.endsWith(":") || (line.isOwn && telling.index === line.index - 1);
  return !isNested && !failure && !(completes && line.head !== message.head);
}

/** Removes from the end of a stretch what belongs to the finding that `opening` starts. */
function takeLeadIn(stretch: LogLine[], opening: LogLine): LogLine[] {
  // A tool that put the last finding's position above its message does so for this one too.
  const previous = stretch.find(isOpening);
  const position = stretch.findLast(({ role }) => role !== "source" && role !== "plain");
  const isPositionFirst =
    previous && stretch.some(({ isOwn, index }) => isOwn && index < previous.index);
  if (isPositionFirst && position?.role === "frame" && position.indent <= previous.indent)
    return stretch.splice(Math.min(stretch.indexOf(position), paragraphStart(stretch, opening)));
  return stretch.splice(paragraphStart(stretch, opening));
}

/** Where the paragraph of `opening` starts, if no other finding has a share in it. */
function paragraphStart(stretch: readonly LogLine[], opening: LogLine): number {
  let from = stretch.length;
  for (let below = opening; !below.startsParagraph; from--) {
    const above = stretch[from - 1];
    if (!above) break;
    if (isOpening(above) || stretch.length - from >= 2 * REACH) return stretch.length;
    below = above;
  }
  return from;
}
