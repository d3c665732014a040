import { isAbsolute, join } from "node:path";
import type { PluginSettings, SetupProject } from "@cleardesk/core/setup";
import { z } from "zod";
import { userFolder } from "../host/folders.ts";

const NAME = "cleardesk";
export const PLUGIN = `${NAME}@${NAME}`;

const source = z.looseObject({
  path: z.string().optional(),
  url: z.string().optional(),
  repo: z.string().optional(),
});
const settings = z.looseObject({
  extraKnownMarketplaces: z.record(z.string(), z.looseObject({ source })).default({}),
  enabledPlugins: z.record(z.string(), z.unknown()).default({}),
});

/** Cleardesk's package is a marketplace with one plugin, so the entry is that marketplace. */
export const plugins = ({ root }: SetupProject): PluginSettings => ({
  project: [join(root, ".claude", "settings.json"), join(root, ".claude", "settings.local.json")],
  user: [join(userFolder(), "settings.json")],
  relativeTo: join(root, ".claude"),
  read: (json) =>
    Object.entries(settings.parse(json).extraKnownMarketplaces).flatMap(([name, { source }]) => {
      const key = (["url", "repo", "path"] as const).find((each) => source[each]);
      const at = ["extraKnownMarketplaces", name];
      return key
        ? { spec: source[key] ?? "", options: {}, at, specAt: [...at, "source", key] }
        : [];
    }),
  add: ({ spec }) => [
    {
      set: ["extraKnownMarketplaces", NAME],
      value: { source: { source: "directory", path: spec } },
    },
    { set: ["enabledPlugins", PLUGIN], value: true },
    // A relative path is registered in the background, too late for the first `claude -p`.
    ...(isAbsolute(spec) ? [] : [{ set: ["env", "CLAUDE_CODE_SYNC_PLUGIN_INSTALL"], value: "1" }]),
  ],
});
