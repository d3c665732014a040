import type { Text } from "@cleardesk/core";

/* The host sends its own notes in the user's role. Only their wording tells them from typed text. */

const REMINDER = "<system-reminder>";
const REMINDER_END = "</system-reminder>";

/** Notes that hold for the whole conversation, as a system prompt does. */
const STANDING =
  /^<system-reminder>\n(?:Codebase and user instructions|As you answer the user's questions|Attribution for git|# Environment\n|# MCP Server Instructions|You are powered by|Today's date is|Available agent types|The following (?:skills are available|deferred tools))/;
const STEERING = /^(?:<system-reminder>\n)?The user sent a new message while you were working/;
const SUMMARY = /^(?:\[Cleardesk receipt \w+\]|This session is being continued from a previous)/;
const NOTE =
  /^(?:<(?:system-reminder|local-command-\w+|bash-std\w+|task-notification|teammate-message)\b|<command-name>|Base directory for this skill: |Stop hook feedback:|\[Request interrupted by user)/;

export function kindOf(text: string): Text["kind"] {
  if (SUMMARY.test(text)) return "summary";
  if (!NOTE.test(text) || STEERING.test(text)) return "user";
  return STANDING.test(text) ? "system" : "injected";
}

/** The host ends a text with a line break once another follows it. That must not make it new text. */
export function withoutGlue(text: string): string {
  let end = text.length;
  while (text[end - 1] === "\n") end--;
  return text.slice(0, end);
}

/** An attached file is sent as a call that was never made, and then its result. */
export function attachedPath(text: string): string | undefined {
  const call = /^<system-reminder>\nCalled the (?:Read|Bash) tool with the following input: (.*)/;
  try {
    const { file_path, description } = JSON.parse(call.exec(text)?.[1] ?? "{}");
    return file_path ?? /^Lists files in (.*)/s.exec(description)?.[1];
  } catch {
    return undefined;
  }
}

export const isAttached = (text: string): boolean =>
  text.startsWith(`${REMINDER}\nResult of calling the `);

export const isTyped = (text: string): boolean => /^<(?:bash-input|command-\w+)>/.test(text);

export const userCommandIn = (text: string): string | undefined =>
  /^<bash-input>(.*?)<\/bash-input>/s.exec(text)?.[1];

/** The host's stand-in for a reply that never came. */
export const NO_REPLY = "No response requested.";

/** Whether a reply was stopped, or never came. */
export const isCutShort = (reply = "", next = ""): boolean =>
  reply === NO_REPLY || next.startsWith("[Request interrupted by user]");

/** It comes with every result, and the next one makes it untrue. */
export const isTokenCount = (text: string): boolean =>
  /^(?:<system-reminder>\n)?<total_tokens>[^<]*<\/total_tokens>(?:\n<\/system-reminder>)?$/.test(
    text,
  );

export const isCommandCaveat = (text = ""): boolean => text.startsWith("<local-command-caveat>");

/** The name in the host's record of a command that made no request. */
export const localCommandIn = (text = ""): string | undefined =>
  /^<command-name>\/(.*?)<\/command-name>/.exec(text)?.[1];

/** The name in the host's note that it knows no such command. */
export const unknownCommandIn = (text = ""): string | undefined =>
  /^<system-reminder>\nThe user's message starts with the slash command \/(\S+), but no/.exec(
    text,
  )?.[1];

/** For some models the host appends its notes to a tool's output. Gives the output, then each note. */
export function splitReminders(text: string): string[] {
  const notes: string[] = [];
  let rest = text;
  while (rest.slice(-40).trimEnd().endsWith(REMINDER_END)) {
    const start = rest.lastIndexOf(`\n\n${REMINDER}\n`);
    if (start <= 0) break;
    notes.unshift(rest.slice(start + 2));
    rest = rest.slice(0, start);
  }
  return [rest, ...notes];
}

/* The host escapes the output of the user's shell and of a background task, and the screen would not know its lines. */

const ESCAPED = /(?<=<(bash-stdout|bash-stderr|event|result)>)[^<]*(?=<\/\1>)/g;
const UNESCAPED = /(?<=<(bash-stdout|bash-stderr|event|result)>).*?(?=<\/\1>)/gs;

export const escapeXml = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

export const unescapeXml = (text: string): string =>
  text.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");

/** A note with its outputs as they were printed, and the way back for an edit of that text. */
export function decoded(note: string): [text: string, encode: (text: string) => string] {
  const isEscaped = note.includes("&") && /<bash-stdout>|<task-notification>/.test(note);
  if (!isEscaped) return [note, (text) => text];
  return [note.replace(ESCAPED, unescapeXml), (text) => text.replace(UNESCAPED, escapeXml)];
}
