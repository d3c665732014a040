import { join, resolve } from "node:path";
import type { JsonEdit, ListedPlugin, PluginSettings, SetupProject } from "@cleardesk/core/setup";
import { z } from "zod";
import { userFolder } from "../shared/profile.ts";

/* OpenCode 1.x lists plugins under `plugin`. V2 reads that too, and has `plugins` of its own. */

type Key = "plugin" | "plugins";

const options = z.record(z.string(), z.unknown()).default({});
const item = z.union([
  z.string().transform((spec) => ({ spec, within: [], options: {} })),
  z.tuple([z.string(), options]).transform(([spec, options]) => ({ spec, within: [0], options })),
  z
    .object({ package: z.string(), options })
    .transform(({ package: spec, options }) => ({ spec, within: ["package"], options })),
]);
const lists = z.object({ plugin: z.array(item).optional(), plugins: z.array(item).optional() });

/**
 * OpenCode 2.2.5 and 1.19.5 cannot install a git URL whose package has a `build` or `prepare`
 * script: they hand it to an npm that their binaries do not carry.
 */
const GIT_SPEC = /(^|@)(git(\+\w+)?|github|gitlab|bitbucket):|\.git(#.*)?$|^[\w-]+\/[\w.-]+(#.*)?$/;

const listedIn = (json: unknown, key: Key): ListedPlugin[] =>
  (lists.parse(json)[key] ?? [])
    .map(({ spec, options, within }, index) => ({
      spec,
      options,
      at: [key, index],
      specAt: [key, index, ...within],
      fault: GIT_SPEC.test(spec) ? "is a git URL, which OpenCode cannot build" : undefined,
    }))
    // In V2, a leading minus switches a plugin off.
    .filter(({ spec }) => !spec.startsWith("-"));

const addToOldList = ({ spec, options }: Pick<ListedPlugin, "spec" | "options">): JsonEdit[] => [
  { append: ["plugin"], value: Object.keys(options).length > 0 ? [spec, options] : spec },
];

const filesIn = (folder: string, name: string) =>
  [join(folder, `${name}.json`), join(folder, `${name}.jsonc`)] as const;

const inProject = (root: string, name: string) =>
  [...filesIn(root, name), ...filesIn(join(root, ".opencode"), name)] as const;

function configFiles(root: string) {
  const { OPENCODE_CONFIG, OPENCODE_CONFIG_DIR } = process.env;
  const user = [
    join(userFolder(), "config.json"),
    ...filesIn(userFolder(), "opencode"),
    ...(OPENCODE_CONFIG_DIR ? filesIn(resolve(OPENCODE_CONFIG_DIR), "opencode") : []),
    ...(OPENCODE_CONFIG ? [resolve(OPENCODE_CONFIG)] : []),
  ];
  return { project: inProject(root, "opencode"), user, global: filesIn(userFolder(), "opencode") };
}

export const v2Plugins = ({ root }: SetupProject): PluginSettings => ({
  ...configFiles(root),
  read: (json) => [...listedIn(json, "plugin"), ...listedIn(json, "plugins")],
  add: (plugin, json) =>
    lists.parse(json).plugin ? addToOldList(plugin) : [{ append: ["plugins"], value: plugin.spec }],
});

export const v1Plugins = ({ root }: SetupProject): PluginSettings => ({
  ...configFiles(root),
  read: (json) => [
    ...listedIn(json, "plugin"),
    ...listedIn(json, "plugins").map((listed) => ({ ...listed, isIgnored: true })),
  ],
  add: addToOldList,
});

/** The terminal of 1.x has a list of its own, through which it shows the status line. */
export const terminalPlugins = ({ root }: SetupProject): PluginSettings => ({
  project: inProject(root, "tui"),
  user: filesIn(userFolder(), "tui"),
  read: (json) => listedIn(json, "plugin"),
  add: addToOldList,
});
