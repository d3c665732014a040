export { readTextToEdit } from "../base/files/read-text.ts";
export { listReadable } from "../base/files/walk.ts";
export { decodeLoosely } from "../base/text/decode.ts";
export { CONFIG_FILE } from "../config/defaults.ts";
export { findRoot, loadConfig, readConfigText } from "../config/load.ts";
export type { Config, MarkerEntry } from "../config/schema.ts";
export { MARKER } from "../workspace/markers/exclusion.ts";

/** The parser brings in zod, which a project without a config never needs. */
export const loadParser = () => import("../config/parse.ts");
