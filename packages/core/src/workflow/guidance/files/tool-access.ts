import type { Capability } from "../../../contract/capability.ts";

export interface ToolAccess {
  /** All that is allowed. May be empty. */
  readonly kinds: readonly Capability[];
  /** Names with no counterpart, as written. They grant nothing. */
  readonly unmapped: readonly string[];
}

/**
 * The names that real agent files use, old and new. A narrow tool such as `runTests` is absent
 * on purpose: its nearest capability, the shell, would allow far more than its author did.
 */
const NAMES: readonly (readonly [readonly Capability[], string])[] = [
  [["read"], "read readFile read_file view"],
  [["list"], "list ls listDirectory list_dir"],
  [["grep"], "grep textSearch grep_search"],
  [["glob"], "glob fileSearch file_search"],
  [["list", "grep", "glob"], "search"],
  [["read", "list", "grep", "glob"], "codebase"],
  [["write"], "write createFile create_file"],
  [["edit"], "MultiEdit replace_string_in_file"],
  [["write", "edit"], "edit editFiles"],
  [["shell"], "shell bash powershell execute runCommands runInTerminal run_in_terminal"],
  [["fetch"], "fetch WebFetch fetch_webpage"],
  [["websearch"], "WebSearch web_search"],
  [["fetch", "websearch"], "web"],
  [["subagent"], "agent custom-agent task runSubagent"],
  [["todo"], "todo todos TodoWrite"],
  [["question"], "question askQuestions AskUserQuestion"],
];

const KINDS = new Map(
  NAMES.flatMap(([kinds, names]) => names.split(" ").map((name) => [name.toLowerCase(), kinds])),
);

// Any other prefix names an MCP server or an extension, whose `search` is not the built-in one.
const BUILT_IN_SET = /^(?:read|search|edit|execute|runcommands|web|agent|vscode)\//;

/** Undefined stands for every tool, which only `*` grants. */
export function mapTools(names: readonly string[]): ToolAccess | undefined {
  if (names.includes("*")) return undefined;
  const kindsOf = (name: string) => KINDS.get(name.toLowerCase().replace(BUILT_IN_SET, ""));
  return {
    kinds: [...new Set(names.flatMap((name) => kindsOf(name) ?? []))],
    unmapped: names.filter((name) => !kindsOf(name)),
  };
}
