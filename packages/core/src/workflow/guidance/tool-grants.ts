import type { Capability } from "../../contract/capability.ts";
import type { Dialect, ToolKind } from "../../contract/dialect.ts";
import type { OwnTool } from "../../contract/tool.ts";
import { ownToolNamed } from "../../history/action.ts";

/** A `tools` list must allow all of these. A tool that is in neither table is never granted. */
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
export function grants(allowed: readonly Capability[], tool: string, dialect: Dialect): boolean {
  const ours = ownToolNamed(tool, dialect);
  const shape = dialect.tools[tool];
  const needs = ours ? OWN[ours] : (shape?.needs ?? BY_KIND[shape?.kind ?? "unknown"]);
  return needs?.every((capability) => allowed.includes(capability)) ?? false;
}
