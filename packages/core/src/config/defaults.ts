import type { Config } from "./schema.ts";

export const CONFIG_FILE = "cleardesk.json";
/** The approvals of phases that keep records. */
export const LOCK_FILE = "cleardesk.lock";

/** Apart from the schema, so that a project with no config never pays for loading zod. */
export const DEFAULTS: Config = {
  shell: "strict",
  allowCommands: [],
  askSeconds: 60,
  allowTools: [],
  write: { deny: [] },
  markers: [],
  lifecycleFile: ".agent-context-kit.md",
  expiry: { enabled: true, after: 2, tools: {}, keep: [] },
  compaction: "receipt",
  tasks: {},
  verify: [],
  nudge: false,
  phases: [],
  guidance: { folders: [], budget: { alwaysBytes: 20_000, lines: 120, staleDays: 180 } },
};
