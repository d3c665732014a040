import { join } from "node:path";
import { CONFIG_FILE, loadParser, readConfigText } from "@cleardesk/core/config";
import { messageOf } from "@cleardesk/core/errors";
import { nameOf } from "@cleardesk/core/paths";
import type {
  Check,
  HostSetup,
  PluginEntry,
  PluginSettings,
  SetupProject,
} from "@cleardesk/core/setup";
import { startHost } from "@cleardesk/harness";
import { driverOf, type InstalledHost } from "../init/find-hosts.ts";
import { readGuard } from "../init/guards.ts";
import { readJson } from "../init/json-file.ts";
import { isCleardesk, locate, readEntries } from "../init/plugin-entries.ts";
import { displayPath } from "../paths.ts";
import { isInRange } from "../versions.ts";
import { attempt, fail, ok, RUN_INIT, warn } from "./check.ts";
import { findRivals } from "./find-rivals.ts";
import { probe, type Subject } from "./probe.ts";

const DEADLINE_SECONDS = 120;

const NO_GUARD = warn(
  "guard",
  "No load guard: if Cleardesk fails to load, requests go out unfiltered",
  RUN_INIT,
);
const REMOVE_RIVAL =
  "Remove it: two plugins that edit history break the prompt cache and hide each other's handles.";

/** Reads the host's settings, then runs the host with what they say. */
export function checkHost(
  root: string,
  installed: InstalledHost,
  signal: AbortSignal,
): Promise<Check[]> {
  const { host } = installed;
  const project = { root, readJson };
  const entriesIn = (settings: PluginSettings) =>
    readEntries(settings, project).filter(({ isIgnored }) => !isIgnored);
  const isOurs = (entry: PluginEntry) => isCleardesk(entry, host);

  return attempt("settings", async () => {
    const entries = entriesIn(host.plugins(project));
    const [entry, ...others] = entries.filter(isOurs);
    const path = entry && !entry.fault ? locate(entry, host, project) : undefined;
    const checks = [
      checkVersion(installed),
      ...findRivals(host, entries, project).map((name) =>
        warn("other-plugin", `${name} also rewrites context`, REMOVE_RIVAL),
      ),
      checkEntry(entry, path, { id: host.id, root }),
    ];
    if (!entry || !path) return checks;

    const guard = guardOf(host, project);
    checks.push(
      ...others
        // A copy that serves all of the user's projects gives way to a project's own.
        .filter((other) => other.level === entry.level && identityOf(other) !== identityOf(entry))
        .map(({ file }) => `Cleardesk is listed again in ${displayPath(file, root)}`)
        .map((message) => fail("entry", message, "Remove one of the entries.")),
      ...(host.checks?.(entry, project) ?? []),
      ...(host.otherPlugins?.(project) ?? [])
        .filter((settings) => !entriesIn(settings).some(isOurs))
        .map(({ missing: { id, message, fix = RUN_INIT } }) => warn(id, message, fix)),
      ...(guard ? [] : [NO_GUARD]),
    );
    const live = await attempt("load", async () => {
      const file = join(root, CONFIG_FILE);
      const config = (await loadParser()).parseConfig(readConfigText(file), file, entry.options);
      const plugin = { package: path, options: entry.options };
      return run(installed, { plugin, guard, config }, signal);
    });
    return [...checks, ...live];
  });
}

/** `path` is where the entry's package was found. */
function checkEntry(
  entry: PluginEntry | undefined,
  path: string | undefined,
  { id, root }: { id: string; root: string },
): Check {
  if (!entry) {
    const fix = `Run \`cleardesk init --host ${id}\`, or name the hosts that you use with --host.`;
    return fail("entry", "The host's config does not list Cleardesk", fix);
  }
  const where = `${entry.spec} in ${displayPath(entry.file, root)}`;
  if (entry.fault) {
    const fix = `${entry.level === "user" ? "Remove the entry. " : ""}Run \`cleardesk init\`, which lists a built copy instead.`;
    return fail("entry", `${where} ${entry.fault}`, fix);
  }
  if (path) return ok("entry", where);
  const fix = entry.path
    ? "Install the project's dependencies, or run `cleardesk init`."
    : "Start the host once, so that it installs the package.";
  return fail("entry", `${where} is not on disk`, fix);
}

/** A host loads one package once, whatever versions its entries ask for. */
const identityOf = ({ path, spec }: PluginEntry) => path ?? spec.replace(/(?<=\w)@[^/]*$/, "");

function checkVersion({ host, version }: InstalledHost): Check {
  const { testedVersion: tested, oldestVersion: oldest = tested } = host;
  const newest = tested.replace(/\d+$/, "x");
  return isInRange(version, `${oldest} - ${newest}`)
    ? ok("version", `${version} is in the tested range`)
    : warn(
        "version",
        `${version} is outside the tested range, ${oldest} to ${newest}`,
        `If a check below fails, install ${tested}.`,
      );
}

/**
 * The trial run tests the load guard that the user really has, be it the project's or the global
 * one.
 */
function guardOf(host: HostSetup, project: SetupProject): Subject["guard"] {
  const guards = host.guards(project);
  const text = [...guards, ...(host.globalGuards?.() ?? [])]
    .map(readGuard)
    .find((text) => text !== undefined);
  if (!guards[0] || text === undefined) return undefined;
  return { path: nameOf(guards[0].file, project.root), text };
}

async function run(
  { host: setup, binary, version }: InstalledHost,
  subject: Subject,
  interrupt: AbortSignal,
): Promise<Check[]> {
  const driver = await driverOf(setup);
  if (!driver) {
    const message = `${setup.name} was not run, because its adapter has no driver`;
    return [warn("run", message, "Start it, and check that /context-status answers.")];
  }
  const host = await startHost({ id: setup.id, driver, binary, version });
  const deadline = AbortSignal.timeout(DEADLINE_SECONDS * 1000);
  try {
    return await probe({ host, signal: AbortSignal.any([interrupt, deadline]) }, subject);
  } catch (error) {
    const cause = deadline.aborted
      ? `no answer in ${DEADLINE_SECONDS} s`
      : messageOf(error).trim().slice(0, 500);
    return [
      fail(
        "run",
        `The trial run broke off: ${cause}`,
        "Check that the host starts, and that its version is a tested one.",
      ),
    ];
  } finally {
    await host.close();
  }
}
