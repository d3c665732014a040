import { fileURLToPath } from "node:url";
import claudeCode from "@cleardesk/claude-code/setup";
import { type Host, type HostId, type Plugin, startHost } from "@cleardesk/harness";
import opencode from "@cleardesk/opencode/setup";
import pi from "@cleardesk/pi/setup";
import { unmanagedBinary } from "../claude-code/isolation.ts";

const fromRoot = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const SETUPS = [...opencode, ...pi, ...claudeCode];

export const ALL_HOSTS = SETUPS.map(({ id }) => id as HostId);
export const setupOf = (id: HostId) => SETUPS[ALL_HOSTS.indexOf(id)];

/** Those named in CLEARDESK_HOSTS, such as `pi,opencode-v2`, or else those that the workspace installs. */
export const HOST_IDS = ALL_HOSTS.filter(
  (id) => process.env.CLEARDESK_HOSTS?.split(",").includes(id) ?? id !== "claude-code",
);

/**
 * CLEARDESK_PI, CLEARDESK_OPENCODE_V2 and CLEARDESK_OPENCODE_V1 each name a binary to run instead.
 */
export function pinnedBinary(id: HostId): string {
  if (id === "claude-code") return unmanagedBinary();
  const other = process.env[`CLEARDESK_${id.toUpperCase().replace("-", "_")}`];
  return (
    other ?? fromRoot(`test/hosts/${id}/node_modules/.bin/${setupOf(id).detection.programs[0]}`)
  );
}

export function startPinnedHost(id: HostId, env: Record<string, string> = {}): Promise<Host> {
  return startHost({ id, binary: pinnedBinary(id), env, quick: true });
}

/** Without the harness's shortcuts, so that times and memory are those of daily use. */
export function startMeasuredHost(id: HostId, env: Record<string, string> = {}): Promise<Host> {
  return startHost({ id, binary: pinnedBinary(id), env });
}

/** The built adapter for a host. */
export function cleardeskPlugin(id: HostId): Plugin {
  return { package: fromRoot(setupOf(id).adapter.replace("@cleardesk", "packages")) };
}
