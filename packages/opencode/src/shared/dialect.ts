import { basename, join } from "node:path";
import {
  type Attachment,
  type Dialect,
  findPassages,
  type Passage,
  type ToolShape,
} from "@cleardesk/core";

/* What OpenCode V2 and 1.x word alike. */

export const COMMON_TOOLS: Record<string, ToolShape> = {
  grep: { kind: "search", path: "path", needs: ["grep"] },
  glob: { kind: "search", path: "path" },
  skill: { kind: "skill" },
  question: { kind: "question" },
  todowrite: { kind: "todo" },
  webfetch: { kind: "web" },
  websearch: { kind: "web", needs: ["websearch"] },
  execute: { kind: "script" },
};

export const COMMON: Pick<Dialect, "fileTools" | "gutter" | "spill" | "reminder"> = {
  reminder: /^<system-reminder>\n/,
  fileTools: "read (it lists directories too), grep, glob and the edit tools",
  gutter: /^(\d+): ?/,
  spill: /[Ff]ull output saved to:? (.+?)\]?$/m,
};

/** Files under their headings. Nothing marks a file's end but the next heading, or `end`. */
export function instructionPassages(
  text: string,
  {
    start = 0,
    end = text.length,
    exact = true,
  }: { start?: number; end?: number; exact?: boolean } = {},
): Passage[] {
  const headings = [
    ...text.slice(start, end).matchAll(/^Instructions from: ((?:\/|[A-Za-z]:[\\/]|https?:).*)\n/gm),
  ];
  return headings.flatMap(({ 0: heading, 1: path, index }, at): Passage[] => {
    const body = start + index + heading.length;
    const next = headings[at + 1]?.index;
    const stop = next === undefined ? end : start + next - (exact ? 2 : 1);
    const file = path?.startsWith("http") ? undefined : path;
    return [
      { start: start + index, end: body, origin: "listing", path: file },
      {
        start: body,
        end: Math.max(body, stop),
        origin: "instructions",
        path: file,
        copies: exact ? "file" : undefined,
      },
    ];
  });
}

const SKILL =
  /^(?<head><skill_content name="(?<name>.*)">\n# Skill: .*\n\n)?(?<body>[\s\S]*)(?<foot>\n\nBase directory for this skill: (?<directory>.+))\nRelative paths in this skill/;

/** A loaded skill. Without the wrapper, it is 1.x's form for a skill run as a command. */
export function skillPassages(text: string): Passage[] {
  if (!text.includes("\nBase directory for this skill: ")) return [];
  const { head = "", name, body = "", foot = "", directory } = SKILL.exec(text)?.groups ?? {};
  if (!directory) return [];
  const path = join(directory, "SKILL.md");
  const end = head.length + body.length;
  // A command has its arguments filled in, and a skill in V2 need not be its folder's SKILL.md.
  const copies = basename(directory) === name ? "body" : undefined;
  const files = findPassages(text, /^<file>(?<path>.+)<\/file>\n/dgm, { origin: "listing" });
  return [
    { start: 0, end: head.length, origin: "listing", path },
    { start: head.length, end, origin: "instructions", path, copies },
    { start: end, end: end + foot.length, origin: "listing", path },
    ...files.filter(({ start }) => start > end),
  ];
}

export const listedReferences = (text: string): Passage[] =>
  findPassages(
    text,
    /^ {2}<reference>\n {4}<name>.*\n {4}<path>(?<path>.*)<\/path>\n(?:[\s\S]*?^ {2}<\/reference>\n?|(?<unclosed>[\s\S]+))/dgm,
    { origin: "listing" },
  );

export const inOrder = (passages: Passage[]): Passage[] =>
  passages.sort((a, b) => a.start - b.start);

export function fromDataUrl(url: string, mime: string): Attachment {
  return { mime, data: url.slice(url.indexOf(",") + 1) };
}

export const toDataUrl = ({ mime, data }: Attachment): string => `data:${mime};base64,${data}`;
