import type { Attachment, Call } from "./item.ts";

/** The tools that Cleardesk adds to a host. */
export const OWN_TOOLS = [
  "recall",
  "git_view",
  "file_op",
  "run_task",
  "advance_phase",
  "assist",
  "read_guide",
] as const;
export type OwnTool = (typeof OWN_TOOLS)[number];

/** The commands that Cleardesk adds to a host. A project's prompt file cannot take their names. */
export const OWN_COMMANDS = [
  "context-status",
  "context-discard",
  "context-restore",
  "context-pin",
  "context-allow",
  "context-close",
  "context-allow-command",
  "context-advance",
  "context-agent",
] as const;

export interface ToolDefinition {
  readonly name: OwnTool;
  readonly description: string;
  /** JSON Schema. */
  readonly parameters: {
    readonly type: "object";
    readonly properties: Readonly<Record<string, object>>;
    readonly required?: readonly string[];
  };
}

export interface ToolResult {
  readonly text: string;
  readonly failed?: boolean;
  readonly media?: readonly Attachment[] | undefined;
}

/** A call that the model has made, to the host's tool or to ours. */
export interface ToolCall extends Omit<Call, "kind"> {
  /** Another plugin has put its own tool under this native name. */
  readonly foreign?: boolean;
}

/** A slash command. The user types it, so it is trusted, and it makes no model request. */
export interface CommandDefinition {
  readonly name: (typeof OWN_COMMANDS)[number];
  readonly description: string;
}

/** One way to finish a command's argument. */
export interface Completion {
  readonly value: string;
  readonly description?: string;
}

/** Options for anything that may take time. */
export interface Run {
  readonly signal?: AbortSignal | undefined;
}
