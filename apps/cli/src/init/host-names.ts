import type { HostId } from "@cleardesk/harness";

export const HOST_NAMES: Record<HostId, string> = {
  "opencode-v2": "OpenCode V2",
  "opencode-v1": "OpenCode 1.x",
  pi: "Pi",
};

export const HOST_IDS = Object.keys(HOST_NAMES) as HostId[];

/** The hosts that share an adapter, config files and a guard. */
export type Family = "opencode" | "pi";

export const familyOf = (host: string): Family => (host === "pi" ? "pi" : "opencode");
