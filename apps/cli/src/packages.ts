import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** A package on disk. Finding one runs none of its code. */
export interface Package {
  /** With links resolved. */
  directory: string;
  manifest: {
    name?: string;
    keywords?: unknown;
    exports?: Record<string, unknown>;
    dependencies?: object;
    devDependencies?: object;
  };
}

/** Undefined also for a broken manifest, which is the package manager's to report. */
export function packageAt(directory: string): Package | undefined {
  try {
    const text = new TextDecoder().decode(readFileSync(join(directory, "package.json")));
    return { directory: realpathSync.native(directory), manifest: Object(JSON.parse(text)) };
  } catch {
    return undefined;
  }
}

/** The package that code in the directory `from` gets under this name. */
export function findPackage(name: string, from: string): Package | undefined {
  const folders = createRequire(join(from, "package.json")).resolve.paths(name) ?? [];
  const folder = folders.find((folder) => existsSync(join(folder, name, "package.json")));
  return folder === undefined ? undefined : packageAt(join(folder, name));
}

/** The command line's own package. */
export function ownPackage(module = fileURLToPath(import.meta.url)): Package {
  const parent = dirname(module);
  if (parent === module) throw new Error("Cleardesk's package.json is missing. Reinstall it.");
  return packageAt(parent) ?? ownPackage(parent);
}

/** The file that `import "NAME/SUBPATH"` loads. */
export function exportOf({ directory, manifest }: Package, subpath: string): string | undefined {
  let target = manifest.exports?.[subpath];
  while (typeof target === "object" && target)
    target = Object.entries(target).find(([key]) => /^(node|import|default)$/.test(key))?.[1];
  return typeof target === "string" ? join(directory, target) : undefined;
}
