import type { Capability } from "../../contract/capability.ts";
import type { Dialect, ToolKind } from "../../contract/dialect.ts";
import type { OwnTool } from "../../history/action.ts";

/**
 * The kinds that a tool needs, all of them. A tool that is in none of these tables is never
 * granted.
 */
type Needs = readonly Capability[];

const OWN: Record<OwnTool, Needs> = {
  recall: [],
  read_guide: [],
  assist: ["read"],
  git_view: ["read"],
  file_op: ["write", "edit"],
  run_task: ["shell"],
  advance_phase: ["write"],
};

const BY_NAME: Record<string, Needs> = { ...OWN, grep: ["grep"], websearch: ["websearch"] };

const BY_KIND: Partial<Record<ToolKind, Needs>> = {
  read: ["read"],
  list: ["list"],
  search: ["glob"],
  edit: ["edit"],
  write: ["write"],
  patch: ["write", "edit"],
  shell: ["shell"],
  web: ["fetch"],
  delegate: ["subagent"],
  todo: ["todo"],
  question: ["question"],
  skill: [],
  harmless: [],
};

/** Whether a `tools` list lets the model use one of the host's tools, or one of Cleardesk's. */
export function grants(kinds: readonly Capability[], tool: string, { tools }: Dialect): boolean {
  const needs = Object.hasOwn(BY_NAME, tool)
    ? BY_NAME[tool]
    : BY_KIND[tools[tool]?.kind ?? "unknown"];
  return needs?.every((kind) => kinds.includes(kind)) ?? false;
}
