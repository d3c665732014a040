import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { PluginEntry, SetupProject } from "@cleardesk/core/setup";
import { z } from "zod";
import { userFolder } from "../shared/profile.ts";

/* Both OpenCodes keep an npm project for each spec, with the plugin as its one dependency. */

const BARE_NAME = /^(@[\w.-]+\/)?[\w.-]+$/;
const manifest = z.object({ dependencies: z.record(z.string(), z.string()).default({}) });

const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

function folderNameOf(spec: string): string {
  const pinned = BARE_NAME.test(spec) ? `${spec}@latest` : spec;
  return process.platform === "win32" ? pinned.replace(/[<>:"|?*]/g, "_") : pinned;
}

function pluginIn(folder: string, { readJson }: SetupProject): string | undefined {
  const [name] = Object.keys(readJson(join(folder, "package.json"), manifest.parse).dependencies);
  return name && join(folder, "node_modules", name);
}

export const v1Copy = ({ spec }: PluginEntry, project: SetupProject) =>
  pluginIn(join(userFolder("CACHE"), "packages", folderNameOf(spec)), project);

/** 2.2.5 names a git spec's folder by a hash, and numbers each install within the folder. */
export function v2Copy({ spec }: PluginEntry, project: SetupProject) {
  const all = join(userFolder("CACHE"), "npm");
  const hash = createHash("sha256").update(spec).digest("hex").slice(0, 12);
  const hashed = namesIn(all).find((name) => name.endsWith(`-${hash}`));
  const folder = join(all, hashed ?? folderNameOf(spec));
  const numbers = namesIn(folder).filter((name) => /^\d+$/.test(name));
  return pluginIn(join(folder, String(Math.max(0, ...numbers.map(Number)))), project);
}
