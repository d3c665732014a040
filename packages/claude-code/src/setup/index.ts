import { statSync } from "node:fs";
import { join } from "node:path";
import type { HostSetup } from "@cleardesk/core/setup";
import { namesIn, userFolder } from "../host/folders.ts";
import { profile } from "../host/profile.ts";
import { claudeCode as support } from "../support.ts";
import { checks } from "./checks.ts";
import { guardsIn } from "./guard.ts";
import { plugins } from "./plugins.ts";

/** The newest copy that `hooks/build-copy.js` has finished. */
function installedCopy(): string | undefined {
  const data = join(userFolder(), "plugins", "data", "cleardesk-cleardesk");
  return namesIn(data)
    .filter((name) => !name.includes("~"))
    .map((name) => join(data, name))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)[0];
}

const claudeCode: HostSetup = {
  ...support.host,
  adapter: support.adapter,
  support,
  profile,
  detection: {
    programs: ["claude"],
    traces: [".claude/settings.json", ".claude/settings.local.json"],
  },
  plugins,
  guards: ({ root }) => guardsIn(join(root, ".claude", "settings.json"), ".claude/settings.json"),
  globalGuards: () => guardsIn(join(userFolder(), "settings.json"), "your settings.json"),
  installNote:
    "Claude Code loads Cleardesk once you have trusted the project. Start it in the project's root, and accept its question.",
  installedCopy,
  checks,
  driver: "claude-code",
  recordings: async () => ({
    format: (await import("../transcript.ts")).format,
    store: { folder: join(userFolder(), "projects"), byDirectory: true },
  }),
};

export default [claudeCode];
