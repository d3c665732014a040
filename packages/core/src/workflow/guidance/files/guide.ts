import type { ToolAccess } from "./tool-access.ts";

/** A file that may hold guidance. */
export interface Source {
  readonly kind: Guide["kind"];
  /** Relative to the project, with forward slashes. */
  readonly file: string;
  /** Absolute, with links resolved. */
  readonly path: string;
  /**
   * Which of the profile's folders it lies in, if any. A rule names its files with `paths`, and
   * the host finds a skill by itself.
   */
  readonly origin?: "rule-folder" | "skill-folder";
}

interface Common extends Source {
  /** What a user or the model types to name it. Unique within its kind. */
  readonly id: string;
  /** The display name. */
  readonly name: string;
  /** One line. The first heading if the file gives none; may be empty. */
  readonly description: string;
  /** The text after the front matter, with LF line endings. Lifecycle tags are still in it. */
  readonly body: string;
}

export interface Instruction extends Common {
  readonly kind: "instruction";
  readonly applyTo: readonly string[];
  /** Applies from the start of a session, with no file in play. */
  readonly always: boolean;
}

export interface Agent extends Common {
  readonly kind: "agent";
  /** Undefined when the file does not restrict tools. */
  readonly tools: ToolAccess | undefined;
  readonly userInvocable: boolean;
  readonly modelInvocable: boolean;
}

export interface Prompt extends Common {
  readonly kind: "prompt";
  /** As written. `promptAgent` resolves it. */
  readonly agent: string | undefined;
  readonly tools: ToolAccess | undefined;
  readonly argumentHint: string | undefined;
}

export interface Skill extends Common {
  readonly kind: "skill";
  /** Whether a host's own parser reads the file as Cleardesk does. If not, give it these fields. */
  readonly isStandard: boolean;
  readonly modelInvocable: boolean;
}

export type Guide = Instruction | Agent | Prompt | Skill;

export interface Problem {
  readonly rule:
    | "unreadable"
    | "empty"
    | "encoding"
    | "front-matter"
    | "loose-front-matter"
    | "misnamed"
    | "name-clash"
    | "bad-pattern"
    | "unmapped-tool";
  readonly file: string;
  /** One-based. */
  readonly line: number;
  readonly cause: string;
  readonly fix: string;
}

export interface Match {
  readonly instruction: Instruction;
  /** The first of its patterns that matched, as written. */
  readonly pattern: string;
}

/** A project's guidance at one moment. Lists keep the order in which the folders are searched. */
export interface Guidance {
  readonly instructions: readonly Instruction[];
  readonly agents: readonly Agent[];
  readonly prompts: readonly Prompt[];
  readonly skills: readonly Skill[];
  readonly problems: readonly Problem[];
  /** The instructions that a file brings in. `path` is absolute or relative to the project. */
  matching(path: string): Match[];
}
