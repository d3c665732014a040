import { bytes, clip, head } from "../base/text.ts";

export const ANSWER_BYTES = 2000;
const HEADING_BYTES = 300;
const FOOTER_BYTES = 400;

/** An answer before it is cut into pages. */
export interface Draft {
  /** On every page. */
  readonly heading: string;
  readonly lines: readonly string[];
  /** How to get more. On every page. */
  readonly hint?: string;
}

/** One page of a draft. `request` is what to ask again, with `#2`, for the next. */
export function page({ heading, lines, hint = "" }: Draft, request: string, number = 1): string {
  const top = clip(heading, HEADING_BYTES);
  const bottom = clip(hint, FOOTER_BYTES);
  const frame = (body: string[], more = "") =>
    [top, ...body, more, bottom].filter(Boolean).join("\n");
  const whole = frame([...lines]);
  if (number === 1 && bytes(whole) <= ANSWER_BYTES) return whole;

  const more = (at: number, of: number) =>
    `Page ${at} of ${of}.${at < of ? ` Next: assist ${request}#${at + 1}` : ""}`;
  const pages = fill(lines, ANSWER_BYTES - bytes(frame([], more(99_998, 99_999))) - 1);
  const at = Math.min(Math.max(number, 1), pages.length);
  return frame(pages[at - 1] ?? [], more(at, pages.length));
}

/** As many items as fit, and a count of the rest. */
export function list(items: readonly string[], limit: number): string {
  let used = 0;
  const over = items.findIndex((item) => {
    used += bytes(item) + 2;
    return used > limit;
  });
  if (over < 0) return items.join(", ");
  return [...items.slice(0, over), `${items.length - over} more`].join(", ");
}

/** A short line stays whole. A long one fills the page and goes on, broken at a blank. */
function fill(lines: readonly string[], room: number): string[][] {
  const pages: string[][] = [[]];
  let left = room;
  for (let line of lines.filter(Boolean)) {
    for (let size = bytes(line); size >= left; ) {
      if (size > room / 2 && left > room / 8) {
        const start = head(line, left - 1);
        const piece = start.slice(0, start.lastIndexOf(" ") + 1) || start;
        pages.at(-1)?.push(piece.trimEnd());
        line = line.slice(piece.length);
        size -= bytes(piece);
      }
      pages.push([]);
      left = room;
    }
    pages.at(-1)?.push(line);
    left -= bytes(line) + 1;
  }
  return pages;
}
