export { CONFIG_FILE } from "../config/defaults.ts";
export { findRoot, loadConfig } from "../config/load.ts";
export type { Config } from "../config/schema.ts";
