import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { messageOf, UserError } from "@cleardesk/core/errors";
import { isWithin } from "@cleardesk/core/paths";
import type { HostSetup, Profile } from "@cleardesk/core/setup";
import { exportOf, findPackage, ownPackage, type Package, packageAt } from "./packages.ts";

export interface KnownHost extends HostSetup {
  /** The package that describes the host, which is also the plugin that the host loads. */
  readonly package: Package;
}

/** Other packages have a `./setup` too, so among a project's dependencies an adapter says so. */
const KEYWORD = "cleardesk-adapter";
const REQUIRED = [
  "id",
  "name",
  "adapter",
  "testedVersion",
  "profile",
  "detection",
  "plugins",
  "guards",
] satisfies (keyof HostSetup)[];

let named: readonly string[] = [];

/** Takes the packages and paths of `--adapter`, before any command runs. */
export function nameAdapters(adapters: readonly string[]): void {
  named = adapters;
}

const setupOf = (adapter: Package | undefined) => adapter && exportOf(adapter, "./setup");

/** Those of a package's dependencies that have a `./setup`, by the name that it gives them. */
function adaptersAmong(dependencies: object, from: string): [string, Package][] {
  return Object.keys(dependencies).flatMap((name) => {
    const found = findPackage(name, from);
    return found && setupOf(found) ? [[name, found]] : [];
  });
}

function projectAdapters(root: string): [string, Package][] {
  const { dependencies, devDependencies } = packageAt(root)?.manifest ?? {};
  return adaptersAmong({ ...dependencies, ...devDependencies }, root).filter(([, { manifest }]) =>
    [manifest.keywords].flat().includes(KEYWORD),
  );
}

/**
 * Loading an adapter runs its code, and a cloned project can bring its own `node_modules`. A user
 * who runs the command line from that folder has already chosen to run what is in it.
 */
const trustsPackagesOf = (root: string) =>
  isWithin(ownPackage().directory, join(root, "node_modules"));

function namedAdapter(given: string, root: string): Package {
  // A name comes first, so that a folder of the project cannot stand in for a package.
  const isPath = /^[./\\]|^[A-Za-z]:/.test(given);
  const installed = isPath
    ? undefined
    : (findPackage(given, root) ?? findPackage(given, ownPackage().directory));
  const found = installed ?? packageAt(resolve(given));
  if (found && setupOf(found)) return found;
  throw new UserError(
    found
      ? `${given} is no adapter: its package.json exports no "./setup". Give --adapter an adapter's package.`
      : `Found no package ${given}. Install it, or give --adapter the path of its directory.`,
  );
}

function findAdapters(root: string): Package[] {
  const own = ownPackage();
  const installed = [
    ...adaptersAmong(own.manifest.dependencies ?? {}, own.directory),
    ...(trustsPackagesOf(root) ? projectAdapters(root) : []),
  ];
  // Installed from git, the one package is the command line and the adapter of each host.
  return [
    ...(setupOf(own) ? [own] : []),
    ...installed.map(([, adapter]) => adapter),
    ...named.map((given) => namedAdapter(given, root)),
  ];
}

async function hostsOf(adapter: Package): Promise<KnownHost[]> {
  const file = setupOf(adapter) ?? "";
  try {
    const { default: setups } = await import(pathToFileURL(file).href);
    if (!Array.isArray(setups)) throw new Error("its default export is not a list of hosts");
    const missing = REQUIRED.filter((key) => setups.some((setup) => !setup?.[key]));
    if (missing.length > 0) throw new Error(`a host lacks ${missing.join(", ")}`);
    return setups.map((setup) => ({ ...setup, package: adapter }));
  } catch (cause) {
    const message = `${file} cannot be used: ${messageOf(cause)}. Update or remove that adapter.`;
    throw new UserError(message, { cause });
  }
}

/**
 * The hosts of the command line's own adapters, of the project's and of those named. Where two
 * have one id, the later wins. Import this on demand, so that `--help` starts quickly.
 */
export async function loadHosts(root: string): Promise<KnownHost[]> {
  const hosts = (await Promise.all(findAdapters(root).map(hostsOf))).flat();
  return [...new Map(hosts.map((host) => [host.id, host])).values()];
}

/** Tells of each adapter that the project has installed and that gave none of these hosts. */
export const unloadedAdapterNotes = (root: string, hosts: readonly KnownHost[]): string[] =>
  projectAdapters(root)
    .filter(([, { manifest }]) => !hosts.some(({ adapter }) => adapter === manifest.name))
    .map(
      ([name]) => `The project's adapter ${name} was not loaded. To run it, add --adapter ${name}.`,
    );

/** The hosts that `--host` names. */
export const hostsNamed = (ids: readonly string[], hosts: readonly KnownHost[]): KnownHost[] =>
  [...new Set(ids)].map((id) => {
    const host = hosts.find((host) => host.id === id);
    if (host) return host;
    const known = hosts.map(({ id }) => id).join(", ");
    throw new UserError(`There is no host "${id}". Choose from ${known}, or add its --adapter.`);
  });

/** "A, B or C". */
export const eitherOf = (hosts: readonly { name: string }[]): string =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(hosts.map(({ name }) => name));

/** The profiles of those hosts, each once. */
export async function loadProfiles(root: string): Promise<Profile[]> {
  return [...new Set((await loadHosts(root)).map(({ profile }) => profile))];
}

/** Matches every known host's secret variables: any of them may have started this command. */
export async function loadSecretVariables(root: string): Promise<RegExp> {
  const sources = (await loadProfiles(root)).flatMap((each) => each.secretVariables?.source ?? []);
  return new RegExp(sources.join("|") || "(?!)", "i");
}
