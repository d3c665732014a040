export type Level = "error" | "warning";

/** Every rule. An error must be certain: see `Finding.isCertain`. */
export const RULES = {
  "tag-near-miss": ["error", "A comment that is almost a lifecycle tag."],
  "tag-unclosed": ["error", "A block with no closing tag."],
  "tag-stray-end": ["error", "A closing tag with no block."],
  "tag-nested": ["error", "A block inside another."],
  "tag-duplicate": ["error", "Two blocks of one name in a file."],
  "idle-discard": ["warning", "A discard tag outside the lifecycle file, or for no block."],
  "unknown-block": ["error", "A phase names a block that no file defines."],
  unreadable: [
    "error",
    "A file that is too large, cannot be opened, or is linked out of the project.",
  ],
  empty: ["warning", "An instruction, agent, prompt or skill with nothing in it."],
  encoding: ["error", "A file that is neither UTF-8 nor UTF-16 with a byte order mark."],
  "front-matter": ["error", "Front matter that cannot be read."],
  "loose-front-matter": ["warning", "Front matter that Cleardesk reads and other tools may not."],
  "missing-description": ["warning", "An instruction with no description."],
  misnamed: ["warning", "A Markdown file that is not loaded because of its name."],
  "name-clash": ["error", "Two agents, prompts or skills of one name."],
  "bad-pattern": ["error", "An `applyTo` or `paths` pattern that cannot be used."],
  "unmatched-apply-to": ["warning", "An `applyTo` or `paths` that matches no file."],
  "unmapped-tool": ["warning", "A tool name with no counterpart in the hosts."],
  "missing-agent": ["error", "A prompt whose agent does not exist."],
  "skill-spec": ["error", "A skill that breaks the Agent Skills specification."],
  "skill-extension": ["warning", "A skill key or form outside the specification."],
  "dangling-link": ["error", "A link to a file that does not exist."],
  "closed-link": ["warning", "A link into a marked directory."],
  "dangling-mention": [
    "warning",
    "An instruction names a skill, agent or prompt that does not exist.",
  ],
  "repeated-rule": ["warning", "A sentence stated in two files."],
  secret: ["error", "A credential. Its value is never shown."],
  "too-long": ["warning", "A file with more lines than its limit."],
  stale: ["warning", "A file with no recent commit."],
  "over-budget": ["warning", "More bytes of instructions than the budget."],
  "marker-missing": ["error", "A configured marker that is not on disk."],
  "marker-cut": ["warning", "A marker whose text is too long for a refusal."],
  config: ["error", "A fault in `cleardesk.json`."],
  "missing-folder": ["warning", "A configured folder of instructions that does not exist."],
} as const satisfies Record<string, readonly [Level, string]>;

export interface Finding {
  readonly rule: keyof typeof RULES;
  /** Relative to the project, with forward slashes. */
  readonly file: string;
  /** One-based. */
  readonly line: number;
  readonly cause: string;
  readonly fix: string;
  /** False makes a warning of an error: the text may be an example, or right in a way that lint cannot see. */
  readonly isCertain?: boolean;
  /** The line as `--fix` would write it. */
  readonly replacement?: string;
}

/** Messages made for a session end in their next step. */
export function causeAndFix(message: string, otherwise: string): Pick<Finding, "cause" | "fix"> {
  const [, cause, fix] = /^(.*?\.) ([A-Z].*)$/s.exec(message) ?? [];
  return { cause: cause ?? message, fix: fix ?? otherwise };
}
