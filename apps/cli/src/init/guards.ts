import { join } from "node:path";
import type { Family } from "./host-names.ts";
import { userFolder } from "./plugin-entries.ts";

// The guards are text because they must run when nothing of Cleardesk can be imported.

const HEADER = `// Written by \`cleardesk init\`. The host carries on silently when a plugin fails to load, and this
// file stops its model requests instead. Delete it to work without Cleardesk.`;

const OPENCODE = `${HEADER}
function stop() {
  throw new Error(
    "Cleardesk did not load, so this request was not sent. " +
      "Run \`cleardesk doctor\` for the cause, or \`cleardesk init\` to mend the set-up. " +
      "To work without Cleardesk, delete .opencode/plugins/cleardesk-guard.js.",
  );
}

export default {
  id: "cleardesk-guard",

  // OpenCode V2. Version 1.x calls this too, with a context that has no sessions.
  async setup(context) {
    await context.session?.hook("model.request", async () => {
      const { data } = await context.plugin.list();
      if (!data.some(({ id, state }) => id === "cleardesk" && state.status === "active")) stop();
    });
  },

  // OpenCode 1.x. All plugins are handed the same config, and Cleardesk adds a provider to it.
  async server() {
    let config;
    return {
      async config(shared) {
        config = shared;
      },
      async "chat.params"() {
        if (!config?.provider?.cleardesk) stop();
      },
    };
  },
};
`;

const PI = `${HEADER}
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

function usesCleardesk(directory) {
  if (existsSync(join(directory, "cleardesk.json"))) return true;
  const isTop = existsSync(join(directory, ".git")) || directory === dirname(directory);
  return !isTop && usesCleardesk(dirname(directory));
}

// Pi numbers commands that share a name.
const isCleardesk = ({ name, source }) =>
  source === "extension" && name.split(":")[0] === "context-discard";

export default function guard(pi) {
  function stops(context) {
    if (pi.getCommands().some(isCleardesk)) return false;
    if (!usesCleardesk(context.cwd)) return false;
    const message =
      "Cleardesk did not load, so this request was not sent. " +
      "Start Pi beside cleardesk.json and trust the project (/trust, or --approve). " +
      "If that is not the cause, run \`cleardesk doctor\`. " +
      \`To work without Cleardesk, delete \${fileURLToPath(import.meta.url)}.\`;
    if (context.hasUI) context.ui.notify(message, "error");
    else console.error(message);
    return true;
  }

  // Pi sends the request even if a hook throws.
  pi.on("context_with_system", (_event, context) => {
    if (!stops(context)) return undefined;
    context.abort();
    return { messages: [{ role: "system", content: "", timestamp: 0 }] };
  });
  for (const event of ["session_before_compact", "session_before_tree"])
    pi.on(event, (_event, context) => (stops(context) ? { cancel: true } : undefined));
}
`;

export const GUARD_NAME = "cleardesk-guard.js";

/** Each guard's text, and the place in a project from which the host loads it by itself. */
export const GUARDS: Record<Family, { file: string; text: string }> = {
  opencode: { file: `.opencode/plugins/${GUARD_NAME}`, text: OPENCODE },
  pi: { file: `.pi/extensions/${GUARD_NAME}`, text: PI },
};

/**
 * Pi 1.11.0 skips all of a project's `.pi`, guard included, when the project is not trusted or Pi
 * starts in a subdirectory. Only a guard among the user's own extensions sees that.
 */
export const userGuardFile = (): string => join(userFolder("pi"), "extensions", GUARD_NAME);
