import { ALARMING } from "../../base/logs/lines.ts";
import { outputLines } from "../../base/logs/tidy-output.ts";
import { clip } from "../../base/text/bytes.ts";
import { oneLine } from "../../base/text/fence.ts";
import { hasFailed, purposeOf } from "../../history/commands.ts";
import type { Entry } from "../../history/ledger.ts";

const LIST_BYTES = 240;
const DECLARATION =
  /\b(?:function\*?|class|interface|type|enum|struct|trait|def|fn|fun|func(?: \([^()\n]{1,80}\))?|export const) ([A-Za-z_$][\w$]{2,60})(?= ?[(<{=:[]| extends| implements| struct| interface)/g;
const FILE_AT_LINE_START = /^(?:\.\/)?([\w@./\\-]{1,200}\.[a-z]{1,5})(?::|-\d|$)/gm;

const found = (text: string, pattern: RegExp): string[] => [
  ...new Set(Array.from(text.matchAll(pattern), ([, name]) => name ?? "")),
];

/** A few words taken from a call's text, by which the model can tell whether to recall it. */
export function gistOf(result: Entry, text: string): string {
  const purpose = purposeOf(result);
  if (purpose === "search") return listOf("in", found(text, FILE_AT_LINE_START));
  if (purpose === "file text" && !result.failed) return listOf("defines", found(text, DECLARATION));
  const lines = outputLines(text).filter((line) => line.trim());
  const alarm = hasFailed(result) ? lines.find((line) => ALARMING.test(line)) : undefined;
  // A command's verdict comes last, and that of our own report first.
  const line = alarm ?? lines.at(purpose === "check" && result.action?.kind !== "own" ? -1 : 0);
  return line ? JSON.stringify(clip(oneLine(line), 120)) : "";
}

function listOf(word: string, names: readonly string[]): string {
  let length = 0;
  const shown = names.filter((name) => {
    length += name.length + 1;
    return length <= LIST_BYTES;
  });
  return shown.length === 0 ? "" : `${word} ${shown.join(" ")}${length > LIST_BYTES ? " …" : ""}`;
}
