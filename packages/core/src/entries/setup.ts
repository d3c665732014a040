export type { Profile } from "../contract/profile.ts";
export type { HostSetup } from "../contract/setup.ts";
