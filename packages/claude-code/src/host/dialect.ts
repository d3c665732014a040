import { join } from "node:path";
import { type Dialect, findPassages, listedSkills, type Passage } from "@cleardesk/core";
import type { Definitions } from "./definitions.ts";
import { PREFIX, SHAPES } from "./tools.ts";

/**
 * The host joins its notes into one text with nothing between them but a blank line. So a note runs
 * from its opening to the next opening that is known here, or to the end of the reminder.
 */
const OPENING = new RegExp(
  `(?:^(?:<system-reminder>\\n)?|\\n\\n(?=\\S))(?:${[
    String.raw`(?<header>(?:[\w.:]+ hook additional context: )?Contents of (?<file>(?:/|[A-Za-z]:\\)[^\n]{1,4096}?)(?: \([^()\n]*\))?:\n(?=\n))`,
    String.raw`(?<base>(?:### Skill: .*\nPath: .*\n\n)?Base directory for this skill: (?<folder>.{1,4096}))`,
    String.raw`(?<changed>Note: (?<edited>(?:/|[A-Za-z]:\\).{1,4096}?) (?:was modified|changed on disk))`,
    "(?<skills>The following skills are available)",
    "(?<agents>Available agent types|New agent types)",
    "(?<args>ARGUMENTS: )",
    "### Skill: |# Environment|# MCP Server Instructions|The following (?:deferred tools|skills)",
    "Plan mode |## Exited Plan Mode|Today's date is|The user sent a new message|<task-notification>",
  ].join("|")})`,
  "dg",
);
/** Each is a passage, since it would hide from the screen the line that it touches. */
const OUTPUT_TAG = /<\/?(?:(?:bash|local-command)-std(?:out|err)|event|result)>/dg;
const END = "\n</system-reminder>";
const ENTRY = /^- (?<name>\S+?)(?:: .*(?:\n(?!- |\n).+)*)?$\n?/gm;

/** The passages that name their source. */
function sourced(text: string, definitions: Definitions): Passage[] {
  const last = text.endsWith(END) ? text.length - END.length : text.length;
  const openings = [...text.matchAll(OPENING)];
  return openings.flatMap(({ groups = {}, indices, index }, at): Passage[] => {
    const end = openings[at + 1]?.index ?? last;
    const startOf = (group: string) => indices?.groups?.[group]?.[0] ?? index;
    const { header = "", file, folder, edited, skills, agents } = groups;
    if (file) {
      const body = Math.min(end, startOf("header") + header.length + 1);
      return [
        { start: startOf("header"), end: body, origin: "listing", path: file },
        // The host strips comments, and with them the tags of blocks. The file still has them.
        { start: body, end, origin: "instructions", path: file, copies: "body" },
      ];
    }
    // A skill can hold the output of commands, so it is screened as well.
    if (folder)
      return [{ start: startOf("base"), end, origin: "unknown", path: join(folder, "SKILL.md") }];
    if (edited) return [{ start: startOf("changed"), end, origin: "revision", path: edited }];
    if (!skills && !agents) return [];
    return [...text.slice(index, end).matchAll(ENTRY)].flatMap((entry) => {
      const path = definitions[skills ? "skill" : "agent"](entry.groups?.name ?? "");
      const start = index + entry.index;
      return path ? { start, end: start + entry[0].length, origin: "listing", path } : [];
    });
  });
}

function suggestedSkill(text: string, definitions: Definitions): Passage[] {
  const hint = /^Unknown skill: .*?(?<text> Did you mean (?<path>\S+)\?)/dg;
  if (!text.startsWith("Unknown skill: ")) return [];
  return findPassages(text, hint, { origin: "listing" }, definitions.skill);
}

/** Core trusts a system prompt. Here it also holds git's status, hooks' output and agents' files. */
function withRestUnknown(text: string, known: readonly Passage[]): Passage[] {
  const ends = [0, ...known.map(({ end }) => end)];
  return ends.flatMap((start, at) => {
    const next = known.slice(at, at + 1);
    const end = next[0]?.start ?? text.length;
    return start < end ? [{ start, end, origin: "unknown" } as const, ...next] : next;
  });
}

export const createDialect = (definitions: Definitions): Dialect => ({
  tools: SHAPES,
  prefix: PREFIX,
  fileTools: "Read, Edit, Write and Cleardesk's ls, grep and find",
  gutter: /^ *(\d+)[→\t]/,
  numberedAttachment: /^(?:<system-reminder>\n)?Result of calling the Read tool/,
  rejection: /^(?:<tool_use_error>)?(?:InputValidationError|Error: No such tool available)/,
  spill: /Full output saved to: (.+)$/m,
  endings: [
    { pattern: /^Exit code (\d+)/, outcome: "exit $1", failed: true },
    { pattern: /^\[(?:Tool call|Request) interrupted/, outcome: "interrupted", failed: true },
    {
      pattern: /^Command (?:running in|.* moved to the) background/,
      outcome: "sent to the background",
      failed: false,
    },
  ],
  reminder: /^<system-reminder>\n(?:Plan mode |## Exited Plan Mode)/,

  passages({ kind, text }) {
    if (kind === "result") return suggestedSkill(text, definitions);
    if (kind === "injected") {
      const known = sourced(text, definitions);
      return known.length > 0 ? known : findPassages(text, OUTPUT_TAG, { origin: "unknown" });
    }
    if (kind !== "system") return [];
    const listed = listedSkills(text);
    return withRestUnknown(text, listed.length > 0 ? listed : sourced(text, definitions));
  },
});
