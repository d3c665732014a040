import { basename, dirname } from "node:path";
import { packageNameIn } from "../../base/files/package-name.ts";
import { realPath } from "../../base/files/paths.ts";

/** The folder in which a package manager puts Cleardesk's separate packages. */
export const SCOPE = "@cleardesk";

let found: { folder: string | undefined } | undefined;

/** Where the running code lies: its scope's folder, a git install or a checkout. */
export function ownInstallation(): string | undefined {
  found ??= { folder: installationAbove(realPath(import.meta.dirname)) };
  return found.folder;
}

function installationAbove(folder: string): string | undefined {
  if (basename(folder) === SCOPE || packageNameIn(folder) === "cleardesk") return folder;
  return folder === dirname(folder) ? undefined : installationAbove(dirname(folder));
}
