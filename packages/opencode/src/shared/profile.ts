import type { Profile } from "@cleardesk/core";

export const profile: Profile = {
  secretVariables: /^OPENCODE_(\w*(PASSWORD|TOKEN|SECRET|KEY)|AUTH_CONTENT|CONFIG_CONTENT)$/i,
  instructionFiles: ["AGENTS.md", "CLAUDE.md", "CLAUDE.local.md", "CONTEXT.md"],
  skillFolders: [".opencode/skill", ".opencode/skills", ".claude/skills", ".agents/skills"],
  ruleFolders: [".claude/rules"],
};
