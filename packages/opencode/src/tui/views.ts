import type { Notice } from "@cleardesk/core";
import { jsx } from "@opentui/solid/jsx-runtime";
import { TITLE } from "../shared/notice.ts";

/** The host's colours, as its theme gives them. */
export type Palette = Record<Notice["level"] | "text", unknown>;

/** Leaves room for the host's own hints on a terminal of 80 columns. */
const STATUS_COLUMNS = 44;

export const statusView = (line: () => string | undefined, palette: () => Palette) =>
  jsx("text", {
    maxWidth: STATUS_COLUMNS,
    flexShrink: 0,
    wrapMode: "none",
    truncate: true,
    get fg() {
      return palette().status;
    },
    get content() {
      return line() ?? "";
    },
  });

/** The hosts' own alerts do not scroll, so they cut off a check's findings. */
export function noticeView({ level, text }: Notice, palette: Palette, terminalRows: number) {
  const heading = jsx("box", {
    flexDirection: "row",
    justifyContent: "space-between",
    children: [
      jsx("text", { content: TITLE, fg: palette[level] }),
      jsx("text", { content: "↑↓ scroll  esc close", fg: palette.status }),
    ],
  });
  const body = jsx("scrollbox", {
    focused: true,
    maxHeight: Math.floor(terminalRows * 0.55),
    contentOptions: { minHeight: 0 },
    children: jsx("text", { content: text, fg: palette.text }),
  });
  return jsx("box", { paddingX: 2, paddingBottom: 1, gap: 1, children: [heading, body] });
}
