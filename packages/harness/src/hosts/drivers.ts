import { claudeCode } from "./claude-code.ts";
import type { HostDriver } from "./driver.ts";
import { opencodeV1 } from "./opencode-v1.ts";
import { opencodeV2 } from "./opencode-v2.ts";
import { pi } from "./pi.ts";

export const DRIVERS = {
  "opencode-v2": opencodeV2,
  "opencode-v1": opencodeV1,
  pi,
  "claude-code": claudeCode,
};

/** The name of a driver that the harness brings. */
export type HostId = keyof typeof DRIVERS;

export function driverNamed(id: string): HostDriver {
  if (Object.hasOwn(DRIVERS, id)) return DRIVERS[id as HostId];
  const known = Object.keys(DRIVERS).join(", ");
  throw new Error(`There is no driver "${id}". Name one of ${known}, or pass your own.`);
}
