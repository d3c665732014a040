import { stripVTControlCharacters } from "node:util";
import type { Exclusion } from "../markers/exclusion.ts";

/** A line of output, or of a JSON string in it. The screen's passes fill in the last fields. */
export interface Line {
  /** Where it stands in the screened text, without its ending. */
  start: number;
  readonly end: number;
  /** As a reader sees it: without colour or escapes. */
  readonly text: string;
  /** Lines of one JSON string have a number of their own; plain lines have 0. */
  readonly string: number;
  /** Whether it begins as a line of JSON does. */
  readonly isJson: boolean;
  /** Whether it is the whole of a string that stands by itself, as in a file of settings. */
  readonly isSetting: boolean;
  /** The exclusion for whose sake it is withheld. */
  withheldFor: Exclusion | undefined;
  /** A diagnostic or frame, which stays although it names an excluded file. */
  kept: boolean;
}

/** No pattern looks further into a line than this for a path or gutter. */
export const HEAD = 600;

const JSON_START = /^\s{0,200}(?:[[{]\s{0,9}["[{]|")/;
const ESCAPE = /\\(?:u([\da-f]{4})|(.))/gi;
const ESCAPED: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", b: " ", f: " " };
/** A byte order mark, and the zeros of UTF-16 that was printed as it is. */
const INVISIBLE = /[\0\uFEFF]/g;
const SHORTEST_STRING = 4;

function lineOf(raw: string, start: number, end: number, string = 0, isSetting = false): Line {
  const plain = raw.includes("\x1b") ? stripVTControlCharacters(raw) : raw;
  const text = plain.replace(INVISIBLE, "").trimEnd();
  const isJson = JSON_START.test(text);
  return { start, end, text, string, isJson, isSetting, withheldFor: undefined, kept: false };
}

export function linesIn(text: string): Line[] {
  const lines: Line[] = [];
  for (let start = 0; start < text.length; ) {
    const newline = text.indexOf("\n", start);
    const next = newline < 0 ? text.length : newline;
    const end = next > start && text[next - 1] === "\r" ? next - 1 : next;
    lines.push(lineOf(text.slice(start, end), start, end));
    start = next + 1;
  }
  return lines;
}

/** Python and Node print strings with escapes too, between single quotes. */
export const hasStrings = ({ isJson, text }: Line): boolean => isJson || text.includes("\\n");

/** The lines of the strings on these lines of the text. The JSON may be partial or cut short. */
export function readStrings(text: string, outer: readonly Line[]): Line[] {
  const lines: Line[] = [];
  for (const { start: offset, end: limit, text: clean } of outer) {
    const raw = text.slice(offset, limit);
    const standsAlone = clean.trimStart().startsWith('"');
    for (let at = 0; at < raw.length; at++) {
      const quote = raw[at];
      if (quote !== '"' && quote !== "'") continue;
      const opening = ++at;
      let start = opening;
      const add = (end: number, isSetting: boolean) => {
        const piece = unescaped(raw.slice(start, end));
        lines.push(lineOf(piece, offset + start, offset + end, offset + opening, isSetting));
      };
      for (; at < raw.length && raw[at] !== quote; at++) {
        if (raw[at] !== "\\" || raw[++at] !== "n") continue;
        add(at - 1, false);
        start = at + 1;
      }
      const isKey = raw[at + 1] === ":" && start === opening;
      if (!isKey && at - opening >= SHORTEST_STRING)
        add(Math.min(at, raw.length), standsAlone && start === opening);
    }
  }
  return lines;
}

const unescaped = (text: string): string =>
  text.replace(ESCAPE, (_, code: string | undefined, letter: string) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPED[letter] ?? letter),
  );
