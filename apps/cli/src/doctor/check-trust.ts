import { dirname, join } from "node:path";
import { z } from "zod";
import { readJson } from "../init/json-file.ts";
import { type PluginEntry, userFolder } from "../init/plugin-entries.ts";
import { type Check, fail, ok, warn } from "./check.ts";

const decisions = z.record(z.string(), z.boolean().nullable());
const settings = z.object({ defaultProjectTrust: z.string().default("ask") });

/** Pi loads the packages of a project only if it trusts that project. */
export function checkTrust(root: string, { level }: PluginEntry): Check[] {
  if (level === "user") return [];
  const folder = userFolder("pi");
  const saved = readJson(join(folder, "trust.json"), decisions);
  const nearest = (at: string): boolean | undefined =>
    saved[at] ?? (at === dirname(at) ? undefined : nearest(dirname(at)));
  const { defaultProjectTrust } = readJson(join(folder, "settings.json"), settings);
  const isTrusted = nearest(root) ?? { always: true, never: false }[defaultProjectTrust];

  const fix = "Start Pi in the project and run /trust, or pass --approve each time.";
  if (isTrusted) return [ok("trust", "Pi trusts this project")];
  if (isTrusted === false)
    return [fail("trust", "Pi does not trust this project, so it skips the entry", fix)];
  return [
    warn(
      "trust",
      "Pi has yet to trust this project, and in print mode skips the entry until it does",
      fix,
    ),
  ];
}
