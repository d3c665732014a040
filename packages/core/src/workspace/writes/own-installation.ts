import { basename, dirname, join } from "node:path";
import { realPath } from "../../base/files/paths.ts";
import { readText } from "../../base/files/read-text.ts";

/** The folder in which a package manager puts Cleardesk's separate packages. */
export const SCOPE = "@cleardesk";

let found: { folder: string | undefined } | undefined;

/** Where the running code lies: its scope's folder, a git install or a checkout. */
export function ownInstallation(): string | undefined {
  found ??= { folder: installationAbove(realPath(import.meta.dirname)) };
  return found.folder;
}

function installationAbove(folder: string): string | undefined {
  if (basename(folder) === SCOPE || packageName(folder) === "cleardesk") return folder;
  return folder === dirname(folder) ? undefined : installationAbove(dirname(folder));
}

function packageName(folder: string): unknown {
  try {
    return JSON.parse(readText(join(folder, "package.json"))).name;
  } catch {
    return undefined;
  }
}
