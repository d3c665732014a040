// biome-ignore-all lint/suspicious/noControlCharactersInRegex: they are what this file removes

const HAS_CONTROL = /[\x07\x08\x1b]|\r(?!\n)/;
const LINK =
  /\x1b\]8;[^;\x07\x1b\n]*;([^\x07\x1b\n]+)(?:\x07|\x1b\\)([^\x07\x1b\n]*)(?=\x1b\]8;;)/g;
/** ECMA-48: a control sequence, a string such as a window's title, a short escape, or the bell. */
const SEQUENCE =
  /\x1b(?:\[[0-?]*[ -/]*[@-~]|[\]PX^_][^\x07\x1b\n]*(?:\x07|\x1b\\)|[ -/]+[0-~]|[78=>DEMc])|\x07/g;
const TO_LINE_START = /\x1b\[[01]?G/g;
const CURSOR_FORWARD = /\x1b\[\d*C/g;
const PROGRESS =
  /\d ?%|(?<![\d/])\d+ ?\/ ?\d+(?![\d/])|B\/s|\bETA\b|[⠁-⣿█▏-▓]|[=#]{3}|^[-\\|/](?: |$)/;
const TROUBLE = /error|fail|warn|fatal/i;

/**
 * Removes colours, other terminal control sequences, and progress that a later state overwrote.
 * Text that has none of these is returned as it is, CRLF included.
 */
export function tidyOutput(text: string): string {
  if (!HAS_CONTROL.test(text)) return text;
  const lines = text
    .replace(LINK, (_, url: string, label: string) =>
      url.endsWith(label) ? label : `${label} (${url})`,
    )
    .replace(TO_LINE_START, "\r")
    .replace(CURSOR_FORWARD, " ")
    .replace(SEQUENCE, "")
    .split("\n");
  return lines.map((line) => dropOverwritten(applyBackspaces(line), lines.length > 1)).join("\n");
}

function applyBackspaces(line: string): string {
  if (!line.includes("\b")) return line;
  const kept: string[] = [];
  for (const character of line) {
    if (character === "\b") kept.pop();
    else kept.push(character);
  }
  return kept.join("");
}

/** Only progress goes: a carriage return may also end a line of data, or of an error message. */
function dropOverwritten(line: string, hasLineFeeds: boolean): string {
  if (!line.includes("\r")) return line;
  const states = line.split("\r").filter((state) => state.trim());
  const wording = (state = "") => state.replace(/[\d\s.]+/g, "");
  const kept = states.filter((state, at) => {
    if (at === states.length - 1) return true;
    const isCounter = hasLineFeeds && wording(state) === wording(states[at + 1]);
    return TROUBLE.test(state) || !(isCounter || PROGRESS.test(state));
  });
  return kept.join("\r") + (line.endsWith("\r") ? "\r" : "");
}

/** The lines of a command's output, however it ended them. */
export const outputLines = (output: string): string[] =>
  tidyOutput(output.replace(/^\uFEFF/, "")).split(/\r\n|[\r\n]/);
