import { dirname, join } from "node:path";
import type { Check, SetupProject } from "@cleardesk/core/setup";
import { z } from "zod";
import { userFolder } from "./user-folder.ts";

const decisions = z.record(z.string(), z.boolean().nullable());
const settings = z.object({ defaultProjectTrust: z.string().default("ask") });

/** Pi loads the packages of a project only if it trusts that project. */
export function checkTrust({ root, readJson }: SetupProject): Check {
  const saved = readJson(join(userFolder(), "trust.json"), decisions.parse);
  const nearest = (at: string): boolean | undefined =>
    saved[at] ?? (at === dirname(at) ? undefined : nearest(dirname(at)));
  const { defaultProjectTrust } = readJson(join(userFolder(), "settings.json"), settings.parse);
  const isTrusted = nearest(root) ?? { always: true, never: false }[defaultProjectTrust];

  const id = "trust";
  if (isTrusted) return { id, status: "ok", message: "Pi trusts this project" };
  const fix = "Start Pi in the project and run /trust, or pass --approve each time.";
  if (isTrusted === false) {
    const message = "Pi does not trust this project, so it skips the entry";
    return { id, status: "fail", message, fix };
  }
  const message =
    "Pi has yet to trust this project, and in print mode skips the entry until it does";
  return { id, status: "warn", message, fix };
}
