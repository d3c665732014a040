import { join } from "node:path";
import type { HostSetup } from "@cleardesk/core/setup";
import { profile, userFolder } from "../shared/profile.ts";
import { opencodeV1, opencodeV2 } from "../support.ts";
import { guardText } from "./guard.ts";
import { v1Copy, v2Copy } from "./package-cache.ts";
import { terminalPlugins, v1Plugins, v2Plugins } from "./plugin-lists.ts";

const DETECTION = {
  programs: ["opencode", "opencode2"],
  traces: ["opencode.json", "opencode.jsonc", ".opencode"],
};
const LIST_SESSIONS = ["session", "list", "--format", "json"];

const both: Pick<HostSetup, "adapter" | "profile" | "guards" | "globalGuards" | "rivals"> = {
  adapter: opencodeV2.adapter,
  profile,
  guards: ({ root }) => [
    {
      file: join(root, ".opencode", "plugins", "cleardesk-guard.js"),
      text: guardText("cleardesk-guard", ".opencode/plugins/cleardesk-guard.js"),
      purpose: "stops requests if Cleardesk fails to load",
    },
  ],
  globalGuards() {
    const file = join(userFolder(), "plugins", "cleardesk-guard.js");
    const purpose = "stops requests in any project if Cleardesk fails to load";
    return [{ file, text: guardText("cleardesk-global-guard", file), purpose }];
  },
  rivals: {
    hooks:
      /experimental\.(chat\.messages\.transform|session\.compacting)|\.hook\(\s*["'`](context|compaction)["'`]/,
    folders: ({ root }) =>
      [join(root, ".opencode"), userFolder()].flatMap((folder) => [
        join(folder, "plugins"),
        join(folder, "plugin"),
      ]),
  },
};

const v2: HostSetup = {
  ...both,
  ...opencodeV2.host,
  support: opencodeV2,
  detection: { ...DETECTION, versions: "<1 || >=2" },
  plugins: v2Plugins,
  servedBy: opencodeV1.host.id,
  installedCopy: v2Copy,
  driver: "opencode-v2",
  recordings: async () => ({
    format: (await import("../transcript.ts")).v2Export,
    // Without the flag, it leaves its background service running.
    commands: {
      list: [...LIST_SESSIONS, "--standalone"],
      export: (id) => ["session", "export", id, "--standalone"],
    },
  }),
};

const v1: HostSetup = {
  ...both,
  ...opencodeV1.host,
  support: opencodeV1,
  detection: { ...DETECTION, versions: "1.x" },
  plugins: v1Plugins,
  otherPlugins: (project) => [
    {
      ...terminalPlugins(project),
      missing: {
        id: "status-line",
        message: "tui.json does not list Cleardesk, so there is no status line",
      },
    },
  ],
  installedCopy: v1Copy,
  driver: "opencode-v1",
  recordings: async () => ({
    format: (await import("../transcript.ts")).v1Export,
    commands: { list: LIST_SESSIONS, export: (id) => ["export", id] },
  }),
};

export default [v2, v1];
