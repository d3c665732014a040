import type { Declaration, Support } from "@cleardesk/matrix";

const enforced = (...ids: string[]): Record<string, Support> =>
  Object.fromEntries(ids.map((id) => [id, { status: "enforced" }]));

const absent = (...ids: string[]): Record<string, Support> =>
  Object.fromEntries(ids.map((id) => [id, { status: "not-applicable" }]));

const BOTH: Record<string, Support> = {
  // Blocks, consume-once and recall
  ...enforced(
    "blocks",
    "blocks-skills",
    "blocks-followed",
    "lifecycle-file",
    "tag-warnings",
    "consume-once",
    "recall",
    "status",
  ),
  ...enforced("state-restart", "state-fork", "state-subagent", "fail-closed"),
  ...absent("state-tree"),

  // Markers
  ...enforced("marker-files", "marker-search", "marker-live"),

  // Routes

  // Expiry and compaction
  ...enforced(
    "expiry",
    "expiry-prices",
    "bound-thinking",
    "signed-reasoning",
    "receipt",
    "host-compaction",
    "model-compaction",
  ),
  ...absent("branch-summary"),

  // Tasks, phases and Assist
  ...enforced("task-run", "task-markers", "task-cancel", "verify", "verify-one-shot", "stalls"),
  ...enforced("phase-gate", "phase-hand-off", "phase-guards", "assist", "assist-follows"),
  ...enforced("verify-subagent"),
  ...absent("task-trust"),

  // Guidance

  // Set-up and display
  ...enforced("init", "load-guard"),
  ...absent("load-guard-trust"),
};

export const opencodeV2: Declaration = {
  adapter: "@cleardesk/opencode",
  host: { id: "opencode-v2", name: "OpenCode V2", testedVersion: "2.2.5" },
  features: {
    ...BOTH,
    "print-warnings": { status: "partial", note: "Only with `--standalone --print-logs`." },
    ...absent("print-commands"),
  },
};

export const opencodeV1: Declaration = {
  adapter: "@cleardesk/opencode",
  host: { id: "opencode-v1", name: "OpenCode 1.x", testedVersion: "1.19.5" },
  features: { ...BOTH, ...enforced("print-warnings", "print-commands") },
};
