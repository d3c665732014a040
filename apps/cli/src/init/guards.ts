import { existsSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { readConfigText } from "@cleardesk/core/config";
import type { Guard } from "@cleardesk/core/setup";
import { addToList, readJson } from "./json-file.ts";

/**
 * The guard as the user has it, or undefined if it is not there. Of a settings file, that is the
 * guard's item alone.
 */
export function readGuard(guard: Guard): string | undefined {
  if ("text" in guard) return existsSync(guard.file) ? readConfigText(guard.file) : undefined;
  const list = readJson(guard.file, (json) =>
    guard.append.reduce((parent, key) => Object(parent)[key], json),
  );
  // Through JSON, because the parser's objects have no prototype.
  const items: unknown[] = Array.isArray(list) ? JSON.parse(JSON.stringify(list)) : [];
  const isThere = items.some((item) => isDeepStrictEqual(item, guard.value));
  return isThere ? addToList("{}", guard.append, guard.value) : undefined;
}
