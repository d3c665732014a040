import { existsSync } from "node:fs";
import { join } from "node:path";
import type { HostId } from "@cleardesk/harness";
import { GUARDS, userGuardFile } from "./guards.ts";
import { type Family, familyOf } from "./host-names.ts";
import { type Installation, isInside, referTo } from "./installation.ts";
import { addToList, removeFromList, setValue, textToEdit } from "./json-file.ts";
import { type Change, type Plan, writing } from "./plan.ts";
import {
  hostSources,
  isCleardesk,
  isUninstallable,
  type PluginEntry,
  readEntries,
  readLists,
  type Sources,
  terminalSources,
} from "./plugin-entries.ts";

export interface HostChoices {
  hosts: HostId[];
  guard: boolean;
}

/** The plugin entry and the guard, for each host. */
export function planHosts(
  root: string,
  { hosts, guard }: HostChoices,
  installation: Installation,
): Plan {
  const changes: Change[] = [];
  const notes = new Set<string>();
  const { copy } = installation;
  if (copy)
    changes.push({
      action: existsSync(copy.to) ? "update" : "create",
      path: copy.to,
      details: ["a copy of Cleardesk that outlasts the package cache, ignored by git"],
      apply: copy.run,
    });

  for (const family of new Set(hosts.map(familyOf))) {
    const plugin = installation.plugin(family);
    const forV1 = family === "opencode" && hosts.includes("opencode-v1");
    const target = { root, plugin, forV1 };
    const entry = planEntry(target, hostSources(root, family === "pi" ? "pi" : "opencode-v2"));
    changes.push(...entry, ...(forV1 ? planEntry(target, terminalSources(root)) : []));
    if (entry.length > 0 && !isInside(plugin, root))
      notes.add(
        "The plugin entry is a path on this machine. For one that your team can commit, install cleardesk in the project and run `cleardesk init` from there.",
      );
    if (family === "pi" && entry.length > 0)
      notes.add(
        `Pi loads Cleardesk only when it starts in the project's root and trusts the project. Answer its question, or pass --approve.`,
      );
    if (guard) changes.push(...planGuard(root, family));
  }
  return { changes, notes: [...notes] };
}

interface Target {
  root: string;
  plugin: string;
  forV1: boolean;
}

function planEntry({ root, plugin, forV1 }: Target, sources: Sources): Change[] {
  const entries = readEntries(sources).filter(isCleardesk);
  const isThere = (entry: PluginEntry) =>
    entry.path ? existsSync(entry.path) : !isUninstallable(entry);
  const isRead = ({ key }: PluginEntry) => !forV1 || key !== "plugins";
  const own = entries.find(({ level }) => level === "project");
  // A second entry would load Cleardesk twice.
  if (!own && entries.some((entry) => isThere(entry) && isRead(entry))) return [];

  const { project: files, keys } = sources;
  const file = own?.file ?? files.find((file) => existsSync(file)) ?? files[0];
  const isPrivate = own?.path !== undefined && !isInside(own.path, root);
  const keeps = own && isThere(own) && !(isPrivate && isInside(plugin, root));
  const spec = keeps ? own.spec : referTo(plugin, file, root);

  let text = textToEdit(file);
  if (own && isRead(own)) {
    if (spec === own.spec) return [];
    text = setValue(text, [own.key, own.index, ...own.specAt], spec);
  } else if (own) {
    const hasOptions = Object.keys(own.options).length > 0;
    text = removeFromList(text, own.key, own.index);
    text = addToList(text, "plugin", hasOptions ? [spec, own.options] : spec);
  } else {
    const takesNewList = keys.includes("plugins") && !forV1 && !readLists(file).plugin;
    const key = takesNewList ? "plugins" : keys.includes("plugin") ? "plugin" : "packages";
    text = addToList(text, key, spec);
  }
  return writing(file, text, [`plugin: ${spec}`]);
}

function planGuard(root: string, family: Family): Change[] {
  const { file, text } = GUARDS[family];
  const changes = writing(join(root, file), text, ["stops requests if Cleardesk fails to load"]);
  if (family !== "pi") return changes;
  const purpose = "does the same where Pi skips a project's .pi; idle without a cleardesk.json";
  return [...changes, ...writing(userGuardFile(), text, [purpose])];
}
