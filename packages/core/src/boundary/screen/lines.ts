import { stripVTControlCharacters } from "node:util";
import type { Exclusion } from "../exclusion.ts";

/** A line of output, or of a JSON string in it. The screen's passes fill in the last fields. */
export interface Line {
  /** Where it stands in the screened text, without its ending. */
  start: number;
  readonly end: number;
  /** As a reader sees it: without colour or escapes. */
  readonly text: string;
  /** Lines of one JSON string have a number of their own; plain lines have 0. */
  readonly string: number;
  /** The exclusion for whose sake it is withheld. */
  closed: Exclusion | undefined;
  /** A diagnostic or frame, which stays although it names an excluded file. */
  kept: boolean;
}

const JSON_START = /^\s*(?:[[{]\s*["[{]|")/;
const ESCAPE = /\\(?:u([\da-f]{4})|(.))/gi;
const ESCAPED: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", b: " ", f: " " };

/** No pattern looks further into a line than this for a path or gutter. */
export const HEAD = 600;

/** `isSource` tells a line of an excluded JSON file, which must stay whole, from JSON around text. */
export function readLines(text: string, isSource: (text: string) => boolean): Line[] {
  const lines: Line[] = [];
  let strings = 0;
  const add = (start: number, end: number, raw: string, string: number) => {
    const plain = raw.includes("\x1b") ? stripVTControlCharacters(raw) : raw;
    const clean = plain.replaceAll("\uFEFF", "").trimEnd();
    lines.push({ start, end, text: clean, string, closed: undefined, kept: false });
  };
  /** Adds the lines of the string that opens at `from`, and returns where it ends. */
  const addString = (from: number, limit: number): number => {
    const string = ++strings;
    let start = from;
    let at = from;
    const addPiece = (end: number) => add(start, end, unescaped(text.slice(start, end)), string);
    for (; at < limit && text[at] !== '"'; at++) {
      if (text[at] !== "\\") continue;
      if (text[++at] !== "n") continue;
      addPiece(at - 1);
      start = at + 1;
    }
    addPiece(Math.min(at, limit));
    return at;
  };
  for (let start = 0; start < text.length; ) {
    const newline = text.indexOf("\n", start);
    const next = newline < 0 ? text.length : newline;
    const end = next > start && text[next - 1] === "\r" ? next - 1 : next;
    const raw = text.slice(start, end);
    if (holdsText(raw) && !isSource(raw)) {
      for (let at = raw.indexOf('"'); at >= 0; at = raw.indexOf('"', at + 1))
        at = addString(start + at + 1, end) - start;
    } else add(start, end, raw, 0);
    start = next + 1;
  }
  return lines;
}

function holdsText(line: string): boolean {
  if (!line.includes('"')) return false;
  return JSON_START.test(line.slice(0, HEAD)) || (line.includes("\\n") && line.includes('{"'));
}

const unescaped = (text: string): string =>
  text.replace(ESCAPE, (_, code: string | undefined, letter: string) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPED[letter] ?? letter),
  );
