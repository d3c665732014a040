import { existsSync } from "node:fs";
import { join } from "node:path";
import { loadConfig, readTextToEdit } from "@cleardesk/core/config";
import { isWithin } from "@cleardesk/core/paths";
import { storedSessions } from "@cleardesk/core/report";
import type { Guard, JsonEdit, JsonPath, SetupProject } from "@cleardesk/core/setup";
import type { KnownHost } from "../hosts.ts";
import { takingOut } from "../init/blank-files.ts";
import { guardText, projectsOf, readGuard } from "../init/guards.ts";
import { COPY_FOLDER } from "../init/installation.ts";
import { readJson } from "../init/json-file.ts";
import { type Change, type Plan, writing } from "../init/plan.ts";
import { isCleardesk, readEntries, withoutProject } from "../init/plugin-entries.ts";
import { placesOf, removeAll } from "../init/remove-json.ts";
import { removing } from "../init/removing.ts";
import { stopSparing } from "../init/spare-excluded.ts";

export interface Scope {
  /** The project's, or for a global install the home folder. */
  root: string;
  global: boolean;
  hosts: readonly KnownHost[];
  /** All hosts, since others may still need what these share with them. */
  known: readonly KnownHost[];
}

/** Something to take out of a JSON file: a place, and whatever some edits would have written. */
interface Cut {
  file: string;
  detail: string;
  at?: JsonPath;
  edits: JsonEdit[];
}

/** Cleardesk's entries in all of a host's lists, each with the edits that would add it. */
function entriesOf(host: KnownHost, project: SetupProject, global: boolean) {
  return [host.plugins(project), ...(host.otherPlugins?.(project) ?? [])].flatMap((settings) =>
    readEntries(global ? withoutProject(settings) : settings, project)
      .filter((entry) => isCleardesk(entry, host) || entry.path === host.package.directory)
      .map((entry) => ({ ...entry, edits: settings.add(entry, {}) })),
  );
}

/** The undoing of `planHosts`. Guards go first: one that outlived its entry would stop the host. */
export async function planRemoval({ root, global, hosts, known }: Scope): Promise<Plan> {
  const project = { root, readJson };
  const level = global ? "user" : "project";
  const changes: Change[] = [];
  const cuts: Cut[] = [];
  const notes = new Set<string>();
  for (const host of hosts) {
    for (const guard of global ? (host.globalGuards?.() ?? []) : host.guards(project)) {
      const { file, purpose } = guard;
      if (!("text" in guard)) {
        if (readGuard(guard)) cuts.push({ file, detail: `guard: ${purpose}`, edits: [guard] });
      } else if (!changes.some(({ path }) => path === file))
        changes.push(...(await planGuardFile(guard, host, root)));
    }
    for (const { file, spec, at, edits, ...entry } of entriesOf(host, project, global))
      if (entry.level === level) cuts.push({ file, detail: `plugin: ${spec}`, at, edits });
      else
        notes.add(
          `${host.name} still loads Cleardesk here, as in all your projects. \`cleardesk uninstall --global\` ends that.`,
        );
  }
  for (const file of new Set(cuts.map(({ file }) => file)))
    changes.push(
      ...planCuts(
        file,
        cuts.filter((cut) => cut.file === file),
        root,
      ),
    );

  const staying = known.flatMap((host) =>
    entriesOf(host, project, global).filter(
      (entry) => !(hosts.includes(host) && entry.level === level),
    ),
  );
  if (!global && staying.length === 0) {
    // A broken config must not stand in the way of leaving.
    const config = await loadConfig(root).catch(() => undefined);
    changes.push(...stopSparing(root, config?.markers ?? []));
  }

  const folder = join(root, COPY_FOLDER);
  const isCopyInUse = staying.some(({ path }) => path && isWithin(path, folder));
  if (!isCopyInUse && existsSync(join(folder, "node_modules")))
    changes.push(
      ...removing(join(folder, "node_modules"), root, ["the copy of Cleardesk"]),
      ...removing(join(folder, ".gitignore"), root),
    );
  return { changes, notes: [...notes] };
}

function planCuts(file: string, cuts: readonly Cut[], root: string): Change[] {
  const text = readTextToEdit(file);
  const places = cuts.flatMap(({ at, edits }) => [
    ...(at ? [at] : []),
    ...edits.flatMap((edit) => placesOf(text, edit)),
  ]);
  const details = [...new Set(cuts.map(({ detail }) => detail))];
  return takingOut(file, removeAll(text, places), root, details);
}

async function planGuardFile(
  guard: Extract<Guard, { text: string }>,
  host: KnownHost,
  root: string,
): Promise<Change[]> {
  const { file, sharedComment } = guard;
  if (!existsSync(file)) return [];
  if (!sharedComment) return removing(file, root, ["the load guard"]);
  const isGuarded = (other: string) =>
    host
      .guards({ root: other, readJson })
      .some((each) => isWithin(each.file, other) && each.file !== file && existsSync(each.file));
  // A clone has the project's guard without having run `init`, so only its sessions tell of it.
  const used = (await storedSessions()).flatMap(({ opened }) => opened?.root ?? []);
  const others = [...new Set([...projectsOf(guard), ...used])].filter(
    (other) => other !== root && isGuarded(other),
  );
  return others.length === 0
    ? removing(file, root, ["the load guard, which no other project is known to need"])
    : writing(file, guardText(guard, others), [`stays, only for ${others.join(", ")}`]);
}
