import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { HostId } from "@cleardesk/harness";
import { GUARD_NAME } from "../init/guards.ts";
import { familyOf } from "../init/host-names.ts";
import { shown } from "../init/installation.ts";
import { isCleardesk, type PluginEntry, userFolder } from "../init/plugin-entries.ts";
import { findPackage, namesIn } from "./find-package.ts";

const KNOWN = /\bdcp\b|dynamic-context-prun|context-prun|agent-context-kit|magic-context/i;
/** How a plugin of each host subscribes to the outgoing messages or to compaction. */
const REWRITING_HOOK =
  /experimental\.(chat\.messages\.transform|session\.compacting)|\.(hook|on)\(\s*["'`](context|context_with_system|compaction|session_before_compact)["'`]/;
const MAIN_FILES = ["", "index.js", "index.ts", "dist/index.js", "src/index.ts"];
const LARGEST = 16 * 2 ** 20;

/**
 * Other plugins that rewrite context, known by name or by the hooks in their main file. None is
 * run.
 */
export function findRivals(root: string, host: HostId, entries: PluginEntry[]): string[] {
  const family = familyOf(host);
  const subfolders = family === "pi" ? ["extensions"] : ["plugins", "plugin"];
  const dropped = [join(root, `.${family}`), userFolder(family)]
    .flatMap((folder) => subfolders.map((name) => join(folder, name)))
    .flatMap((folder) =>
      namesIn(folder).flatMap((name) => (name === GUARD_NAME ? [] : join(folder, name))),
    );
  const listed = entries
    // In OpenCode V2, a leading minus switches a plugin off.
    .filter((entry) => !isCleardesk(entry) && !entry.spec.startsWith("-"))
    .filter((entry) => KNOWN.test(entry.spec) || rewrites(findPackage(host, entry)));
  return [
    ...listed.map(({ spec }) => spec),
    ...dropped.filter(rewrites).map((path) => shown(path, root)),
  ];
}

function rewrites(plugin: string | undefined): boolean {
  if (!plugin) return false;
  return MAIN_FILES.some((name) => {
    const file = join(plugin, name);
    try {
      const stats = statSync(file);
      return (
        stats.isFile() && stats.size < LARGEST && REWRITING_HOOK.test(readFileSync(file, "utf8"))
      );
    } catch {
      return false;
    }
  });
}
