import { globSync } from "tinyglobby";
import { z } from "zod";
import type { Folder } from "./folder.ts";

const table = z.record(z.string(), z.unknown()).catch({});
const turbo = z.object({ tasks: table, pipeline: table });
const nx = z.object({
  targetDefaults: table,
  targets: table,
  plugins: z.array(z.object({ options: table }).catch({ options: {} })).catch([]),
});

/** The targets that an Nx workspace has besides its packages' scripts. */
export function nxTargets(folder: Folder): string[] {
  if (!folder.has("nx.json")) return [];
  const options = { cwd: folder.path(), ignore: "**/node_modules/**", deep: 4 };
  return ["nx.json", ...globSync("**/project.json", options)].flatMap((file) => {
    const { targetDefaults, targets, plugins } = nx.parse(folder.json(file));
    // A plugin's options name the targets that it adds, as in `"testTargetName": "test"`.
    const added = plugins.flatMap((plugin) => Object.values(plugin.options).map(String));
    // Defaults alone add no target, and Nx reports success for a target that no project has.
    const inferred = plugins.length > 0 ? [...added, ...Object.keys(targetDefaults)] : [];
    return [...Object.keys(targets), ...inferred];
  });
}

/** Turborepo's or Nx's command for a script or target, if the workspace has one that can run it. */
export function taskRunnerCommand(folder: Folder, name: string, isScript: boolean) {
  const turboFile = folder.has("turbo.json") ? "turbo.json" : "turbo.jsonc";
  const { tasks, pipeline } = turbo.parse(folder.json(turboFile));
  if (isScript && name in { ...tasks, ...pipeline }) return `turbo run ${name}`;
  return folder.has("nx.json") ? `nx run-many -t ${name}` : undefined;
}
