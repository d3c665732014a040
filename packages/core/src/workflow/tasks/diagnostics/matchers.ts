/**
 * How one tool prints a diagnostic. Patterns speak through their named groups:
 * - `path`, `line`, `column`: a place. The first one in the project's own code is reported.
 * - `severity`, `code`, `test`, `message`: the first value of each is kept.
 * - `hint`: one more line of advice, or the message while there is none.
 * - `source`: a line of a code frame, which belongs to the latest place.
 * - `suggests`: the next source line is a proposed repair, and so a hint.
 * - `unsettled`: the test is still running; the next `start` with its name continues this one.
 * - `cancel`: this was no diagnostic after all.
 *
 * What opens like a diagnostic but names no place is taken for another tool's output, and left to
 * the general reader in `base/logs`.
 *
 * Every pattern is anchored, and must fail in linear time: no two neighbouring unbounded
 * repetitions may match the same character. The benchmark stretches real lines to check.
 */
export interface Matcher {
  /** Opens a diagnostic. */
  readonly start: RegExp;
  /** The lines that may follow; the first match wins. Any other line closes the diagnostic. */
  readonly body?: readonly RegExp[];
  /** For a body of free text: closes it, and other tools' `start` lines do not. */
  readonly end?: RegExp;
  /** An earlier line, such as a file's heading, that supplies what `start` leaves out. */
  readonly context?: RegExp;
  /** Code frames stand above their place, not below it. */
  readonly frameFirst?: true;
  /** Stack traces end where the fault is, instead of starting there. */
  readonly innermostLast?: true;
  /** A line of source may have no gutter, and is then known by the caret under it. */
  readonly bareFrames?: true;
  /** Several `start` lines in a row share the body that follows them. */
  readonly stacked?: true;
}

/** A pattern for the start of a line. */
export const re = (text: TemplateStringsArray, ...parts: string[]): RegExp =>
  new RegExp(`^(?:${String.raw(text, ...parts)})`, "s");

const { raw } = String;
const PATH = raw`(?<path>(?:[A-Za-z]:|file:(?:///[A-Za-z]:)?|node:)?[^\s:][^:]{0,400}?)`;
const LINE = raw`(?<line>\d{1,9})`;
const COLUMN = raw`(?<column>\d{1,9})`;
const PLACE = `${PATH}:${LINE}(?::${COLUMN})?`;
const SEVERITY = "(?:fatal )?(?<severity>error|warning)";
const MESSAGE = "(?<message>.+)";
const HINT = "(?<hint>.+)";

const BLANK = re`\s*$`;
const INDENTED_HINT = re`\s+(?<hint>\S.*)`;
const ANY_HINT = re`${HINT}`;
const NUMBERED_SOURCE = re`(?<source>[ >]*\d+ ?\|.*)`;
const GUTTER = re` +\|`;
export const CARET = re`[ \t~]*\^[ ~^]*$`;
const JS_FRAMES = [
  re`\s+(?:at|❯) [^(]{1,200} \(${PLACE}\)`,
  re`\s+at (?:async )?${PLACE}(?: \{)?$`,
  re`\s+at `,
];

const JAVA_FRAME = re`\tat (?!java\.|jdk\.|org\.(?:junit|assertj|hamcrest|mockito|apache\.maven))[^(]+\(${PLACE}\)`;
const VITEST_FRAME = re` ❯ (?:\S{1,200} )?${PLACE}$`;
const PYTEST_FRAME = re`${PLACE}:(?: |$)`;

export const MATCHERS: readonly Matcher[] = [
  // tsc, and MSBuild for dotnet
  {
    start: re`(?:(?:${PATH}(?:\(${LINE},${COLUMN}(?:,\d+,\d+)?\)| )): )?${SEVERITY} (?<code>[A-Za-z]{2,12}\d+): (?<message>.+?)(?: \[[^[\]]{1,400}\.(?:\w\wproj|slnx?)[^[\]]{0,99}\])?$`,
    body: [re`(?:  )+(?! |\d+ (?:Warning|Error)|\S+ -> |Restored )${HINT}`],
  },
  // tsc --pretty
  {
    start: re`${PLACE} - ${SEVERITY} (?<code>TS\d+): ${MESSAGE}`,
    body: [BLANK, re`[ ~]+$`, re` *(?<source>\d+ .*|\d+$)`, re`  ${PLACE}`, INDENTED_HINT],
  },
  // ESLint
  {
    context: re`(?<path>(?:[A-Za-z]:\\|/)[^:]{1,400})$`,
    start: re` +${LINE}:${COLUMN} +${SEVERITY} +(?<message>\S(?:.*?\S)??)(?: {2,}(?<code>[\w@/-]+))?$`,
  },
  // Biome. Its closing "check ━━━" block has no dot in its title.
  {
    start: re`(?=[^━]{0,400}\.)${PATH}(?::${LINE}:${COLUMN})? (?<code>[a-z][\w/]{1,99}) (?: FIXABLE  )?━+$`,
    body: [BLANK, re`  (?<severity>[×✖!⚠iℹ]) ${HINT}`, re`(?<source>[ >]*\d[ \d]*│.*)`, re`  `],
  },
  // vitest
  {
    start: re` FAIL  (?:\|[^|]{1,99}\| )?${PATH}(?: > (?<test>.+)| \[ .+)$`,
    end: re`⎯{3}| +Test Files `,
    body: [BLANK, NUMBERED_SOURCE, GUTTER, VITEST_FRAME, re`Serialized Error`, ANY_HINT],
    stacked: true,
  },
  // jest
  {
    context: re` ?FAIL +(?<path>[^\s:]+)`,
    start: re`  ● (?!Console$)(?:Test suite failed to run|(?<test>.+))`,
    body: [BLANK, NUMBERED_SOURCE, GUTTER, ...JS_FRAMES, re`    ${HINT}`],
    frameFirst: true,
  },
  // node:test, spec reporter
  {
    start: re`test at ${PATH}:\d+:\d+$`,
    body: [
      BLANK,
      re`(?<cancel>⚠ |✖ .*ms\) # )`,
      re`✖ (?<test>.+?)(?: \([\d.]{1,20}ms\))?$`,
      ...JS_FRAMES,
      re`    (?:generatedMessage|code|actual|expected|operator|diff): |  \}$`,
      re`  ${HINT}`,
    ],
  },
  // node:test, TAP reporter. Other runners' TAP has an `at`, and is left to the general reader.
  {
    start: re` *not ok \d+ - (?!.* # (?:TODO|SKIP))(?<test>.+)`,
    end: re` *(?:# Subtest|ok \d|1\.\.\d|at:(?:$| .*:\d+\)?$))`,
    body: [
      re` +(?<cancel>failureType: 'subtestsFailed')`,
      re` +location: '${PATH}:\d+:\d+'$`,
      re` +error: ['"]${MESSAGE}['"]$`,
      re` +(?:---|\.\.\.)$`,
      re` +(?:duration_ms|type|failureType|exitCode|signal|error|code|name|operator|stack):`,
      re` +[^\s(][^(]{0,200} \(${PLACE}\)$`,
      re` +async `,
      BLANK,
      INDENTED_HINT,
    ],
  },
  // pytest
  {
    start: re`_+ (?!_ )(?:ERROR collecting ${PATH}|(?<test>.+)) _+$`,
    end: re`={3}|-{3}`,
    body: [
      re`E +(?:Use -v+ to|Omitting \d+ identical|$)`,
      re`E {3}${HINT}`,
      PYTEST_FRAME,
      re`(?<source>(?:>   |    ).*)`,
      re``,
    ],
    frameFirst: true,
    innermostLast: true,
  },
  // cargo test
  {
    start: re`thread '(?<test>[^']+)' (?:\(\d+\) )?panicked at ${PLACE}:$`,
    end: re`$|test `,
    body: [
      re`stack backtrace:|note: (?:run with|Some details)| +\d+: `,
      re` +at ${PLACE}$`,
      ANY_HINT,
    ],
  },
  // go test
  {
    start: re` *(?:=== (?<unsettled>RUN|CONT|NAME|PAUSE) +|--- (?:FAIL|(?<cancel>PASS|SKIP)): )(?<test>\S+)`,
    end: re`(?:FAIL|ok  )\t`,
    body: [
      re` +(?<path>[^\s:]+\.go):${LINE}: ?(?<hint>.*)`,
      re`(?<hint>panic: .+)`,
      re`\t${PLACE}(?: \+0x\w+)?$`,
      re`$|goroutine \d|created by |\[signal |[\w./-]+(?:\(\*\w+\)[\w.]+)?\(.*\)$`,
      INDENTED_HINT,
    ],
  },
  // go build, go vet
  {
    start: re`(?:vet: )?(?<path>(?:[A-Za-z]:)?[^\s:][^:]{0,400}\.go):${LINE}(?::${COLUMN})?: ${MESSAGE}`,
    body: [re`\t${HINT}`],
  },
  // Maven's compiler plugin
  {
    start: re`\[(?<severity>ERROR|WARNING)\] (?:/(?=[A-Z]:))?${PATH}:\[${LINE},${COLUMN}\] ${MESSAGE}`,
    body: [re`(?:\[ERROR\] )?  location: class `, re`(?:\[ERROR\] )?  ${HINT}`],
  },
  // Maven Surefire
  {
    start: re`\[ERROR\] (?!Tests run)(?<test>\S.{0,400}?) (?:-- | )Time elapsed: .{1,20} <<< (?:FAILURE|ERROR)!`,
    end: re`\[(?:INFO|WARNING|ERROR)\]`,
    body: [BLANK, JAVA_FRAME, re`\t`, ANY_HINT],
  },
  // gcc, clang, javac, swiftc and others that follow GNU's format
  {
    context: re`${PLACE}: +required from here|In file included from |[^:]{1,400}: In function`,
    start: re`${PLACE}: ${SEVERITY}: (?<message>.+?)(?: \[(?<code>-W[^[\]]{1,99})\])?$`,
    body: [
      re`${PLACE}: note: (?:each undeclared identifier|${HINT})`,
      re`In file included from | +from \S+:\d+[,:]$`,
      re`  location: class `,
      re`  (?<hint>(?:symbol|location|required|found|reason): .+)`,
      GUTTER,
      CARET,
      NUMBERED_SOURCE,
      re`(?<source>\s+\S+)$`,
      INDENTED_HINT,
    ],
    bareFrames: true,
  },
  // cargo build, less its closing totals
  {
    start: re`${SEVERITY}(?:\[(?<code>\w+)\])?: (?!could not compile|aborting due|test failed|build failed|\S+ \(.{1,99}\) generated )${MESSAGE}`,
    body: [
      re` *(?:-->|:::) ${PLACE}`,
      re` *(?<source>\d+ +[|+~-].*)`,
      re` +\|[ |_^-]+(?<hint>[^\s|_^+~-].*)`,
      re` += note: .#\[(?:warn|deny)|\.\.\.| +\|`,
      re` += ${HINT}`,
      re`(?<hint>(?:(?<suggests>help)|note): .+)`,
    ],
  },
];
