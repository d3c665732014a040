import { existsSync } from "node:fs";
import { isWithin } from "@cleardesk/core/paths";
import type {
  Guard,
  JsonEdit,
  PluginEntry,
  PluginSettings,
  SetupProject,
} from "@cleardesk/core/setup";
import type { KnownHost } from "../hosts.ts";
import { referTo } from "../paths.ts";
import { readGuard } from "./guards.ts";
import type { Installation } from "./installation.ts";
import { addToList, readJson, removeValue, setValue, textToEdit } from "./json-file.ts";
import { type Change, type Plan, writing } from "./plan.ts";
import { isCleardesk, readEntries } from "./plugin-entries.ts";

export interface HostChoices {
  hosts: KnownHost[];
  guard: boolean;
}

/** One change to a file. Several may meet in one, as an entry and a guard in the same settings. */
interface Revision {
  file: string;
  detail: string;
  /** `current` reads the text so far, as JSON to edit. */
  revise(current: () => string): string;
}

const PRIVATE_PATH =
  "The plugin entry is a path on this machine. For one that your team can commit, install cleardesk in the project and run `cleardesk init` from there.";

/** The plugin entry and the guard, for each host. */
export function planHosts(
  root: string,
  { hosts, guard }: HostChoices,
  installation: Installation,
): Plan {
  const project = { root, readJson };
  const revisions: Revision[] = [];
  const notes = new Set<string>();
  for (const host of hosts) {
    if (hosts.some(({ id }) => id === host.servedBy)) continue;
    const target = { host, project, plugin: installation.plugin(host.package) };
    const entry = planEntry(host.plugins(project), target);
    revisions.push(
      ...entry,
      ...(host.otherPlugins?.(project) ?? []).flatMap((settings) => planEntry(settings, target)),
      ...(guard ? host.guards(project).flatMap(planGuard) : []),
    );
    if (entry.length === 0) continue;
    if (!isWithin(target.plugin, root)) notes.add(PRIVATE_PATH);
    if (host.installNote) notes.add(host.installNote);
  }
  return { changes: [...planCopy(installation), ...combine(revisions)], notes: [...notes] };
}

function planCopy({ copy }: Installation): Change[] {
  if (!copy) return [];
  const details = ["a copy of Cleardesk that outlasts the package cache, ignored by git"];
  const action = existsSync(copy.to) ? "update" : "create";
  return [{ action, path: copy.to, details, apply: copy.run }];
}

function combine(revisions: Revision[]): Change[] {
  const drafts = new Map<string, { text: string; details: string[] }>();
  for (const { file, detail, revise } of revisions) {
    const draft = drafts.get(file);
    const text = revise(() => draft?.text ?? textToEdit(file));
    drafts.set(file, { text, details: [...(draft?.details ?? []), detail] });
  }
  return [...drafts].flatMap(([file, { text, details }]) => writing(file, text, details));
}

const applyEdit = (text: string, edit: JsonEdit): string =>
  "set" in edit ? setValue(text, edit.set, edit.value) : addToList(text, edit.append, edit.value);

interface Target {
  host: KnownHost;
  project: SetupProject;
  /** The directory to list. */
  plugin: string;
}

function planEntry(settings: PluginSettings, { host, project, plugin }: Target): Revision[] {
  const { root } = project;
  const entries = readEntries(settings, project).filter((entry) => isCleardesk(entry, host));
  const isUsable = ({ path, fault }: PluginEntry) => (path ? existsSync(path) : !fault);
  const own = entries.find(({ level }) => level === "project");
  // A second entry would load Cleardesk twice.
  if (!own && entries.some((entry) => isUsable(entry) && !entry.isIgnored)) return [];

  const files = settings.project;
  const file = own?.file ?? files.find((file) => existsSync(file)) ?? files[0];
  const isPrivate = own?.path !== undefined && !isWithin(own.path, root);
  const keeps = own && isUsable(own) && !(isPrivate && isWithin(plugin, root));
  const spec = keeps ? own.spec : referTo(plugin, file, root);
  const inPlace = own?.isIgnored ? undefined : own;
  if (inPlace?.spec === spec) return [];

  const revise = (current: () => string) => {
    if (inPlace) return setValue(current(), inPlace.specAt, spec);
    const edits = readJson(file, (json) =>
      settings.add({ spec, options: own?.options ?? {} }, json),
    );
    return edits.reduce(applyEdit, own ? removeValue(current(), own.at) : current());
  };
  return [{ file, detail: `plugin: ${spec}`, revise }];
}

function planGuard(guard: Guard): Revision[] {
  const { file, purpose: detail } = guard;
  if ("text" in guard) return [{ file, detail, revise: () => guard.text }];
  if (readGuard(guard)) return [];
  return [{ file, detail, revise: (current) => applyEdit(current(), guard) }];
}
