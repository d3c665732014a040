import type { Guard } from "@cleardesk/core/setup";

/**
 * The host carries on without a mod that fails to load. One that loads puts the host's process id in
 * a variable, so that a Claude Code which another has started is not taken in by the inherited one.
 */
const command = (file: string) =>
  `[ "\${CLEARDESK_LOADED:-no}" = "$CLAUDE_PID" ] || { echo 'Cleardesk did not load, so nothing was sent. Run \`cleardesk doctor\` to see why. To go on without Cleardesk, delete its hooks from ${file}' >&2; exit 2; }`;

/** `name` is how the message calls the file. */
export const guardsIn = (file: string, name: string): Guard[] =>
  Object.entries({
    UserPromptSubmit: "stops prompts if Cleardesk fails to load",
    PreCompact: "stops compactions likewise",
  }).map(([event, purpose]) => ({
    file,
    purpose,
    append: ["hooks", event],
    value: { hooks: [{ type: "command", command: command(name) }] },
  }));
