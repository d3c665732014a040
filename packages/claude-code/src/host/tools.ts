import type { ToolShape } from "@cleardesk/core";

/** What the host puts before the name of a mod's tool. */
export const PREFIX = "mcp__cleardesk__";

/** No shell tool takes a directory. The adapter fills this one in, since `cd` lasts between calls. */
const SHELL: ToolShape = { kind: "shell", path: "cwd" };

const all = (shape: ToolShape, names: string) =>
  Object.fromEntries(names.split(" ").map((name) => [name, shape]));

export const SHAPES: Readonly<Record<string, ToolShape>> = {
  Read: { kind: "read", path: "file_path" },
  Edit: { kind: "edit", path: "file_path", bulk: ["old_string", "new_string"] },
  MultiEdit: { kind: "edit", path: "file_path", bulk: ["edits"] },
  NotebookEdit: { kind: "edit", path: "notebook_path", bulk: ["new_source"] },
  Write: { kind: "write", path: "file_path", bulk: ["content"] },
  ...all(SHELL, "Bash PowerShell Monitor"),
  ...all({ kind: "search", path: "path", needs: ["grep"] }, `Grep ${PREFIX}grep`),
  ...all({ kind: "search", path: "path" }, `Glob ${PREFIX}find`),
  ...all({ kind: "list", path: "path" }, `LS ${PREFIX}ls`),
  Skill: { kind: "skill" },
  ...all({ kind: "todo" }, "TodoWrite TaskCreate TaskGet TaskList TaskUpdate ReportFindings"),
  AskUserQuestion: { kind: "question" },
  ...all({ kind: "delegate" }, "Agent Task SendMessage"),
  WebFetch: { kind: "web" },
  WebSearch: { kind: "web", needs: ["websearch"] },
  Workflow: { kind: "script", path: "scriptPath" },
  EnterWorktree: { kind: "enter", path: "path" },
  ...all(
    { kind: "harmless" },
    "ToolSearch EnterPlanMode ExitPlanMode ExitWorktree StructuredOutput SubagentHandback EndConversation PushNotification",
  ),
  ...all(
    { kind: "harmless", needs: ["subagent"] },
    "ListAgents TaskStop TaskOutput ScheduleWakeup CronCreate CronDelete CronList",
  ),
};
