import { dirname, join } from "node:path";
import type { PluginEntry, PluginSettings, SetupProject } from "@cleardesk/core/setup";
import { z } from "zod";
import { userFolder } from "./user-folder.ts";

const settings = z.object({
  packages: z.array(z.union([z.string(), z.object({ source: z.string() })])).default([]),
});

export const plugins = ({ root }: SetupProject): PluginSettings => ({
  project: [join(root, ".pi", "settings.json")],
  user: [join(userFolder(), "settings.json")],
  read: (json) =>
    settings.parse(json).packages.map((item, index) => {
      const at = ["packages", index];
      return typeof item === "string"
        ? { spec: item, options: {}, at, specAt: at }
        : { spec: item.source, options: {}, at, specAt: [...at, "source"] };
    }),
  add: ({ spec }) => [{ append: ["packages"], value: spec }],
});

const NAME = /^(@[\w.-]+\/)?[\w.-]+/;

/** Pi 1.11.0 installs beside the settings file: `npm/node_modules/NAME` or `git/HOST/PATH`. */
export function installedCopy({ spec, file }: PluginEntry): string {
  if (spec.startsWith("npm:"))
    return join(dirname(file), "npm", "node_modules", NAME.exec(spec.slice(4))?.[0] ?? spec);
  const hostAndPath = spec
    .replace(/^(git:(?!\/\/))?([\w+]+:\/\/)?([\w.-]+@)?/, "")
    .replace(/(\.git)?([@#].*)?$/, "")
    .replace(/:\d+\//, "/")
    .split(/[/:]/);
  return join(dirname(file), "git", ...hostAndPath);
}
