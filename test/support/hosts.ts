import { fileURLToPath } from "node:url";
import { type Host, type HostId, type Plugin, startHost } from "@cleardesk/harness";

const fromRoot = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const ALL_HOSTS: HostId[] = ["opencode-v2", "opencode-v1", "pi"];

/** The hosts to run: all three, or those named in CLEARDESK_HOSTS, such as `pi,opencode-v2`. */
export const HOST_IDS = ALL_HOSTS.filter(
  (id) => process.env.CLEARDESK_HOSTS?.split(",").includes(id) ?? true,
);

/**
 * CLEARDESK_PI, CLEARDESK_OPENCODE_V2 and CLEARDESK_OPENCODE_V1 each name a binary to run instead.
 */
export function pinnedBinary(id: HostId): string {
  const other = process.env[`CLEARDESK_${id.toUpperCase().replace("-", "_")}`];
  return other ?? fromRoot(`test/hosts/${id}/node_modules/.bin/${id === "pi" ? "pi" : "opencode"}`);
}

export function startPinnedHost(id: HostId, env: Record<string, string> = {}): Promise<Host> {
  return startHost({ id, binary: pinnedBinary(id), env });
}

/** The built adapter for a host. */
export function cleardeskPlugin(id: HostId): Plugin {
  return { package: fromRoot(id === "pi" ? "packages/pi" : "packages/opencode") };
}
