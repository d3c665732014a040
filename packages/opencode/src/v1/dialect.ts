import { type Dialect, findPassages, listedSkills, type Passage } from "@cleardesk/core";
import {
  COMMON,
  COMMON_TOOLS,
  inOrder,
  instructionPassages,
  listedReferences,
  skillPassages,
} from "../shared/dialect.ts";

/** What 1.19.5 puts after the instruction files, in the one string that is its system prompt. */
const AFTER_INSTRUCTIONS =
  /\n(?:<mcp_instructions>\n|Skills provide specialized instructions and workflows)/g;

function systemPassages(text: string): Passage[] {
  AFTER_INSTRUCTIONS.lastIndex = Math.max(0, text.lastIndexOf("\nInstructions from: "));
  const end = AFTER_INSTRUCTIONS.exec(text)?.index ?? text.length;
  const skills = listedSkills(text);
  // The host reads these files anew for each request, so they need no following.
  const instructions = instructionPassages(text, { end, exact: false });
  const first = instructions[0]?.start ?? end;
  return inOrder([
    ...listedReferences(text).filter((reference) => reference.end <= first),
    ...instructions,
    ...skills.filter(({ start }) => start >= end),
  ]);
}

/**
 * A read, or an attached file, ends with any AGENTS.md that lies above it and is not yet loaded.
 */
function nestedInstructions(text: string): Passage[] {
  const start = text.indexOf("\n<system-reminder>\nInstructions from: ");
  const end = text.lastIndexOf("\n</system-reminder>");
  return start < 0 || end < start ? [] : instructionPassages(text, { start, end });
}

export const dialect: Dialect = {
  ...COMMON,
  numberedAttachment: /^<path>/,
  rejection:
    /^The (?:arguments provided to the tool are invalid|\S+ tool was called with invalid arguments)/,
  tools: {
    ...COMMON_TOOLS,
    read: { kind: "read", path: "filePath" },
    edit: { kind: "edit", path: "filePath", bulk: ["oldString", "newString"] },
    write: { kind: "write", path: "filePath", bulk: ["content"] },
    apply_patch: { kind: "patch", bulk: ["patchText"] },
    bash: { kind: "shell", path: "workdir" },
    task: { kind: "delegate" },
    invalid: { kind: "harmless" },
    plan_exit: { kind: "harmless" },
    StructuredOutput: { kind: "harmless" },
  },

  passages({ kind, text }, tool) {
    if (kind === "system") return systemPassages(text);
    // This error repeats the system prompt's list of skills, but without their paths.
    if (tool === "skill" && text.startsWith('Skill "'))
      return findPassages(text, / Available skills: .*/dg, { origin: "echo" });
    if (kind === "user" || tool === "skill") return skillPassages(text);
    if (kind === "injected" || tool === "read") return nestedInstructions(text);
    if (tool !== "edit" && tool !== "write" && tool !== "patch") return [];
    return findPassages(
      text,
      /\n\nLSP errors detected in .*\n<diagnostics file="(?<path>.*)">\n(?:[\s\S]*?<\/diagnostics>|(?<unclosed>[\s\S]+))/dg,
      { origin: "listing" },
    );
  },
};
