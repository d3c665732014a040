import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Check, PluginEntry, SetupProject } from "@cleardesk/core/setup";
import { z } from "zod";
import { accountFile, upwards } from "../host/folders.ts";
import { PLUGIN, plugins } from "./plugins.ts";

const settings = z.looseObject({
  disableAllHooks: z.boolean().optional(),
  enabledPlugins: z.record(z.string(), z.unknown()).default({}),
});
const account = z.looseObject({
  projects: z
    .record(z.string(), z.looseObject({ hasTrustDialogAccepted: z.boolean().optional() }))
    .default({}),
});

const MANAGED_FOLDERS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "/Library/Application Support/ClaudeCode",
  linux: "/etc/claude-code",
};

/** What keeps a listed plugin from loading, or from seeing requests. */
export function checks({ level, file }: PluginEntry, project: SetupProject): Check[] {
  const { project: ofProject, user } = plugins(project);
  // A later file wins.
  const all = [...user, ...ofProject].map((each) => project.readJson(each, settings.parse));
  const found: Check[] = [];
  const add = (status: Check["status"], id: string, message: string, fix: string) =>
    found.push({ status, id, message, fix });

  if (
    all.map(({ enabledPlugins }) => enabledPlugins[PLUGIN]).findLast((on) => on !== undefined) !==
    true
  )
    add(
      "fail",
      "enabled",
      "The plugin is not enabled",
      `Set "${PLUGIN}" to true under "enabledPlugins" in ${file}, and in no later file to false.`,
    );
  if (all.findLast(({ disableAllHooks }) => disableAllHooks !== undefined)?.disableAllHooks)
    add(
      "fail",
      "hooks",
      '"disableAllHooks" turns off Cleardesk and its load guard',
      "Remove it from your settings.",
    );

  const { projects } = project.readJson(accountFile(), account.parse);
  if (
    level === "project" &&
    !upwards(project.root).some((folder) => projects[folder]?.hasTrustDialogAccepted)
  )
    add(
      "warn",
      "trust",
      "Claude Code does not trust this project yet, so it skips its plugins",
      "Start `claude` here once, and accept its question.",
    );

  const folder = MANAGED_FOLDERS[process.platform];
  const managed = folder && join(folder, "managed-settings.json");
  if (
    managed &&
    existsSync(managed) &&
    project.readJson(managed, settings.parse).enabledPlugins[PLUGIN] !== true
  )
    add(
      "warn",
      "managed",
      "Under managed settings Claude Code keeps its requests from Cleardesk, so only the guards run",
      `Ask an administrator to list Cleardesk under "extraKnownMarketplaces" and "enabledPlugins" in ${managed}.`,
    );
  return found;
}
