import {
  FOREIGN_PATH,
  findPosition,
  headingPath,
  type PrintedPosition,
  UNDER_HEADING,
} from "./positions.ts";

/**
 * What a line does in a log, judged by conventions that many tools share.
 * - `success`, `failure`: the verdict on one test or step, whatever words its name has.
 * - `error`: says what went wrong. `remark`: a warning, or any other message about a position.
 * - `frame`: a position without a message. `source`: quoted code, or the caret under it.
 * - `value`: what was expected or found, or a changed line of a diff.
 */
export type Role =
  "success" | "failure" | "error" | "remark" | "frame" | "source" | "value" | "plain";

export interface LogLine {
  /** Among the lines that are not blank. */
  readonly index: number;
  /** Among all lines. */
  readonly number: number;
  readonly text: string;
  /** The start of the text. Nothing else is judged, so a huge line costs no more than a long one. */
  readonly head: string;
  role: Role;
  readonly indent: number;
  readonly startsParagraph: boolean;
  readonly position: PrintedPosition | undefined;
  /** Whether it names a position outside dependencies. */
  readonly isOwn: boolean;
  /** For a finding that names no file: the index of the line that does. */
  readonly heading: number | undefined;
  /** The index of the last line above that is nothing but a file's name. */
  readonly lastHeading: number | undefined;
}

export const HEAD = 400;
/** How many lines around a position tools quote. */
const QUOTED_LINES = 4;

/** Blank, or drawn only to divide. */
const DIVIDER = /^\s*(?:[-=_*.─━═⎯]{4,}\s*)?$/;
const SUCCESS =
  /^\s*(?:[✓✔√]|ok\b|\(pass\)|\[ *(?:OK|PASS(?:ED)?|RUN) *\]|(?:--- |[*-] )?PASS(?:ED)?\b|=== RUN|not ok .* # TODO)|(?:\.\.\. ?| )(?:ok|OK|PASSED|Passed|(?<=\.\. ?)passed)(?: +[[(]?[\d. ]+(?:%|[mµ]?s|sec)[\])]?)?$| = \.$/;
/** A message about a position may well end in "ok", so only a mark in front counts there. */
const TICK = /^\s*(?:[✓✔√]|ok +\d|PASS(?:ED)?\b)/;
const FAILURE =
  /^\s*(?:not ok\b|\(fail\)|\[ *FAIL(?:ED)? *\]|(?:--- |[*-] )?FAIL(?:ED)?\b|[✘✗] +(?:\[fail|\d)|\d+\) (?!Error|Failure))|(?:\.\.\. ?| )(?:FAIL|FAILED|ERROR)(?: +[[(].{1,12}[\])])?$|\(FAILED - \d+\)$|\*\*\*(?:Failed|Exception|Timeout)| = [EF]$/;
const ERROR = [
  /(?:Error|Exception|Failure|Fault)(?::(?!:)|$| ?[[({]| at | in | -)|\b(?:ERROR|FATAL|CRITICAL|PANIC|SEVERE|ASSERT)\b|\bERR!|\bFAILED:/,
  /\b(?:error|fatal|panic|exception|failure)(?: ?\[[^\]]{1,40}\]| [A-Z]+\d+)?:|[[("=](?:error|fatal)[\])" ]|^\s*\d+:\d+\s+error\b/i,
  /^[\s#*!>-]*(?:\d+\) )?(?:errors?|fatal|failed|failure|uncaught|unhandled|caused by)\b|^\s*[✖✘✗×✕❌] |^ {2}x [a-z]\S*(?:: | [a-z])|^E {2,}\S/i,
  /\b(?:assertion\b.{0,200} failed|panicked at|segmentation fault|undefined reference|undefined symbols?|command not found|permission denied|no such file)\b/i,
];
/** A package manager or make, saying only that the command which it ran has failed. */
export const RELAYED_EXIT =
  /^npm (?:error|ERR!) (?:Lifecycle|code \d|path|workspace|location|command|A complete log)|ELIFECYCLE|^error(?: Command failed with|: script ")|^g?make\S*: \*\*\* \[/;
const WARNING = /\bwarn(?:ing)?(?:\[[^\]]{1,40}\])?[:)\]]|\bWARN(?:ING)?\b|^\s*[⚠▲] |Warning\b/;
const RULE_CODE = /^\s*[A-Z]{1,6}\d{3,5}\b:? \S/;
const FRAME_START =
  /^[\s#]*(?:(?:\W )?at\b|from |[Cc]alled (?:from|by|at) |File |\d+: |#\d+ |[❯›] )/;
const POINTER = /^\s*(?:-->|[,╭┌][-─])/;
const JVM_LIBRARY =
  /^\s*at (?:\S*\/)?(?:javax?|jdk|sun|kotlin|scala|org\.(?:junit|gradle|apache))\./;
const NUMBERED_SOURCE = /^\s*(?:(?:> *)?\d+ ?[|│┃](?: |$)|L\d+ \|)/;
export const UNDERLINE = /^[\s|│┃╵╷:·─-]*[\^~┬][\s^~─┬-]*$/;
const GUTTER = /^\s*(?:[|│┃╵╷·]|[`╰][-─]+$)/;
const VALUE =
  /^[\s#]*(?:[-+](?!- )|(?:expected|actual|received|got|want(?:ed)?|left|right|found|but|which is|values?)\b)|\bbut (?:was|got)$/i;
/** A label whose value is on the next line. */
const OPEN_LABEL = /(?::|\bbut (?:was|got))$/;

/** Words that often, but not always, mean that something went wrong. */
export const ALARMING =
  /error|fail|fatal|panic|exception|denied|refused|not found|cannot|can't|could ?n[o']t|unable|invalid|missing|timed out|killed|abort|conflict/i;

/** Describes the lines that are not blank. `mayBeOwn` can rule out files as not the project's. */
export function describeLines(
  texts: readonly string[],
  mayBeOwn = (_path: string) => true,
): LogLine[] {
  const lines: LogLine[] = [];
  let heading: number | undefined;
  for (const [number, untrimmed] of texts.entries()) {
    const text = untrimmed.trimEnd();
    const head = text.slice(0, HEAD);
    if (DIVIDER.test(head) && head === text) continue;
    const previous = lines.at(-1);
    const isUnderHeading = heading !== undefined && UNDER_HEADING.test(head);
    const position = NUMBERED_SOURCE.test(head) ? undefined : findPosition(head);
    const line: LogLine = {
      index: lines.length,
      number,
      text,
      head,
      role: roleOf(head, position, isUnderHeading),
      // A message behind a caret stands wherever the fault does.
      indent: /^\s*[\^~]/.test(head) ? 0 : head.length - head.trimStart().length,
      startsParagraph: previous?.number !== number - 1,
      position,
      isOwn:
        isUnderHeading ||
        (position !== undefined &&
          !FOREIGN_PATH.test(position.path) &&
          !JVM_LIBRARY.test(head) &&
          mayBeOwn(position.path)),
      heading: isUnderHeading ? heading : undefined,
      lastHeading: heading,
    };
    if (previous) reviseByNeighbour(previous, line);
    if (!position && headingPath(head)) heading = line.index;
    lines.push(line);
  }
  return lines;
}

function roleOf(
  head: string,
  position: PrintedPosition | undefined,
  isUnderHeading: boolean,
): Role {
  if (!isUnderHeading && (NUMBERED_SOURCE.test(head) || UNDERLINE.test(head))) return "source";
  if (position || isUnderHeading ? TICK.test(head) : SUCCESS.test(head)) return "success";
  if (RELAYED_EXIT.test(head)) return "plain";
  if (position && FRAME_START.test(head)) return "frame";
  if (FAILURE.test(head)) return "failure";
  const said = position ? `${head.slice(0, position.start)} ${head.slice(position.end)}` : head;
  if (!position && !isUnderHeading && VALUE.test(head) && !/^\s*--/.test(head)) return "value";
  if (ERROR.some((pattern) => pattern.test(said))) return "error";
  if (isUnderHeading) return /[✖✘×]/.test(head) ? "error" : "remark";
  if (WARNING.test(said) || RULE_CODE.test(head)) return "remark";
  if (position && head.endsWith(" # ", position.start)) return "frame";
  if (!position) return GUTTER.test(head) ? "source" : "plain";
  // A function's name, however many words are joined in it.
  if (/^\s*(?:async |new )?\S+ \( \)$/.test(said)) return "frame";
  const isMessage = /[a-z]{2}\W+ ?[a-z]{2}/i.test(said) && !/^\W*(?:in|note|help)\b/i.test(said);
  return isMessage ? "remark" : "frame";
}

/** Some lines are known only by the line next to them. */
function reviseByNeighbour(above: LogLine, line: LogLine): void {
  if (quotes(line, above) && !line.isOwn && line.role !== "failure") line.role = "source";
  if (line.startsParagraph) return;

  if (
    (UNDERLINE.test(line.head) || /^\s*\^[-~^]/.test(line.head)) &&
    !above.position &&
    above.role !== "error"
  )
    above.role = "source";
  // `Expected:` on a line of its own.
  else if (above.role === "value" && OPEN_LABEL.test(above.head) && line.role === "plain")
    line.role = "value";
  else if (/^\s*File /.test(above.head) && above.position && line.indent > above.indent)
    line.role = "source";
  else if (above.role === "plain" && line.role === "frame" && POINTER.test(line.head))
    above.role = "remark";
  // A test's name and position, as the title of its error.
  else if (
    above.role === "remark" &&
    above.startsParagraph &&
    above.position?.end === above.head.length &&
    line.role === "error"
  )
    above.role = "frame";
}

const leadingNumber = ({ head }: LogLine) =>
  Number(/^[\s=>]*(\d{1,7})(?: ?[:|│]| {2}|\t|$)/.exec(head)?.[1]);

/** Whether a line begins with about the line number of the position, or of the source, above it. */
function quotes(line: LogLine, above: LogLine): boolean {
  const number = above.role === "source" ? leadingNumber(above) : above.position?.line;
  return number !== undefined && Math.abs(leadingNumber(line) - number) <= QUOTED_LINES;
}
