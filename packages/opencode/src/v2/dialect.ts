import { type Dialect, findPassages, type Passage } from "@cleardesk/core";
import {
  COMMON,
  COMMON_TOOLS,
  inOrder,
  instructionPassages,
  listedReferences,
  skillPassages,
} from "../shared/dialect.ts";

export interface Skill {
  readonly id: string;
  readonly path: string;
  readonly content: string;
}

const REVISION =
  /^(?:The instructions from (?<changed>.+) changed\. Here's the diff:|The instructions from (?<gone>.+) no longer apply\.|(?:New instructions apply from|The instructions changed):)$/gm;
/** How the other kinds of update in the same message begin. */
const OTHER_UPDATE =
  /\n\n(?:Today's date is now|The environment you are running in|New skills are available|The (?:available|following) skills)/;

/** OpenCode 2.2.5 keeps the first system prompt, and reports edits in later system messages. */
function revisionPassages(text: string): Passage[] {
  const headings = [...text.matchAll(REVISION)];
  return headings.flatMap(({ 0: heading, index: start, groups = {} }, at): Passage[] => {
    const next = headings[at + 1]?.index;
    const other = OTHER_UPDATE.exec(text.slice(start, next))?.index;
    const end = other === undefined ? (next === undefined ? text.length : next - 2) : start + other;
    if (groups.gone) return [{ start, end, origin: "listing", path: groups.gone }];
    if (heading.startsWith("New")) return instructionPassages(text, { start, end });
    const path = groups.changed ?? instructionPassages(text, { start, end })[0]?.path;
    return [{ start, end, origin: "revision", path }];
  });
}

export function createDialect(skills: () => readonly Skill[]): Dialect {
  const listedSkills = (text: string) =>
    findPassages(
      text,
      /^ {2}<skill>\n {4}<id>(?<path>.*)<\/id>\n(?:[\s\S]*?\n {2}<\/skill>\n?|(?<unclosed>[\s\S]+))/dgm,
      { origin: "listing" },
      (id) => skills().find((skill) => skill.id === id)?.path,
    );

  return {
    ...COMMON,
    rejection: /^(?:Invalid arguments for tool|No tool named|Unknown tool)/,
    // A command that ran in the background reports later, in a `<shell>` message.
    endings: [
      { pattern: /Exited with code (\w+)(?:\n<\/shell>)?$/, outcome: "exit $1", failed: true },
      {
        pattern: /Timed out before completion(?:\n<\/shell>)?$/,
        outcome: "timed out",
        failed: true,
      },
      { pattern: /Killed by (\w+)(?:\n<\/shell>)?$/, outcome: "killed by $1", failed: true },
      {
        pattern: /^Command moved to the background/,
        outcome: "started in the background",
        failed: false,
      },
      { pattern: /\n<\/shell>$/, outcome: "ended with no failure reported", failed: false },
    ],
    tools: {
      ...COMMON_TOOLS,
      read: { kind: "read", path: "path" },
      edit: { kind: "edit", path: "path", bulk: ["oldString", "newString"] },
      write: { kind: "write", path: "path", bulk: ["content"] },
      patch: { kind: "patch", bulk: ["patchText"] },
      shell: { kind: "shell", path: "workdir" },
      subagent: { kind: "delegate" },
      opencode_session_move: { kind: "enter", path: "directory" },
      opencode_session_rename: { kind: "harmless" },
      opencode_models: { kind: "harmless" },
      // The rest of these two families stay unknown. A schedule may run a command, and a worktree
      // is a copy of the project, made by its own scripts.
      opencode_schedule_list: { kind: "harmless" },
      opencode_schedule_pause: { kind: "harmless" },
      opencode_schedule_delete: { kind: "harmless" },
      opencode_worktree_list: { kind: "harmless" },
    },

    passages({ kind, text }, tool) {
      if (kind === "result") return tool === "skill" ? skillPassages(text) : [];
      if (kind === "summary") {
        // 2.2.5 appends raw recent messages to every checkpoint, whoever wrote its summary.
        return findPassages(
          text,
          /(?<!\n)\n+<recent-context>\n(?:[\s\S]*\n<\/recent-context>|(?<unclosed>[\s\S]+))/dg,
          {
            origin: "echo",
          },
        );
      }
      if (kind !== "system" && kind !== "user" && kind !== "injected") return [];
      if (text.startsWith("Instructions from: ") && kind !== "user")
        return instructionPassages(text);
      if (kind === "system")
        return inOrder([
          ...revisionPassages(text),
          ...listedSkills(text),
          ...listedReferences(text),
        ]);
      if (text.startsWith("<skill_content ")) return skillPassages(text);
      // The activation endpoint sends a skill's bare body.
      const activated = skills().find(({ content }) => content === text);
      if (activated)
        return [{ start: 0, end: text.length, origin: "instructions", path: activated.path }];
      // `opencode run --file` inlines a file under its base name alone, unescaped.
      return findPassages(
        text,
        /^<file name=".*">\n(?:[\s\S]*\n<\/file>|(?<unclosed>[\s\S]+))/dgm,
        { origin: "unknown" },
      );
    },
  };
}
