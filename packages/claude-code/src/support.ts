import type { Declaration } from "@cleardesk/matrix";
import { absent } from "@cleardesk/matrix/declare";

export const claudeCode: Declaration = {
  adapter: "@cleardesk/claude-code",
  host: { id: "claude-code", name: "Claude Code", testedVersion: "2.1.358" },
  features: {
    ...absent(
      "fault-crowd",
      "route-did-you-mean",
      "route-file-url",
      "route-code-mode",
      "route-native-name",
      "route-branch-summary",
      "route-lsp",
      "route-schedule",
      "route-patch-failed",
      "route-patch-move",
      "route-move-in",
      "route-move-out",
      "route-workdir",
      "route-instructions",
      "route-references",
      "route-skill-activation",
      "route-skill-files",
      "route-skill-error",
      "route-agent-file",
      "route-template-subtask",
      "route-title",
      "plugin-options",
      "strict-code-mode",
      "writes-patch",
      "signed-reasoning",
      "branch-summary",
      "task-trust",
      "plan-extension",
      "user-text-unsure",
      "guidance-first-patch",
      "guidance-host-instructions",
      "guidance-trust",
      "load-guard-trust",
      "expiry-prices",
    ),
  },
};

export const claudeCodeManaged: Declaration = {
  ...claudeCode,
  host: { ...claudeCode.host, id: "claude-code-managed", name: "Claude Code, managed" },
};
