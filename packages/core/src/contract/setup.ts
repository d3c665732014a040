import type { Profile } from "./profile.ts";

/** What the command line knows of one host. An adapter's `./setup` exports a list of these. */
export interface HostSetup {
  readonly id: string;
  readonly name: string;
  readonly profile: Profile;
}
