import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { HostId } from "@cleardesk/harness";
import type { JSONPath } from "jsonc-parser";
import { z } from "zod";
import { type Family, familyOf } from "./host-names.ts";
import { readJson } from "./json-file.ts";

/** One plugin, as a host's config lists it. */
export interface PluginEntry {
  file: string;
  level: "project" | "user";
  key: ListKey;
  index: number;
  /** Where the spec stands within the list's item. */
  specAt: JSONPath;
  spec: string;
  options: Record<string, unknown>;
  /** The place on disk, if the spec is a path. */
  path: string | undefined;
}

type ListKey = "plugins" | "plugin" | "packages";

/** OpenCode V2 also reads the list of 1.x, which ignores that of V2. */
const LISTS: Record<HostId, ListKey[]> = {
  "opencode-v2": ["plugin", "plugins"],
  "opencode-v1": ["plugin"],
  pi: ["packages"],
};

const options = z.record(z.string(), z.unknown()).default({});
const item = z.union([
  z.string().transform((spec) => ({ spec, specAt: [], options: {} })),
  z.tuple([z.string(), options]).transform(([spec, options]) => ({ spec, specAt: [0], options })),
  z
    .object({ package: z.string(), options })
    .transform(({ package: spec, options }) => ({ spec, specAt: ["package"], options })),
  z
    .object({ source: z.string() })
    .transform(({ source }) => ({ spec: source, specAt: ["source"], options: {} })),
]);
const list = z.array(item).optional();
const lists = z.object({ plugins: list, plugin: list, packages: list });

const expandHome = (path: string) => path.replace(/^~(?=$|[\\/])/, homedir);

export function userFolder(family: Family): string {
  const { PI_CODING_AGENT_DIR, XDG_CONFIG_HOME } = process.env;
  return family === "pi"
    ? resolve(expandHome(PI_CODING_AGENT_DIR || "~/.pi/agent"))
    : join(XDG_CONFIG_HOME || join(homedir(), ".config"), "opencode");
}

const openCodeFiles = (folder: string) =>
  ["opencode.json", "opencode.jsonc"].map((name) => join(folder, name));

/** The files that a project's entry may be in. The first is the one to create. */
export function projectFiles(root: string, family: Family): [string, ...string[]] {
  if (family === "pi") return [join(root, ".pi", "settings.json")];
  const others = [join(root, "opencode.jsonc"), ...openCodeFiles(join(root, ".opencode"))];
  return [join(root, "opencode.json"), ...others];
}

function userFiles(family: Family): string[] {
  const folder = userFolder(family);
  if (family === "pi") return [join(folder, "settings.json")];
  const { OPENCODE_CONFIG, OPENCODE_CONFIG_DIR } = process.env;
  return [
    join(folder, "config.json"),
    ...openCodeFiles(folder),
    ...(OPENCODE_CONFIG_DIR ? openCodeFiles(resolve(OPENCODE_CONFIG_DIR)) : []),
    ...(OPENCODE_CONFIG ? [resolve(OPENCODE_CONFIG)] : []),
  ];
}

export const readLists = (file: string) => readJson(file, lists);

/** Every plugin that `host` would load in the project, the project's own first. */
export function readEntries(root: string, host: HostId): PluginEntry[] {
  const family = familyOf(host);
  const inProject = projectFiles(root, family);
  return [...new Set([...inProject, ...userFiles(family)])].flatMap((file) => {
    const written = readLists(file);
    const level = inProject.includes(file) ? "project" : "user";
    return LISTS[host].flatMap((key) =>
      (written[key] ?? []).map(
        (item, index): PluginEntry => ({
          ...item,
          file,
          level,
          key,
          index,
          path: pathOf(item.spec, file),
        }),
      ),
    );
  });
}

function pathOf(spec: string, file: string): string | undefined {
  if (spec.startsWith("file:///")) return fileURLToPath(spec);
  const isPath = isAbsolute(spec) || /^(\.\.?|~)([\\/]|$)/.test(spec);
  return isPath ? resolve(dirname(file), expandHome(spec)) : undefined;
}

const OWN_NAME = /^(cleardesk|@cleardesk\/(opencode|pi))$/;
const OWN_SPEC =
  /(^|[:/])(cleardesk|@cleardesk\/(opencode|pi)|cleardesk(-opencode|-pi)?-[\d.]+\.tgz)(\.git)?([@#]|\/?$)/;
const OWN_CHECKOUT = /\/packages\/(opencode|pi)\/?$/;

/** Whether `directory` holds one of Cleardesk's packages. */
export const holdsCleardesk = (directory: string): boolean => OWN_NAME.test(nameAt(directory));

function nameAt(directory: string): string {
  const manifest = join(directory, "package.json");
  return existsSync(manifest)
    ? readJson(manifest, z.object({ name: z.string().catch("") })).name
    : "";
}

/** By the package's name where it is on disk, else by the look of the spec. */
export function isCleardesk({ spec, path }: PluginEntry): boolean {
  if (path && existsSync(path)) return holdsCleardesk(path.replace(/[\\/]dist[\\/]\w+\.js$/, ""));
  const slashed = spec.replaceAll("\\", "/");
  return OWN_SPEC.test(slashed) || (OWN_CHECKOUT.test(slashed) && /cleardesk/i.test(slashed));
}
