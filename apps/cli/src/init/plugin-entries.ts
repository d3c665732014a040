import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { HostSetup, PluginEntry, PluginSettings, SetupProject } from "@cleardesk/core/setup";
import { packageAt } from "../packages.ts";

type Lists = Pick<PluginSettings, "user" | "read" | "relativeTo"> & {
  readonly project: readonly string[];
};

export const withoutProject = (settings: PluginSettings): Lists => ({
  project: [],
  user: settings.user,
  read: (json) => settings.read(json),
});

/** Every plugin listed, the project's own first. */
export function readEntries(settings: Lists, { readJson }: SetupProject): PluginEntry[] {
  const { project, user } = settings;
  return [...new Set([...project, ...user])].flatMap((file) =>
    readJson(file, (json) => settings.read(json)).map((listed): PluginEntry => {
      const path = pathOf(listed.spec, settings.relativeTo ?? file);
      const level = project.includes(file) ? "project" : "user";
      return { ...listed, file, level, path, fault: path ? undefined : listed.fault };
    }),
  );
}

function pathOf(spec: string, file: string): string | undefined {
  if (spec.startsWith("file:///")) return fileURLToPath(spec);
  const isPath = isAbsolute(spec) || /^(\.\.?|~)([\\/]|$)/.test(spec);
  return isPath ? resolve(dirname(file), spec.replace(/^~/, homedir)) : undefined;
}

/** Where an entry's package is on disk. For a name or an address, that is the host's own copy. */
export function locate(entry: PluginEntry, host: HostSetup, project: SetupProject) {
  const place = entry.path ?? host.installedCopy?.(entry, project);
  return place && existsSync(place) ? place : undefined;
}

/** The package that a git install builds, which is the adapter of several hosts. */
const WHOLE = "cleardesk";

/** By the package's name where it is on disk, else by the look of the spec. */
export function isCleardesk({ spec, path }: PluginEntry, { adapter }: HostSetup): boolean {
  if (path && existsSync(path)) {
    const name = packageAt(path.replace(/[\\/]dist[\\/]\w+\.js$/, ""))?.manifest.name;
    return name === WHOLE || name === adapter;
  }
  // Of the characters in a package's name, only the dot means something in a pattern.
  const name = adapter.replaceAll(".", "\\.");
  const tarball = `(${WHOLE}|${name.replace("@", "").replace("/", "-")})-[\\d.]+\\.tgz`;
  const installed = new RegExp(`(^|[:/])(${WHOLE}|${name}|${tarball})(\\.git)?([@#]|/?$)`);
  const checkout = new RegExp(`${WHOLE}[^/]*/packages/${name.split("/").at(-1)}/?$`, "i");
  const slashed = spec.replaceAll("\\", "/");
  return installed.test(slashed) || checkout.test(slashed);
}
