import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "@cleardesk/core/errors";
import { type HostId, versionOf } from "@cleardesk/harness";
import which from "which";
import { familyOf, HOST_IDS } from "./host-names.ts";

export interface InstalledHost {
  id: HostId;
  binary: string;
  version: string;
}

const PROGRAMS = { opencode: ["opencode", "opencode2"], pi: ["pi"] };
const TRACES = { opencode: ["opencode.json", "opencode.jsonc", ".opencode"], pi: [".pi"] };

/** The first of each wanted host on PATH, and what was wrong with programs that did not run. */
export async function findInstalledHosts(wanted: readonly HostId[] = HOST_IDS) {
  const faults: string[] = [];
  const found = await Promise.all(
    [...new Set(wanted.map(familyOf))].flatMap((family) =>
      findPrograms(PROGRAMS[family]).map(async (binary): Promise<InstalledHost | undefined> => {
        try {
          const version = await versionOf(binary);
          // Both OpenCodes are called `opencode`.
          const opencode = version.startsWith("1.") ? "opencode-v1" : "opencode-v2";
          return { id: family === "pi" ? "pi" : opencode, binary, version };
        } catch (error) {
          faults.push(messageOf(error).trim().slice(0, 300));
          return undefined;
        }
      }),
    ),
  );
  return { hosts: wanted.flatMap((id) => found.find((host) => host?.id === id) ?? []), faults };
}

function findPrograms(names: string[]): string[] {
  const paths = names.flatMap((name) => which.sync(name, { all: true, nothrow: true }) ?? []);
  const targets = paths.map((path) => realpathSync(path));
  return paths.filter((path, at) => targets.indexOf(realpathSync(path)) === at);
}

/** The installed hosts, and those whose files show that someone else on the project runs them. */
export async function findHostsInUse(root: string): Promise<HostId[]> {
  const installed = (await findInstalledHosts()).hosts.map(({ id }) => id);
  return HOST_IDS.filter((id) => {
    const family = familyOf(id);
    if (installed.some((other) => familyOf(other) === family)) return installed.includes(id);
    return TRACES[family].some((name) => existsSync(join(root, name)));
  });
}
