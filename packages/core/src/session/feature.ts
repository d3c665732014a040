import type { Input } from "../contract/item.ts";
import type {
  CommandDefinition,
  Completion,
  Run,
  ToolDefinition,
  ToolResult,
} from "../contract/tool.ts";
import type { Decision } from "./step.ts";
import type { View } from "./view.ts";

/** What one part of Cleardesk offers the model and the user. Its decisions are steps. */
export interface Feature {
  readonly tools?: readonly Tool[];
  readonly commands?: readonly Command[];
  /** Text for the end of the system prompt. A change to it costs the provider's whole cache. */
  standing?(view: View): string | undefined | Promise<string | undefined>;
  /** Lines for `/context-status`. */
  status?(view: View): readonly string[] | Promise<readonly string[]>;
}

/** What the planner lends to a tool or a command, which unlike a step may act and take time. */
export interface Job extends Run {
  /** Has the planner append these. */
  record(decisions: readonly Decision[]): Promise<void>;
  /** Shows a line of progress to the user. */
  progress(line: string): void;
}

export interface Tool extends ToolDefinition {
  /** Whether it has work in this session. Otherwise the model never hears of it. */
  offered(view: View): boolean;
  /** `input` is the model's, and unchecked. A UserError becomes a failed result. */
  run(view: View, input: Input, job: Job): Promise<string | ToolResult>;
}

export interface Command extends CommandDefinition {
  /** Returns what to tell the user. A UserError is shown as an error. */
  run(view: View, text: string, job: Job): Promise<string>;
  /** The arguments that it would take now, the likeliest first. */
  completions?(view: View): readonly Completion[];
}
