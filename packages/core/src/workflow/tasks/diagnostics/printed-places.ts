// What a report needs of the project to show output that no matcher has read.
import { describeLines, HEAD, type LogLine, UNDERLINE } from "../../../base/logs/lines.ts";
import {
  findPosition,
  headingPath,
  type PrintedPosition,
  UNDER_HEADING,
} from "../../../base/logs/positions.ts";
import { formatPlace } from "./diagnostic.ts";
import type { Locate } from "./locate.ts";

/** How far below quoted source its position may stand. */
const FARTHEST_FRAME = 12;
/** In one line. */
const MOST_PLACES = 3;
/** Some runners print a place as two fields, each on a line of its own. */
const FILE_FIELD = /^[\s#]{0,40}[\w-]{0,20}file(?:name)?: [^\s:]{1,300}\s?$/i;
const LINE_FIELD = /^[\s#]{0,40}[\w-]{0,20}line(?:number)?: (\d{1,7})\s?$/i;

/** Rewrites each position in a file of the project as `path:line:column`, from the root. */
export function placesFromRoot(texts: readonly string[], locate: Locate): string[] {
  const rewritten = texts.map((text, at) => {
    const line = FILE_FIELD.test(text) && LINE_FIELD.exec(texts[at + 1] ?? "")?.[1];
    return line ? `${text.trimEnd()}:${line}` : text;
  });
  const lines = describeLines(rewritten);
  for (const { text, number, position, heading } of lines) {
    const title = lines[heading ?? -1];
    const printed = title ? underHeading(text, title) : position;
    if (!printed) continue;
    rewritten[number] = withPlaces(text, printed, locate, MOST_PLACES);
    if (title && placeOf(printed, locate)) rewritten[title.number] = "";
  }
  return rewritten;
}

function placeOf({ path, line, column }: PrintedPosition, locate: Locate): string | undefined {
  const location = locate(path);
  if (location.own && location.exists) return formatPlace({ path: location.path, line, column });
}

/** Rewrites a line's first position and those after it, as in "called in A and defined in B". */
function withPlaces(text: string, first: PrintedPosition, locate: Locate, most: number): string {
  const position = withWholeRoot(first, text, locate.root);
  const place = placeOf(position, locate) ?? text.slice(position.start, position.end);
  const rest = text.slice(position.end);
  const next = most > 1 ? findPosition(rest.slice(0, HEAD)) : undefined;
  const tail = next ? withPlaces(rest, next, locate, most - 1) : rest;
  return text.slice(0, position.start) + place + tail;
}

function underHeading(text: string, heading: LogLine | undefined): PrintedPosition {
  const [match = "", line, column] = UNDER_HEADING.exec(text) ?? [];
  const path = headingPath(heading?.head ?? "") ?? "";
  return {
    path,
    line: Number(line),
    column: Number(column) || undefined,
    start: 0,
    end: match.length - 1,
  };
}

/** A path is taken to start after a blank, but the project's root may have one in it. */
function withWholeRoot(position: PrintedPosition, text: string, root: string): PrintedPosition {
  const start = text.lastIndexOf(root, position.start);
  if (start < 0 || start + root.length <= position.start) return position;
  return { ...position, start, path: text.slice(start, position.start) + position.path };
}

/** The numbers of the lines that quote source next to a position in an excluded file. */
export function quotesOfExcluded(texts: readonly string[], locate: Locate): number[] {
  const lines = describeLines(texts);
  const isExcluded = (line: LogLine | undefined) =>
    line?.position !== undefined &&
    locate(withWholeRoot(line.position, line.text, locate.root).path).excluded;
  const quotes: LogLine[] = [];
  let above: LogLine | undefined;
  /** Source with no position directly above it, which then belongs to the next one below. */
  let waiting: LogLine[] = [];
  for (const line of lines) {
    if (line.role === "source") {
      if (UNDERLINE.test(line.head)) continue;
      if (isExcluded(above)) quotes.push(line);
      else if (!above) waiting.push(line);
    } else if (line.position) {
      const isNear = line.index - (waiting.at(-1)?.index ?? 0) <= FARTHEST_FRAME;
      if (isNear && isExcluded(line)) for (const quote of waiting) quotes.push(quote);
      // Libraries' frames may come first.
      if (line.isOwn || !isNear) waiting = [];
      above = line;
    } else if (line.role !== "plain" && line.role !== "remark" && !isExcluded(above))
      above = undefined;
    else if (line.role === "success" || line.role === "failure") above = undefined;
  }
  return quotes.map(({ number }) => number);
}
