import { homedir } from "node:os";
import { join } from "node:path";
import { CONFIG_FILE, loadConfig, MARKER } from "@cleardesk/core/config";
import { plural, removeStored, stateDirectory, storedSessions } from "@cleardesk/core/report";
import { hostsNamed, type KnownHost, loadHosts, unloadedAdapterNotes } from "../hosts.ts";
import { carryOut, type PlanOptions, willAsk } from "../init/carry-out.ts";
import { type Change, refuseLinksOut } from "../init/plan.ts";
import { removing } from "../init/removing.ts";
import { withProgress } from "../progress.ts";
import { planRemoval } from "./plan-removal.ts";

export interface UninstallOptions extends PlanOptions {
  global?: boolean;
  host?: string[];
  purge?: boolean;
}

/** Resolves with false if the user backed out. */
export async function uninstall(project: string, options: UninstallOptions): Promise<boolean> {
  willAsk("uninstall", options);
  const { global = false, purge } = options;
  const root = global ? homedir() : project;
  const known = await loadHosts(project);
  const hosts = options.host ? withPartners(hostsNamed(options.host, known), known) : known;
  const plan = await withProgress("Reading the hosts' settings", async () => {
    const { changes, notes } = await planRemoval({ root, global, hosts, known });
    const purged = !purge
      ? []
      : global
        ? removing(stateDirectory(), root, ["all stored data"])
        : await planPurge(root);
    return {
      changes: [...changes, ...purged],
      notes: [...notes, ...unloadedAdapterNotes(project, known)],
    };
  });
  // In the home folder, links are the user's own way to keep their settings.
  if (!global) refuseLinksOut(plan, root);
  if (plan.changes.length > 0 && global)
    plan.notes.push("Projects that list Cleardesk themselves keep it.");
  if (plan.changes.length > 0 && !purge)
    plan.notes.push(
      `${global ? "Stored data stays" : "The config, markers and stored data stay"}. --purge removes ${global ? "it" : "them"} too.`,
    );

  const wording = {
    heading: global
      ? "Removing Cleardesk from your own settings"
      : `Removing Cleardesk from ${root}`,
    done: "Done. Restart your host.",
    nothingToDo: "Nothing to remove.",
  };
  return carryOut(plan, { root: global ? undefined : root, hosts, ...wording }, options);
}

/** Hosts that share an entry share its guard too, and so go together. */
const withPartners = (named: readonly KnownHost[], known: readonly KnownHost[]) =>
  known.filter((host) =>
    named.some(({ id, servedBy }) => [id, servedBy].includes(host.id) || id === host.servedBy),
  );

/** The config goes last, since it names the markers. */
async function planPurge(root: string): Promise<Change[]> {
  const { markers } = await loadConfig(root);
  const sessions = (await storedSessions()).filter(({ opened }) => opened?.root === root);
  const data: Change = {
    action: "remove",
    path: join(stateDirectory(), "sessions"),
    details: [`only this project's: ${plural(sessions.length, "session")}`],
    async apply() {
      for (const session of sessions) await removeStored(session);
    },
  };
  return [
    ...(sessions.length > 0 ? [data] : []),
    ...markers.flatMap(({ directory }) =>
      directory ? removing(join(root, directory, MARKER), root) : [],
    ),
    ...removing(join(root, CONFIG_FILE), root),
  ];
}
