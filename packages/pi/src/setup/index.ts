import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Check, HostSetup } from "@cleardesk/core/setup";
import { profile } from "../profile.ts";
import { pi as support } from "../support.ts";
import { GLOBAL_GUARD, GUARD } from "./guard.ts";
import { installedCopy, plugins } from "./packages.ts";
import { checkTrust } from "./trust.ts";
import { userFolder } from "./user-folder.ts";

const guardIn = (folder: string) => join(folder, "extensions", "cleardesk-guard.js");

const NO_USER_GUARD: Check = {
  id: "user-guard",
  status: "warn",
  message: "Nothing stops requests when Pi skips this project's .pi folder",
  fix: "Run `cleardesk init`.",
};

const pi: HostSetup = {
  ...support.host,
  adapter: support.adapter,
  oldestVersion: "1.4.0",
  support,
  profile,
  detection: { programs: ["pi"], traces: [".pi"], requirement: "Pi needs Node 22 or later." },
  plugins,
  installedCopy,
  installNote:
    "Pi loads Cleardesk only when it starts in the project's root and trusts the project. Answer its question, or pass --approve.",
  guards: ({ root }) => [
    {
      file: guardIn(join(root, ".pi")),
      text: GUARD,
      purpose: "stops requests if Cleardesk fails to load",
    },
    // Pi 1.11.0 skips all of a project's `.pi`, guard included, when the project is not trusted or
    // Pi starts in a subdirectory. Only a guard among the user's own extensions sees that.
    {
      file: guardIn(userFolder()),
      text: GUARD,
      sharedComment: "//",
      purpose: "does the same where Pi skips a project's .pi; idle in other projects",
    },
  ],
  globalGuards: () => [
    {
      file: join(userFolder(), "extensions", "cleardesk-global-guard.js"),
      text: GLOBAL_GUARD,
      purpose: "stops requests in any project if Cleardesk fails to load",
    },
  ],
  checks: ({ level }, project) =>
    level === "user"
      ? []
      : [checkTrust(project), ...(existsSync(guardIn(userFolder())) ? [] : [NO_USER_GUARD])],
  rivals: {
    hooks: /\.on\(\s*["'`](context|context_with_system|session_before_compact)["'`]/,
    folders: ({ root }) => [join(root, ".pi", "extensions"), join(userFolder(), "extensions")],
  },
  driver: "pi",
  async recordings() {
    const flat = process.env.PI_CODING_AGENT_SESSION_DIR;
    return {
      format: (await import("../transcript.ts")).piSession,
      store: { folder: flat || join(userFolder(), "sessions"), byDirectory: !flat },
    };
  },
};

export default [pi];
