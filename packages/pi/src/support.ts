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

    // Faults
    ...all("not-applicable", "fault-crowd"),
    ...all(
      "enforced",
      "fault-provider",
      "fault-kill",
      "fault-disk",
      "fault-model",
      "fault-sharing",
      "fault-paths",
    ),

    // Markers
    ...all("enforced", "marker-files", "marker-search", "marker-live"),

    // Routes
    ...all(
      "enforced",
      "route-read",
      "route-link",
      "route-file-url",
      "route-image",
      "route-list",
      "route-grep",
      "route-glob",
      "route-edit",
      "route-code-mode",
      "route-mcp",
      "route-native-name",
      "route-shell",
      "route-git",
      "route-spill",
      "route-attachment",
      "route-attached-image",
      "route-command-line-file",
      "route-system-file",
      "route-skill-list",
      "route-skill-tool",
      "route-skill-user",
      "route-template",
      "route-user-shell",
      "route-history",
      "route-branch-summary",
      "route-compaction",
      "route-started-inside",
      "route-model-summary",
    ),
    ...all(
      "not-applicable",
      "route-did-you-mean",
      "route-nested-instructions",
      "route-subagent",
      "route-lsp",
      "route-schedule",
      "route-patch-failed",
      "route-patch-move",
      "route-move-in",
      "route-move-out",
      "route-workdir",
      "route-background",
      "route-attached-directory",
      "route-instructions",
      "route-references",
      "route-skill-activation",
      "route-skill-files",
      "route-skill-error",
      "route-template-shell",
      "route-template-file",
      "route-agent",
      "route-title",
      "route-template-subtask",
      "route-side-question",
    ),
    ...all(
      "enforced",
      "strict",
      "strict-tools",
      "screened",
      "no-marker",
      "writes",
      "policy-held",
      "context-allow",
      "markers-configured",
      "user-text",
      "recall-closed",
    ),
    ...all("not-applicable", "plugin-options"),

    // Expiry and compaction
    ...all("not-applicable", "receipt-plan-mode"),
    ...all(
      "enforced",
      "expiry",
      "expiry-prices",
      "bound-thinking",
      "signed-reasoning",
      "receipt",
      "host-compaction",
      "receipt-facts",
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
    ...all(
      "enforced",
      "guidance-apply-to",
      "guidance-first-write",
      "guidance-catalogue",
      "guidance-skills",
      "guidance-agents",
      "guidance-prompts",
      "guidance-trust",
    ),
    ...all("not-applicable", "guidance-subagent", "guidance-host-agents"),

    // Set-up and display
    ...all("enforced", "init", "load-guard", "load-guard-trust"),
    ...all("enforced", "print-warnings", "print-commands"),
  },
};
