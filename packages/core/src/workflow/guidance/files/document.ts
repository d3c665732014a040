import { statSync } from "node:fs";
import { FAILSAFE_SCHEMA, loadAll, YAMLException } from "js-yaml";
import { readText } from "../../../base/files/read-text.ts";
import { EncodingError } from "../../../base/text/decode.ts";
import { findFrontMatter, isWrapped } from "../../../base/text/front-matter.ts";
import { messageOf } from "../../../base/user-error.ts";
import type { Problem } from "./guide.ts";
import type { ProjectFile } from "./walk.ts";

const LARGEST_FILE = 1024 * 1024;
const LARGEST_FRONT_MATTER = 64 * 1024;

/** Thrown where a file cannot be loaded at all. It never leaves the handling of that file. */
export class Refusal extends Error {
  readonly problem: Omit<Problem, "file">;

  constructor(rule: Problem["rule"], line: number, cause: string, fix: string) {
    super(cause);
    this.problem = { rule, line, cause: `${cause} The file is not loaded.`, fix };
  }
}

export function problemOf(error: unknown, file: string): Problem {
  if (error instanceof Refusal) return { ...error.problem, file };
  if (error instanceof EncodingError) {
    const cause = `It ${error.finding}.`;
    return { rule: "encoding", file, line: error.line, cause, fix: "Save it as UTF-8." };
  }
  const cause = `It cannot be read (${messageOf(error)}).`;
  return { rule: "unreadable", file, line: 1, cause, fix: "Mend or remove it." };
}

export type Report = (rule: Problem["rule"], line: number, cause: string, fix: string) => void;

/** The file's text with LF line endings. */
export function readDocument({ path }: ProjectFile): string {
  if (statSync(path).size > LARGEST_FILE)
    throw new Refusal("unreadable", 1, "It is larger than 1 MiB.", "Split it.");
  return readText(path).replace(/\r\n?/g, "\n");
}

export const lineAt = (text: string, offset: number) => text.slice(0, offset).split("\n").length;

export interface Document {
  /** Every scalar is a string, so that `name: 2024` and `version: 1.10` stay as written. */
  readonly fields: Readonly<Record<string, unknown>>;
  readonly body: string;
  /** The one-based line of a key, else 1. */
  lineOf(key: string): number;
}

export function splitDocument(text: string, report: Report): Document {
  if (isWrapped(text)) {
    const cause = "The whole file is inside a code fence, where other tools see no front matter.";
    report("loose-front-matter", 1, cause, "Remove the first and last lines.");
  }
  const { yaml, body, line } = findFrontMatter(text);
  if (line === undefined) return { fields: {}, body: tidy(body), lineOf: () => 1 };
  if (yaml === undefined || yaml.length > LARGEST_FRONT_MATTER) {
    const cause = "The front matter is not closed within 64 KiB.";
    throw new Refusal("front-matter", line, cause, "End it with a line of ---.");
  }
  const first = line + 1;
  // Text from a web page has no-break spaces, which YAML does not take for blanks.
  const lines = yaml.replaceAll("\u00A0", " ").split("\n");
  return {
    fields: parseFields(lines, first, report),
    body: tidy(body),
    lineOf(key) {
      const at = lines.findIndex((line) => line.startsWith(`${key}:`));
      return at < 0 ? 1 : first + at;
    },
  };
}

function tidy(body: string): string {
  const text = body.trimEnd();
  return text.slice(text.lastIndexOf("\n", text.search(/\S/)) + 1);
}

function parseFields(lines: string[], first: number, report: Report): Document["fields"] {
  let value = parseYaml(lines.join("\n"));
  if (value instanceof YAMLException) {
    const quoted = lines.map((_, at) => quoteIfBroken(lines.slice(at, at + 2), first + at, report));
    value = parseYaml(indentClosers(quoted).join("\n"));
  }
  if (value instanceof YAMLException) {
    const cause = `The front matter is not valid YAML: ${value.reason}.`;
    throw new Refusal("front-matter", first + (value.mark?.line ?? 0), cause, "Mend that line.");
  }
  if (typeof value === "object" && !Array.isArray(value)) return { ...value };
  const fix = "Write one `key: value` a line, with a blank after the colon.";
  throw new Refusal("front-matter", first, "The front matter holds no keys.", fix);
}

/** Most parsers take a list's closing bracket in its key's column. Strict YAML wants it deeper. */
function indentClosers(lines: readonly string[]): string[] {
  return lines.map((line) => (/^ *[\]}]+,?\s*$/.test(line) ? ` ${line}` : line));
}

function parseYaml(source: string): unknown {
  try {
    return loadAll(source, { schema: FAILSAFE_SCHEMA })[0] || {};
  } catch (error) {
    if (error instanceof YAMLException) return error;
    throw error;
  }
}

/** A top-level value, or a list's item that starts as only a glob does. `tools` is never guessed at. */
const PLAIN_VALUE = /^(?<lead>(?!tools:)(?<key>[\w-]+):|\s*-(?=\s+[*{]))[ \t](?<written>.*)/;

/** A one-line value of that kind has only one reading, even if YAML rejects it. */
function quoteIfBroken([line = "", next = ""]: string[], number: number, report: Report): string {
  const { lead, key, written } = PLAIN_VALUE.exec(line)?.groups ?? {};
  const continues = key !== undefined && /^(?:[ \t]+\S|[\]}])/.test(next);
  if (!written || continues || !(parseYaml(line) instanceof YAMLException)) return line;
  const value = written.trim();
  const cause = `${key ? `"${key}"` : "This item"} is not valid YAML. Cleardesk reads it as plain text; other tools may not.`;
  report("loose-front-matter", number, cause, "Put the whole value in one pair of double quotes.");
  const text = /^(?:apply[-_]?to|paths)$/i.test(key ?? "")
    ? value.replace(/^\[(.*)\]$/, "$1").replace(/["']/g, "")
    : value.replace(/^(["'])(.*)\1$/, "$2").replaceAll("\\'", "'");
  return `${lead} ${JSON.stringify(text)}`;
}
