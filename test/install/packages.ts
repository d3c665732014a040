import { globSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../..");

export interface Manifest {
  name: string;
  private?: boolean;
  packageManager?: string;
  engines?: { node: string };
  dependencies?: Record<string, string>;
}

export const readManifest = (directory: string): Manifest =>
  JSON.parse(readFileSync(join(directory, "package.json"), "utf8"));

/** The packages that a release publishes. */
export const PACKAGES = globSync("{apps,packages}/*/package.json", { cwd: ROOT })
  .map((file) => join(ROOT, dirname(file)))
  .map((directory) => ({ directory, ...readManifest(directory) }))
  .filter((manifest) => !manifest.private);
