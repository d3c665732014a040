import { existsSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { readConfigText } from "@cleardesk/core/config";
import type { Guard } from "@cleardesk/core/setup";
import { parse } from "jsonc-parser";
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

type GuardFile = Extract<Guard, { text: string }>;

const PROJECT_LINE = / Written for the project (".*")\s*$/gm;

/** The roots that a guard which projects share was written for. */
export function projectsOf(guard: GuardFile): string[] {
  const text = guard.sharedComment ? (readGuard(guard) ?? "") : "";
  return Array.from(text.matchAll(PROJECT_LINE), ([, root]) => parse(root ?? "")).filter(
    (root) => typeof root === "string",
  );
}

export function guardText({ text, sharedComment }: GuardFile, projects: readonly string[]): string {
  // JSON leaves these two line breaks as they are, and they would end the comment.
  const quote = (root: string) =>
    JSON.stringify(root).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
  const lines = [...new Set(projects)].map(
    (root) => `${sharedComment} Written for the project ${quote(root)}\n`,
  );
  return sharedComment ? text + lines.join("") : text;
}
