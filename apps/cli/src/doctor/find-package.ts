import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import type { HostId } from "@cleardesk/harness";
import { z } from "zod";
import { readJson } from "../init/json-file.ts";
import type { PluginEntry } from "../init/plugin-entries.ts";

const NAME = /^(@[\w.-]+\/)?[\w.-]+/;
const manifest = z.object({ dependencies: z.record(z.string(), z.string()).default({}) });

/** Where an entry's package is on disk. For a name or an address, that is the host's own copy. */
export function findPackage(host: HostId, { spec, path, file }: PluginEntry): string | undefined {
  const place = path ?? (host === "pi" ? inPi(spec, dirname(file)) : inOpenCode(host, spec));
  return place && existsSync(place) ? place : undefined;
}

export const namesIn = (directory: string): string[] =>
  existsSync(directory) ? readdirSync(directory) : [];

/** Pi 1.11.0 installs beside the settings file: `npm/node_modules/NAME` or `git/HOST/PATH`. */
function inPi(spec: string, folder: string): string {
  if (spec.startsWith("npm:"))
    return join(folder, "npm", "node_modules", NAME.exec(spec.slice(4))?.[0] ?? spec);
  const [host = "", ...path] = spec
    .replace(/^(git:(?!\/\/))?([\w+]+:\/\/)?([\w.-]+@)?/, "")
    .replace(/(\.git)?([@#].*)?$/, "")
    .replace(/:\d+\//, "/")
    .split(/[/:]/);
  return join(folder, "git", host, ...path);
}

/** Both OpenCodes keep an npm project for each spec, with the plugin as its one dependency. */
function inOpenCode(host: HostId, spec: string): string | undefined {
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "opencode");
  const pinned = NAME.exec(spec)?.[0] === spec ? `${spec}@latest` : spec;
  const key = process.platform === "win32" ? pinned.replace(/[<>:"|?*]/g, "_") : pinned;
  const project =
    host === "opencode-v1"
      ? join(cache, "packages", key)
      : newestInV2(join(cache, "npm"), spec, key);
  const [name] = Object.keys(readJson(join(project, "package.json"), manifest).dependencies);
  return name && join(project, "node_modules", name);
}

/** 2.2.5 names a git spec's folder by a hash, and numbers each install within the folder. */
function newestInV2(cache: string, spec: string, key: string): string {
  const hash = createHash("sha256").update(spec).digest("hex").slice(0, 12);
  const folder = join(cache, namesIn(cache).find((name) => name.endsWith(`-${hash}`)) ?? key);
  const numbers = namesIn(folder).filter((name) => /^\d+$/.test(name));
  return join(folder, String(Math.max(0, ...numbers.map(Number))));
}
