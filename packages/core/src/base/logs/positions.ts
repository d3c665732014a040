/** A file and a line, as a tool printed them. */
export interface PrintedPosition {
  readonly path: string;
  readonly line: number;
  readonly column: number | undefined;
  /** The part of the text that says so. */
  readonly start: number;
  readonly end: number;
}

const { raw } = String;
const NAME = raw`[^\s:"'\x60()<>[\]{},;=|*]`;
const FILE = raw`${NAME}{0,300}(?:\.[A-Za-z][\w+]{0,9}|[Mm]akefile|Dockerfile)`;
const PATH = raw`(?<!${NAME})(?!//)(?:file:(?://)?)?(?:/?[A-Za-z]:(?=[\\/]))?${FILE}`;
/** `:3:7`, `(3,7)`, `(3)`, ` (3:7)`, `:[3,7]`, `[3, 7]`, `#L3`, ` 3:7`, ` @ 3`, and `line 3` with its usual fillers. */
const BEFORE_LINE = raw`:|\((?=\d+(?:, ?\d+)*\) ?:)|(?<=[\\/]${NAME}{1,99}) ?[([](?=\d+(?:[,:] ?\d+)*[)\]])|<(?=\d+(?:-+\d+)?>)| \(line |#L| \((?=\d+:\d+\))|:\[| (?=\d+:\d+(?![:\d]))| @ |[,:]? ?(?:at |on )?line:? `;
const POSITION = new RegExp(
  raw`(?:"(?<quoted>[^"]{1,300})"(?=, line )|['"\x60‘](?<inQuotes>${FILE})['"\x60’](?=[,:]? (?:at |on )?line |:\d)|(?<path>${PATH}|node:${NAME}{1,99}))` +
    raw`(?<opener>${BEFORE_LINE})(?<line>\d{1,7})(?!\w)(?:(?::|, ?(?=\d+[,)\]])|, col(?:umn)? )(?<column>\d{1,5}))?` +
    raw`|\bline:? (?<lineFirst>\d{1,7}),? (?:(?:of|in) )?(?:file:? )?(?<pathLast>${PATH})`,
);
/** Parsers put the line and column after their message, and their caller puts the file before it. */
const LINE_AFTER =
  /(?: \((?=\d+:\d+\)$)| (?:at|on) line )(\d{1,7})(?:(?::|, col(?:umn)? )(\d{1,5}))?/;
const PATH_BEFORE = new RegExp(`(${PATH}): `);
/** Every position has one of these, and most lines have none. It is far quicker to look for. */
const HINT_OF_POSITION = /[:([<L]\d|line:? \d| @ \d/;
const LONE_PATH = new RegExp(raw`^\s*(?:(?:FILE|File): )?(${PATH}):?$`);

/** The first position in a line. */
export function findPosition(text: string): PrintedPosition | undefined {
  if (!HINT_OF_POSITION.test(text)) return undefined;
  const match = POSITION.exec(text);
  if (!match?.groups) return aroundMessage(text);
  const { quoted, inQuotes, path, pathLast, opener = "", line, lineFirst, column } = match.groups;
  const end = match.index + match[0].length;
  const closer = /[([<]/.test(opener) ? /^(?:(?:, ?|-+)\d+)*[)\]>]/.exec(text.slice(end))?.[0] : "";
  return {
    path: quoted ?? inQuotes ?? path ?? pathLast ?? "",
    line: Number(line ?? lineFirst),
    column: Number(column) || undefined,
    start: match.index,
    end: end + (closer?.length ?? 0),
  };
}

function aroundMessage(text: string): PrintedPosition | undefined {
  const after = LINE_AFTER.exec(text);
  const match = after && PATH_BEFORE.exec(text.slice(0, after.index));
  if (!match) return undefined;
  const [path = "", line, column] = [match[1], after[1], after[2]];
  const start = match.index;
  return {
    path,
    line: Number(line),
    column: Number(column) || undefined,
    start,
    end: start + path.length,
  };
}

/** Linters often name a file once, and start each finding under it with `line:column`. */
export const headingPath = (text: string): string | undefined => LONE_PATH.exec(text)?.[1];
export const UNDER_HEADING = /^\s+(\d{1,7})(?::(\d{1,5}):?| \|(?= (?:ERROR|WARNING) ))\s+(?=\S)/;

/** Dependencies, runtimes and system files, where no repair is made. */
export const FOREIGN_PATH =
  /(?:^|[\\/])(?:node_modules|(?:site|dist)-packages|gems|\.cargo|pkg[\\/]mod)[\\/]|^(?:node:|<|\/usr\/(?!src\/app)|\/rustc\/)|[\\/]lib[\\/]python\d/;
