import type { Declaration, Support } from "@cleardesk/matrix";
import { absent, enforced } from "@cleardesk/matrix/declare";

const V2_ROUTES = [
  "user-text-unsure",
  "route-schedule",
  "route-mcp-prompt",
  "route-move-in",
  "route-move-out",
  "route-background",
  "route-skill-activation",
  "route-side-question",
];
const V1_ROUTES = ["route-lsp", "route-skill-error", "route-template-file"];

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
    "discard-history",
    "context-close",
  ),
  ...enforced("state-restart", "state-fork", "state-subagent", "fail-closed"),
  ...absent("state-tree"),

  // Faults
  ...enforced(
    "fault-provider",
    "fault-kill",
    "random-sessions",
    "fault-disk",
    "fault-model",
    "fault-sharing",
    "fault-paths",
    "fault-crowd",
  ),

  // Markers
  ...enforced("marker-files", "marker-search", "marker-live", "marker-globs"),

  // Routes
  ...enforced(
    "route-read",
    "route-link",
    "route-image",
    "route-list",
    "route-did-you-mean",
    "route-nested-instructions",
    "route-grep",
    "route-glob",
    "route-edit",
    "route-subagent",
    "route-mcp",
    "route-patch-failed",
    "route-patch-move",
    "route-native-name",
    "route-shell",
    "route-workdir",
    "route-git",
    "route-spill",
    "route-attachment",
    "route-attached-directory",
    "route-attached-image",
    "route-command-line-file",
    "route-instructions",
    "route-references",
    "route-skill-list",
    "route-skill-tool",
    "route-skill-user",
    "route-skill-files",
    "route-template",
    "route-template-shell",
    "route-agent",
    "route-agent-file",
    "route-user-shell",
    "route-title",
    "route-template-subtask",
    "route-history",
    "route-compaction",
    "route-started-inside",
    "route-model-summary",
  ),
  ...absent("route-file-url", "route-code-mode", "route-system-file", "route-branch-summary"),
  ...enforced(
    "strict",
    "strict-allowed",
    "strict-secrets",
    "strict-ask",
    "strict-subagent",
    "strict-commit",
    "strict-tools",
    "screened",
    "no-marker",
    "writes",
    "writes-patch",
    "tool-paths",
    "policy-held",
    "context-allow",
    "markers-configured",
    "markers-outside",
    "user-text",
    "recall-closed",
    "plugin-options",
  ),

  // Expiry and compaction
  "cache-mark": {
    status: "unsupported",
    note: "V2 uses all four marks itself. On 1.x one could be added only by replacing the `fetch` that logins rely on.",
    failure: "a one-hour mark",
  },
  ...enforced(
    "expiry",
    "expiry-prices",
    "bound-thinking",
    "signed-reasoning",
    "receipt",
    "host-compaction",
    "small-windows",
    "switching-off",
    "receipt-facts",
    "receipt-plan-mode",
    "model-compaction",
  ),
  ...absent("branch-summary"),

  // Tasks, phases and Assist
  ...enforced("task-run", "task-markers", "task-cancel", "verify", "verify-one-shot"),
  ...enforced("turn-ends", "stalls", "marker-notices", "policy-tightens"),
  ...absent("plan-extension"),
  ...enforced("phase-gate", "phase-hand-off", "phase-guards", "assist", "assist-follows"),
  ...enforced("verify-subagent"),
  ...absent("task-trust"),

  // Guidance
  ...enforced(
    "guidance-apply-to",
    "guidance-first-write",
    "guidance-first-patch",
    "guidance-catalogue",
    "guidance-skills",
    "text-encodings",
    "guidance-front-matter",
    "guidance-rules",
    "guidance-agents",
    "guidance-prompts",
    "guidance-subagent",
    "guidance-host-agents",
    "guidance-host-instructions",
  ),
  ...absent("guidance-trust"),

  // Set-up and display
  ...enforced("init", "load-guard"),
  ...absent("load-guard-trust"),
};

export const opencodeV2: Declaration = {
  adapter: "@cleardesk/opencode",
  host: { id: "opencode-v2", name: "OpenCode V2", testedVersion: "2.2.5" },
  features: {
    ...BOTH,
    ...enforced(...V2_ROUTES, "strict-code-mode", "guidance-live"),
    ...absent(...V1_ROUTES),
    "print-warnings": { status: "partial", note: "Only with `--standalone --print-logs`." },
    ...absent("print-commands", "print-prompts"),
  },
};

export const opencodeV1: Declaration = {
  adapter: "@cleardesk/opencode",
  host: { id: "opencode-v1", name: "OpenCode 1.x", testedVersion: "1.19.5" },
  features: {
    ...BOTH,
    ...enforced(...V1_ROUTES),
    ...absent(...V2_ROUTES, "strict-code-mode"),
    "guidance-live": {
      status: "unsupported",
      note: "It appears after a restart.",
      failure: "the new command's prompt",
    },
    ...enforced("print-warnings", "print-commands", "print-prompts"),
  },
};
