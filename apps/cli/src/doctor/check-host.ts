import { existsSync } from "node:fs";
import { join } from "node:path";
import { CONFIG_FILE, loadParser, readConfigText } from "@cleardesk/core/config";
import { messageOf } from "@cleardesk/core/errors";
import { type HostId, startHost } from "@cleardesk/harness";
import { opencodeV1, opencodeV2 } from "@cleardesk/opencode/support";
import { pi } from "@cleardesk/pi/support";
import type { InstalledHost } from "../init/find-hosts.ts";
import { GUARDS, userGuardFile } from "../init/guards.ts";
import { familyOf } from "../init/host-names.ts";
import { shown } from "../init/installation.ts";
import {
  hostSources,
  isCleardesk,
  isUninstallable,
  type PluginEntry,
  readEntries,
  terminalSources,
} from "../init/plugin-entries.ts";
import { attempt, type Check, fail, ok, RUN_INIT, warn } from "./check.ts";
import { checkTrust } from "./check-trust.ts";
import { findPackage } from "./find-package.ts";
import { findRivals } from "./find-rivals.ts";
import { probe, type Subject } from "./probe.ts";

const DECLARATIONS = { "opencode-v2": opencodeV2, "opencode-v1": opencodeV1, pi };
const DEADLINE_SECONDS = 120;

/** Reads the host's settings, then runs the host with what they say. */
export function checkHost(
  root: string,
  installed: InstalledHost,
  signal: AbortSignal,
): Promise<Check[]> {
  const { id } = installed;
  return attempt("settings", async () => {
    const entries = readEntries(hostSources(root, id));
    const checks = [
      checkVersion(installed),
      ...findRivals(root, id, entries).map((name) =>
        warn(
          "other-plugin",
          `${name} also rewrites context`,
          "Remove it: two plugins that edit history break the prompt cache and hide each other's handles.",
        ),
      ),
    ];
    const [entry, ...others] = entries.filter(isCleardesk);
    if (!entry)
      return [
        ...checks,
        fail(
          "entry",
          "The host's config does not list Cleardesk",
          `Run \`cleardesk init --host ${id}\`, or name the hosts that you use with --host.`,
        ),
      ];
    const path = findPackage(id, entry);
    const where = `${entry.spec} in ${shown(entry.file, root)}`;
    if (isUninstallable(entry)) {
      const fix = `${entry.level === "user" ? "Remove the entry. " : ""}Run \`cleardesk init\`, which lists a built copy instead.`;
      return [...checks, fail("entry", `${where} is a git URL, which OpenCode cannot build`, fix)];
    }
    if (!path) {
      const fix = entry.path
        ? "Install the project's dependencies, or run `cleardesk init`."
        : "Start the host once, so that it installs the package.";
      return [...checks, fail("entry", `${where} is not on disk`, fix)];
    }
    const guard = readGuard(root, id);
    checks.push(
      ok("entry", where),
      ...others
        .filter((other) => identityOf(other) !== identityOf(entry))
        .map((other) =>
          fail(
            "entry",
            `Cleardesk is listed again in ${shown(other.file, root)}`,
            "Remove one of the entries.",
          ),
        ),
      ...checkExtras(root, id, entry),
      ...(guard === undefined
        ? [
            warn(
              "guard",
              "No load guard: if Cleardesk fails to load, requests go out unfiltered",
              RUN_INIT,
            ),
          ]
        : []),
    );
    const live = await attempt("load", async () => {
      const file = join(root, CONFIG_FILE);
      const config = (await loadParser()).parseConfig(readConfigText(file), file, entry.options);
      return run(
        installed,
        { plugin: { package: path, options: entry.options }, guard, config },
        signal,
      );
    });
    return [...checks, ...live];
  });
}

/** A host loads one package once, whatever versions its entries ask for. */
const identityOf = ({ path, spec }: PluginEntry) => path ?? spec.replace(/(?<=\w)@[^/]*$/, "");

/** Where the scenarios have also been run on a version older than the pinned one. */
const OLDEST: Partial<Record<HostId, string>> = { pi: "1.4.0" };

/** Later releases within the tested minor version count as tested. */
function checkVersion({ id, version }: InstalledHost): Check {
  const tested = DECLARATIONS[id].host.testedVersion;
  const [oldest, newest] = [OLDEST[id] ?? tested, tested.replace(/\d+$/, "x")];
  const isInOrder = (a: string, b: string) => a.localeCompare(b, "en", { numeric: true }) <= 0;
  return isInOrder(oldest, version) && isInOrder(version, newest)
    ? ok("version", `${version} is in the tested range`)
    : warn(
        "version",
        `${version} is outside the tested range, ${oldest} to ${newest}`,
        `If a check below fails, install ${tested}.`,
      );
}

function readGuard(root: string, id: HostId): string | undefined {
  const places = [join(root, GUARDS[familyOf(id)].file), ...(id === "pi" ? [userGuardFile()] : [])];
  const file = places.find((place) => existsSync(place));
  return file && readConfigText(file);
}

function checkExtras(root: string, id: HostId, entry: PluginEntry): Check[] {
  if (id === "pi") {
    const isExposed = entry.level === "project" && !existsSync(userGuardFile());
    const unguarded = warn(
      "user-guard",
      "Nothing stops requests when Pi skips this project's .pi folder",
      RUN_INIT,
    );
    return [...checkTrust(root, entry), ...(isExposed ? [unguarded] : [])];
  }
  if (id === "opencode-v1" && !readEntries(terminalSources(root)).some(isCleardesk))
    return [
      warn("status-line", "tui.json does not list Cleardesk, so there is no status line", RUN_INIT),
    ];
  return [];
}

async function run(
  installed: InstalledHost,
  subject: Subject,
  interrupt: AbortSignal,
): Promise<Check[]> {
  const host = await startHost(installed);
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
