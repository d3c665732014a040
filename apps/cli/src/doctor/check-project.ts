import { existsSync } from "node:fs";
import { join } from "node:path";
import { CONFIG_FILE, loadConfig } from "@cleardesk/core/config";
import { checkMarkers } from "@cleardesk/core/markers";
import type { Check } from "@cleardesk/core/setup";
import { attempt, ok, warn } from "./check.ts";
import { checkCommands } from "./check-commands.ts";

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
      ...(await checkCommands(root, config)),
    ];
  });
}
