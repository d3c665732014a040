import { createRequire } from "node:module";
import type * as Jsonc from "jsonc-parser";
import type Picomatch from "picomatch";

/* Libraries that synchronous code needs, and that a host's start should not wait for. */

const require = createRequire(import.meta.url);

export const loadJsonc = (): typeof Jsonc => require("jsonc-parser");
export const loadPicomatch = (): typeof Picomatch => require("picomatch");
