import { dirname } from "node:path";
import { isWithin, nameOf } from "@cleardesk/core/paths";

/** A path as the user reads it: from the project's root if it lies inside, and else in full. */
export const displayPath = (path: string, root: string): string =>
  isWithin(path, root) ? nameOf(path, root) : path;

/** How `file` should name `path`: relatively inside the project, so that a team can commit it. */
export function referTo(path: string, file: string, root: string): string {
  if (!isWithin(path, root)) return path;
  const route = nameOf(path, dirname(file));
  return /^\.\.?(\/|$)/.test(route) ? route : `./${route}`;
}
