import type { HostSetup } from "@cleardesk/core/setup";
import coerce from "semver/functions/coerce.js";
import satisfies from "semver/functions/satisfies.js";

/** `version` may stand among other words. A pre-release counts as the release that it leads to. */
export const isInRange = (version: string, range: string): boolean =>
  satisfies(coerce(/\d+\.\d+\.\d+/.exec(version)?.[0]) ?? "", range);

/** Which of the hosts that share a program it is, given what it prints for `--version`. */
export const hostAt = <Host extends HostSetup>(version: string, hosts: readonly Host[]) =>
  hosts.find(({ detection: { versions } }) => !versions || isInRange(version, versions));
