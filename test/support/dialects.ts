import type { Dialect, Passage, Result, Text, ToolKind } from "../../packages/core/src/index.ts";
import { dialect as v1 } from "../../packages/opencode/src/v1/dialect.ts";
import { createDialect } from "../../packages/opencode/src/v2/dialect.ts";
import { dialect as pi } from "../../packages/pi/src/dialect.ts";

export const DIALECTS = { "opencode-v2": createDialect(() => []), "opencode-v1": v1, pi };

/** The openings and endings that the dialects look for. */
export const PHRASES = [
  "\n",
  " ",
  "text",
  '<project_instructions path="/a">\n',
  "\n</project_instructions>\n",
  "</project_context>",
  '<skill name="a" location="/a">\nReferences are relative to /.\n\n',
  '<skill name="a" location="',
  "\n</skill>",
  '<file name="a">\n',
  '<file name="',
  "\n</file>\n",
  "<file>/a</file>\n",
  "<addendum>\n",
  "\n</addendum>\n",
  "  <skill>\n    <id>a</id>\n",
  "    <location>/a</location>",
  "\n  </skill>\n",
  "  <reference>\n    <name>a</name>\n    <path>/a</path>\n",
  "  </reference>\n",
  "Instructions from: /a\n",
  "Instructions from: C:\\a\n",
  "\n<system-reminder>\nInstructions from: /a\n",
  "\n</system-reminder>",
  "\n<mcp_instructions>\n",
  '<skill_content name="a">\n# Skill: a\n\n',
  "\n\nBase directory for this skill: /a",
  "\nRelative paths in this skill",
  "The instructions from /a changed. Here's the diff:\n",
  "The instructions from /a no longer apply.\n",
  "New instructions apply from:\n",
  "\n\nToday's date is now",
  "\n<recent-context>\n",
  "\n</recent-context>",
  '\n\nLSP errors detected in a\n<diagnostics file="/a">\n',
  "</diagnostics>",
  'Skill "a" Available skills: a',
  "Full output: ",
  "Full output saved to: ",
];

/** The passages of a text in each role that it can have. */
export function readEveryWay(dialect: Dialect, text: string): Passage[][] {
  const kinds: Text["kind"][] = ["system", "user", "injected", "summary"];
  const tools: ToolKind[] = ["read", "edit", "skill"];
  const result: Result = { kind: "result", id: "call", text, failed: false };
  dialect.spill.exec(text);
  return [
    ...kinds.map((kind) => dialect.passages({ kind, text })),
    ...tools.map((tool) => dialect.passages(result, tool)),
  ];
}
