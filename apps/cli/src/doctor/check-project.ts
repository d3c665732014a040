import { existsSync } from "node:fs";
import { join } from "node:path";
import { CONFIG_FILE, type Config, loadConfig } from "@cleardesk/core/config";
import { checkMarkers, Markers } from "@cleardesk/core/markers";
import type { Check } from "@cleardesk/core/setup";
import { attempt, ok, warn } from "./check.ts";
import { checkCommands } from "./check-commands.ts";

/** A glob without a slash is easily taken to work at any depth, as it does in .gitignore. */
async function checkGlobs(root: string, { markers }: Config): Promise<Check[]> {
  const globs = markers.flatMap(({ files = [] }) => files).filter((glob) => /^[^!/]+$/.test(glob));
  const matching = async (files: string[]) =>
    (await new Markers(root).view({ configured: [{ files }] }).below(root)).some(
      ({ glob }) => glob,
    );
  const checks: Check[] = [];
  for (const glob of globs.filter((one) => one.includes("*")))
    if (await matching([`*/**/${glob}`]))
      checks.push(
        warn("marker", `${glob} closes files only at the root`, `For any depth, write **/${glob}.`),
      );
  return checks;
}

/** The config, its markers and its commands, which are the same for every host. */
export function checkProject(root: string): Promise<Check[]> {
  return attempt("config", async () => {
    const config = await loadConfig(root);
    const hasFile = existsSync(join(root, CONFIG_FILE));
    const markers = checkMarkers(root, config.markers).map(({ directory, status }) =>
      status === "unchanged"
        ? ok("marker", `${directory} is marked`)
        : warn(
            "marker",
            `The marker in ${directory} is ${status}`,
            "Run `cleardesk markers apply`.",
          ),
    );
    return [
      ok("config", hasFile ? `${CONFIG_FILE} is valid` : `No ${CONFIG_FILE}: the defaults apply`),
      ...markers,
      ...(await checkGlobs(root, config)),
      ...(await checkCommands(root, config)),
    ];
  });
}
