import { existsSync } from "node:fs";
import { UserError } from "@cleardesk/core/errors";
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
import { addingTo } from "./blank-files.ts";
import { guardText, projectsOf, readGuard } from "./guards.ts";
import type { Installation } from "./installation.ts";
import { addToList, readJson, removeValue, setValue, textToEdit } from "./json-file.ts";
import type { Change, Plan } from "./plan.ts";
import { isCleardesk, readEntries, withoutProject } from "./plugin-entries.ts";

export interface HostChoices {
  hosts: KnownHost[];
  guard: boolean;
  /** Writes to the user's own settings, for all their projects. */
  global?: boolean;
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
  { hosts, guard, global = false }: HostChoices,
  installation: Installation,
): Plan {
  const project = { root, readJson };
  const revisions: Revision[] = [];
  const notes = new Set<string>();
  for (const host of hosts) {
    if (hosts.some(({ id }) => id === host.servedBy)) continue;
    const target = { host, project, global, plugin: installation.plugin(host.package) };
    const entry = planEntry(host.plugins(project), target);
    const isCovered = !global && entry.length === 0 && isGlobalOnly(host, project);
    // A project's guard would outlast `uninstall --global`, and then stop every request.
    const guards = global ? (host.globalGuards?.() ?? []) : isCovered ? [] : host.guards(project);
    revisions.push(
      ...entry,
      ...(host.otherPlugins?.(project) ?? []).flatMap((settings) => planEntry(settings, target)),
      ...(guard ? guards.flatMap((each) => planGuard(each, root)) : []),
    );
    if (isCovered)
      notes.add(`${host.name} loads Cleardesk in all your projects, so this one gets no entry.`);
    if (entry.length === 0 || global) continue;
    if (!isWithin(target.plugin, root)) notes.add(PRIVATE_PATH);
    if (host.installNote) notes.add(host.installNote);
  }
  return { changes: [...planCopy(installation), ...combine(revisions)], notes: [...notes] };
}

/** Whether `init --global` serves a project that has no entry of its own. */
const isGlobalOnly = (host: KnownHost, project: SetupProject): boolean =>
  (host.globalGuards?.() ?? []).some(readGuard) &&
  !readEntries(host.plugins(project), project).some(
    (entry) => entry.level === "project" && isCleardesk(entry, host),
  );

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
  return [...drafts].flatMap(([file, { text, details }]) => addingTo(file, text, details));
}

const applyEdit = (text: string, edit: JsonEdit): string =>
  "set" in edit ? setValue(text, edit.set, edit.value) : addToList(text, edit.append, edit.value);

interface Target {
  host: KnownHost;
  project: SetupProject;
  global: boolean;
  /** The directory to list. */
  plugin: string;
}

function planEntry(
  settings: PluginSettings,
  { host, project, plugin, global }: Target,
): Revision[] {
  const { root } = project;
  const all = readEntries(global ? withoutProject(settings) : settings, project);
  const entries = all.filter((entry) => isCleardesk(entry, host));
  const isUsable = ({ path, fault }: PluginEntry) => (path ? existsSync(path) : !fault);
  const own = entries.find(({ level }) => global || level === "project");
  // A second entry would load Cleardesk twice.
  if (!own && entries.some((entry) => isUsable(entry) && !entry.isIgnored)) return [];

  const files = global ? (settings.global ?? settings.user) : settings.project;
  const file = own?.file ?? files.find((file) => existsSync(file)) ?? files[0];
  if (!file)
    throw new UserError(`${host.name} has no settings for all projects. Leave out --global.`);
  const isPrivate = own?.path !== undefined && !isWithin(own.path, root);
  const keeps = own && isUsable(own) && (global || !(isPrivate && isWithin(plugin, root)));
  const spec = keeps
    ? own.spec
    : global
      ? plugin
      : referTo(plugin, settings.relativeTo ?? file, root);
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

function planGuard(guard: Guard, root: string): Revision[] {
  const { file, purpose: detail } = guard;
  if ("text" in guard)
    return [{ file, detail, revise: () => guardText(guard, [...projectsOf(guard), root]) }];
  if (readGuard(guard)) return [];
  return [{ file, detail, revise: (current) => applyEdit(current(), guard) }];
}
