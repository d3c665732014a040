import { type Dialect, findPassages, listedSkills, type Passage } from "@cleardesk/core";

const INSTRUCTIONS =
  /^(<project_instructions path="(.*)">\n)(?:([\s\S]*?)\n<\/project_instructions>(?=\n\n<project_instructions path=|\n<\/project_context>)|(?<unclosed>[\s\S]+))/gm;
const SKILL =
  /^(<skill name=".{0,500}?" location="(.{0,4096})">\nReferences are relative to .*\n\n)([\s\S]*)\n<\/skill>/g;

/** The pattern captures a wrapper, the path within it, and then the file's text. */
function wrapped(text: string, pattern: RegExp, copies: Passage["copies"]): Passage[] {
  return [...text.matchAll(pattern)]
    .filter(({ groups }) => !groups?.unclosed)
    .flatMap(({ index, 1: head = "", 2: path, 3: body = "" }): Passage[] => [
      { start: index, end: index + head.length, origin: "listing", path },
      {
        start: index + head.length,
        end: index + head.length + body.length,
        origin: "instructions",
        path,
        copies,
      },
    ]);
}

/**
 * `pi @file` puts files before the prompt, and 1.11.0 does not escape them. So each runs to the
 * next opening tag, the last to the last closing tag, and all are screened as well.
 */
export function attachedFiles(text: string): Passage[] {
  const end = text.lastIndexOf("</file>") + "</file>".length;
  const openings = text.includes("</file>")
    ? [...text.slice(0, end).matchAll(/(?:^|(?<=<\/file>\n))<file name="(.{1,4096}?)">/gm)]
    : [];
  return openings.map(({ index, 1: path }, at) => ({
    start: index,
    end: openings[at + 1]?.index ?? end,
    origin: "unknown",
    path,
  }));
}

function systemPassages(text: string): Passage[] {
  return [
    // `--append-system-prompt FILE` arrives without its path.
    ...findPassages(
      text,
      /^<addendum>\n(?:(?<text>[\s\S]*?)\n<\/addendum>|(?<unclosed>[\s\S]+))/dgm,
      { origin: "unknown" },
    ),
    ...wrapped(text, INSTRUCTIONS, "file"),
    ...listedSkills(text),
  ].sort((a, b) => a.start - b.start);
}

export const dialect: Dialect = {
  tools: {
    read: { kind: "read", path: "path" },
    ls: { kind: "list", path: "path" },
    grep: { kind: "search", path: "path", needs: ["grep"] },
    find: { kind: "search", path: "path" },
    edit: { kind: "edit", path: "path", bulk: ["edits", "oldText", "newText"] },
    write: { kind: "write", path: "path", bulk: ["content"] },
    bash: { kind: "shell" },
    powershell: { kind: "shell" },
    codemode: { kind: "script" },
    tool_search: { kind: "harmless" },
  },
  fileTools: "read, ls, grep, find, edit and write",
  rejection: /^(?:Validation failed for tool "|Tool \S+ not found$)/,
  spill: /Full output: ((?:(?!Full output: ).)+?)\]$/m,
  endings: [{ pattern: /Command exited with code (\d+)$/, outcome: "exit $1", failed: true }],

  passages({ kind, text }) {
    if (kind === "system") return systemPassages(text);
    if (kind !== "user") return [];
    return text.startsWith("<skill name=") ? wrapped(text, SKILL, "body") : attachedFiles(text);
  },
};
