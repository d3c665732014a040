import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import type { HostSetup, PluginEntry, SetupProject } from "@cleardesk/core/setup";
import { isCleardesk, locate } from "../init/plugin-entries.ts";
import { displayPath } from "../paths.ts";

const KNOWN = /\bdcp\b|dynamic-context-prun|context-prun|agent-context-kit|magic-context/i;
const MAIN_FILES = ["", "index.js", "index.ts", "dist/index.js", "src/index.ts"];
const LARGEST = 16 * 2 ** 20;

/**
 * Other plugins that rewrite context, known by name or by the hooks in their main file. None is
 * run.
 */
export function findRivals(host: HostSetup, entries: PluginEntry[], project: SetupProject) {
  const { rivals } = host;
  const guards = [...host.guards(project), ...(host.globalGuards?.() ?? [])].map(({ file }) =>
    basename(file),
  );
  const rewrites = (plugin: string | undefined) => plugin && rivals && holds(plugin, rivals.hooks);
  const unlisted = (rivals?.folders(project) ?? [])
    .filter((folder) => existsSync(folder))
    .flatMap((folder) =>
      readdirSync(folder).flatMap((name) => (guards.includes(name) ? [] : join(folder, name))),
    );
  const listed = entries
    .filter((entry) => !isCleardesk(entry, host))
    .filter((entry) => KNOWN.test(entry.spec) || rewrites(locate(entry, host, project)));
  return [
    ...listed.map(({ spec }) => spec),
    ...unlisted.filter(rewrites).map((path) => displayPath(path, project.root)),
  ];
}

function holds(plugin: string, hooks: RegExp): boolean {
  return MAIN_FILES.some((name) => {
    const file = join(plugin, name);
    try {
      const stats = statSync(file);
      return stats.isFile() && stats.size < LARGEST && hooks.test(readFileSync(file, "utf8"));
    } catch {
      return false;
    }
  });
}
