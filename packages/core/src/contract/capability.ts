/** What an agent's or a prompt's `tools` list can allow, whatever a host calls the tool. */
export type Capability =
  | "read"
  | "list"
  | "grep"
  | "glob"
  | "write"
  | "edit"
  | "shell"
  | "fetch"
  | "websearch"
  | "subagent"
  | "todo"
  | "question";
