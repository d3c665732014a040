import { join } from "node:path";
import { readText } from "./read-text.ts";

/** The name in a folder's package.json. Undefined if that is missing or cannot be parsed. */
export function packageNameIn(folder: string): unknown {
  try {
    return JSON.parse(readText(join(folder, "package.json"))).name;
  } catch {
    return undefined;
  }
}
