import type { Notice } from "@cleardesk/core";

/** A notice on its way from the server to a terminal, which is another process or thread. */
export interface SessionNotice extends Notice {
  readonly sessionID: string;
}

export const TITLE = "Cleardesk";

const LEVELS: readonly Notice["level"][] = ["status", "info", "warning", "error"];
const TOAST_CHARACTERS = 240;
const COMMAND_PREFIX = "cleardesk.notice ";

/**
 * Whether a notice cannot be read before a toast goes. A dialog takes the keyboard, so a warning,
 * which can come while the user types, never gets one.
 */
export const needsDialog = ({ level, text }: Notice): boolean =>
  level !== "warning" && (text.length > TOAST_CHARACTERS || text.includes("\n"));

export const headline = (text: string): string =>
  text.slice(0, TOAST_CHARACTERS).split("\n", 1)[0] ?? "";

/** Milliseconds in which to notice a toast and read it. */
export const toastTime = (text: string): number => Math.min(4000 + 50 * text.length, 30_000);

export function readNotice(data: unknown): SessionNotice | undefined {
  const { sessionID, level, text } = Object(data);
  const isNotice =
    typeof sessionID === "string" && typeof text === "string" && LEVELS.includes(level);
  return isNotice ? { sessionID, level, text } : undefined;
}

/**
 * OpenCode 1.19.5 has no events for plugins. It does pass any command's name to the terminal, which
 * ignores those it does not know, so a notice travels as one.
 */
export const encodeNotice = (notice: SessionNotice): string =>
  COMMAND_PREFIX + JSON.stringify(notice);

export const decodeNotice = (command: string): SessionNotice | undefined =>
  command.startsWith(COMMAND_PREFIX)
    ? readNotice(JSON.parse(command.slice(COMMAND_PREFIX.length)))
    : undefined;
