import type { Declaration, Support } from "@cleardesk/matrix";

const all = (status: Support["status"], ...ids: string[]): Record<string, Support> =>
  Object.fromEntries(ids.map((id) => [id, { status }]));

export const pi: Declaration = {
  adapter: "@cleardesk/pi",
  host: { id: "pi", name: "Pi", testedVersion: "1.11.0" },
  features: {
    // Blocks, consume-once and recall
    ...all(
      "enforced",
      "blocks",
      "blocks-skills",
      "blocks-followed",
      "lifecycle-file",
      "tag-warnings",
      "consume-once",
      "recall",
      "status",
    ),
    ...all("enforced", "state-restart", "state-fork", "state-tree", "fail-closed"),
    ...all("not-applicable", "state-subagent"),

    // Markers
    ...all("enforced", "marker-files", "marker-search", "marker-live"),

    // Routes

    // Expiry and compaction
    ...all(
      "enforced",
      "expiry",
      "expiry-prices",
      "bound-thinking",
      "signed-reasoning",
      "receipt",
      "host-compaction",
      "model-compaction",
      "branch-summary",
    ),

    // Tasks, phases and Assist
    ...all(
      "enforced",
      "task-run",
      "task-markers",
      "task-cancel",
      "verify",
      "verify-one-shot",
      "stalls",
    ),
    ...all("enforced", "phase-gate", "phase-hand-off", "phase-guards", "assist", "assist-follows"),
    ...all("enforced", "task-trust"),
    ...all("not-applicable", "verify-subagent"),

    // Guidance

    // Set-up and display
    ...all("enforced", "init", "load-guard", "load-guard-trust"),
    ...all("enforced", "print-warnings", "print-commands"),
  },
};
