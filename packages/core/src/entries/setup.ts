export type { Profile } from "../contract/profile.ts";
export type * from "../contract/setup.ts";
