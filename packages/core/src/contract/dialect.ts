import type { Capability } from "./capability.ts";
import type { Result, Text } from "./item.ts";

/** How one host words things. Pure translation: core asks once for each new item. */
export interface Dialect {
  /** The host's own tools. Any other name is an unknown tool. */
  readonly tools: Readonly<Record<string, ToolShape>>;
  /** What the host puts before the name of each of Cleardesk's tools. */
  readonly prefix?: string;
  /** The tool that lists a directory, and those that search, as refusals should name them. */
  readonly fileTools: string;
  /** The stretches of a text that came from somewhere else than the rest, in order. */
  passages(item: Text | Result, kind?: ToolKind): Passage[];
  /** Matches the line number that the read tool puts before each line, if it does. */
  readonly gutter?: RegExp;
  /** Matches an attached file whose lines are numbered as a read's are. */
  readonly numberedAttachment?: RegExp;
  /** Matches the result of a call that the host would not run: no such tool, or bad arguments. */
  readonly rejection?: RegExp;
  /** Captures the file that holds the whole of an output which the host cut short. */
  readonly spill: RegExp;
  /** How a command's output ends, where only its text tells the outcome. The first match counts. */
  readonly endings?: readonly Ending[];
  /** Matches a note by which the host sets a mode. The latest outlasts a receipt. */
  readonly reminder?: RegExp;
}

export interface Ending {
  readonly pattern: RegExp;
  /** `$1` stands for the pattern's capture. */
  readonly outcome: string;
  readonly failed: boolean;
}

export type ToolKind =
  | "read"
  | "list"
  | "search"
  | "edit"
  | "write"
  | "patch"
  | "shell"
  | "skill"
  | "todo"
  | "question"
  | "delegate"
  | "web"
  /** Runs code that can reach nothing but other tools, each of which is checked in turn. */
  | "script"
  /** Moves the session to another directory. */
  | "enter"
  /** Touches no file. */
  | "harmless"
  | "own"
  | "unknown";

export interface ToolShape {
  readonly kind: ToolKind;
  /** The argument that holds the path, or for a shell the working directory. */
  readonly path?: string;
  /** The arguments that hold a file's text. The first of a patch tool is the patch. */
  readonly bulk?: readonly string[];
  /** A shell's argument that holds a command line or an argv array. `command` unless given. */
  readonly command?: string;
  /** A read's arguments for its first line and its count of lines. `offset` and `limit` unless given. */
  readonly lines?: readonly [first: string, count: string];
  /** What an agent's `tools` list must allow, where the kind does not settle it. */
  readonly needs?: readonly Capability[];
}

export interface Passage {
  readonly start: number;
  readonly end: number;
  readonly origin:
    | "instructions"
    /** The host's account of an edit to the instructions at `path`. */
    | "revision"
    /** A mention of `path` in a list. It goes without a trace when the path is excluded. */
    | "listing"
    /** Text that no path check can vouch for. */
    | "unknown"
    /** A flattened copy of earlier messages, which would revive what has been filed. */
    | "echo";
  readonly path?: string | undefined;
  /** Set where the passage is exactly the file, or its body after the front matter. */
  readonly copies?: "file" | "body" | undefined;
}

/**
 * Each match of a global pattern with the `d` flag, by its groups `text` and `path`. Where an
 * opening has no end, the pattern should take the rest of the text as `unclosed`: otherwise each
 * later opening searches it again. Such a match is left out.
 */
export function findPassages(
  text: string,
  pattern: RegExp,
  shape: Omit<Passage, "start" | "end">,
  toPath: (found: string) => string | undefined = (found) => found,
): Passage[] {
  const matches = [...text.matchAll(pattern)].filter(({ groups }) => !groups?.unclosed);
  return matches.map((match) => {
    const [start, end] = match.indices?.groups?.text ?? [
      match.index,
      match.index + match[0].length,
    ];
    const found = match.groups?.path;
    return { ...shape, start, end, path: found === undefined ? shape.path : toPath(found) };
  });
}
