import { statSync } from "node:fs";
import { findRoot } from "@cleardesk/core/config";
import { UserError } from "@cleardesk/core/errors";

/** The root of the project around a directory that the user named. */
export function projectRoot(directory: string): string {
  if (statSync(directory, { throwIfNoEntry: false })?.isDirectory()) return findRoot(directory);
  throw new UserError(`${directory} is not a directory. Give the project's.`);
}
