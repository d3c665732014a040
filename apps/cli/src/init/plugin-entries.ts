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

const openCodeFiles = (folder: string, name = "opencode") =>
  ["json", "jsonc"].map((extension) => join(folder, `${name}.${extension}`));

/** The files from which a program takes plugins, and the lists that it reads in them. */
export interface Sources {
  /** The first is the one to create. */
  project: [string, ...string[]];
  user: string[];
  keys: ListKey[];
}

const inProject = (root: string, name: string): Sources["project"] => [
  join(root, `${name}.json`),
  join(root, `${name}.jsonc`),
  ...openCodeFiles(join(root, ".opencode"), name),
];

export function hostSources(root: string, host: HostId): Sources {
  const folder = userFolder(familyOf(host));
  const keys = LISTS[host];
  if (host === "pi")
    return {
      project: [join(root, ".pi", "settings.json")],
      user: [join(folder, "settings.json")],
      keys,
    };
  const { OPENCODE_CONFIG, OPENCODE_CONFIG_DIR } = process.env;
  const user = [
    join(folder, "config.json"),
    ...openCodeFiles(folder),
    ...(OPENCODE_CONFIG_DIR ? openCodeFiles(resolve(OPENCODE_CONFIG_DIR)) : []),
    ...(OPENCODE_CONFIG ? [resolve(OPENCODE_CONFIG)] : []),
  ];
  return { project: inProject(root, "opencode"), user, keys };
}

/** The terminal of OpenCode 1.x has a list of its own, through which it shows the status line. */
export const terminalSources = (root: string): Sources => ({
  project: inProject(root, "tui"),
  user: openCodeFiles(userFolder("opencode"), "tui"),
  keys: ["plugin"],
});

export const readLists = (file: string) => readJson(file, lists);

/** Every plugin listed, the project's own first. */
export function readEntries({ project, user, keys }: Sources): PluginEntry[] {
  return [...new Set([...project, ...user])].flatMap((file) => {
    const written = readLists(file);
    const level = project.includes(file) ? "project" : "user";
    return keys.flatMap((key) =>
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
const OWN_CHECKOUT = /cleardesk[^/]*\/packages\/(opencode|pi)\/?$/i;

const GIT_SPEC = /(^|@)(git(\+\w+)?|github|gitlab|bitbucket):|\.git(#.*)?$|^[\w-]+\/[\w.-]+(#.*)?$/;

/**
 * OpenCode 2.2.5 and 1.19.5 cannot install a git URL whose package has a `build` or `prepare`
 * script: they hand it to an npm that their binaries do not carry.
 */
export const isUninstallable = ({ key, path, spec }: PluginEntry): boolean =>
  key !== "packages" && !path && GIT_SPEC.test(spec);

/** Whether `directory` holds one of Cleardesk's packages. */
const holdsCleardesk = (directory: string): boolean => OWN_NAME.test(nameAt(directory));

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
  return OWN_SPEC.test(slashed) || OWN_CHECKOUT.test(slashed);
}
