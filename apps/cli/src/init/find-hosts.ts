import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { messageOf, UserError } from "@cleardesk/core/errors";
import { driverNamed, type HostDriver, versionOf } from "@cleardesk/harness";
import which from "which";
import { eitherOf, type KnownHost, unloadedAdapterNotes } from "../hosts.ts";
import { hostAt } from "../versions.ts";

export interface InstalledHost {
  host: KnownHost;
  binary: string;
  version: string;
}

export async function driverOf({ driver }: KnownHost): Promise<HostDriver | undefined> {
  return typeof driver === "string" ? driverNamed(driver) : ((await driver?.()) as HostDriver);
}

/** Each distinct program on PATH, with the hosts that go by its name. */
function findPrograms(hosts: readonly KnownHost[]) {
  const byTarget = new Map<string, { binary: string; hosts: KnownHost[] }>();
  for (const host of hosts)
    for (const name of host.detection.programs)
      for (const binary of which.sync(name, { all: true, nothrow: true }) ?? []) {
        // With the name, because a version manager links every program to one shim.
        const target = `${name} ${realpathSync(binary)}`;
        const found = byTarget.get(target) ?? { binary, hosts: [] };
        byTarget.set(target, { ...found, hosts: [...found.hosts, host] });
      }
  return [...byTarget.values()];
}

/** The first of each wanted host on PATH, and what was wrong with programs that did not run. */
export async function findInstalledHosts(wanted: readonly KnownHost[]) {
  const faults: { message: string; fix: string }[] = [];
  const found = await Promise.all(
    findPrograms(wanted).map(async ({ binary, hosts }): Promise<InstalledHost | undefined> => {
      try {
        const drivers = (await Promise.all(hosts.map(driverOf))).flatMap((driver) => driver ?? []);
        const version = await versionOf(binary, drivers);
        const host = hostAt(version, hosts);
        return host && { host, binary, version };
      } catch (error) {
        const fix = `Reinstall it. ${hosts[0]?.detection.requirement ?? ""}`.trimEnd();
        faults.push({ message: messageOf(error).trim().slice(0, 300), fix });
        return undefined;
      }
    }),
  );
  const installed = wanted.flatMap((host) => found.find((each) => each?.host === host) ?? []);
  return { installed, faults };
}

/** The installed hosts, and those whose files show that someone else on the project runs them. */
export async function findHostsInUse(root: string, hosts: readonly KnownHost[]) {
  const installed = (await findInstalledHosts(hosts)).installed.map(({ host }) => host);
  // Hosts that share a program leave the same traces, which the installed one then explains.
  const programs = installed.flatMap(({ detection }) => detection.programs);
  return hosts.filter((host) =>
    host.detection.programs.some((name) => programs.includes(name))
      ? installed.includes(host)
      : host.detection.traces.some((name) => existsSync(join(root, name))),
  );
}

export const noHostFound = (root: string, known: readonly KnownHost[]): UserError =>
  new UserError(
    [
      `Found no ${eitherOf(known)} on PATH. Install one, or name it with --host ${known.map(({ id }) => id).join("|")}.`,
      ...unloadedAdapterNotes(root, known),
    ].join("\n"),
  );
