import { join } from "node:path";
import type { HostSetup } from "@cleardesk/core/setup";
import { userFolder } from "../host/folders.ts";
import { profile } from "../host/profile.ts";
import { claudeCode as support } from "../support.ts";
import { checks } from "./checks.ts";
import { guardsIn } from "./guard.ts";
import { plugins } from "./plugins.ts";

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
  installedCopy: () => join(userFolder(), "plugins", "marketplaces", "cleardesk"),
  checks,
  driver: "claude-code",
  recordings: async () => ({
    format: (await import("../transcript.ts")).format,
    store: { folder: join(userFolder(), "projects"), byDirectory: true },
  }),
};

export default [claudeCode];
