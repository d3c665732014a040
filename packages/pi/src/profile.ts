import type { Profile } from "@cleardesk/core";

export const profile: Profile = {
  secretVariables: /^PI_\w*(PASSWORD|TOKEN|SECRET|KEY)$/i,
  instructionFiles: [
    "AGENTS.override.md",
    "AGENTS.md",
    "CLAUDE.md",
    "SYSTEM.md",
    "APPEND_SYSTEM.md",
  ],
  skillFolders: [".pi/skills", ".agents/skills"],
  ruleFolders: [".claude/rules"],
};
