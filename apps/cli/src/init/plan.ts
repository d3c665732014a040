import { existsSync, realpathSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { readTextToEdit } from "@cleardesk/core/config";
import { messageOf, UserError } from "@cleardesk/core/errors";
import { isWithin } from "@cleardesk/core/paths";
import writeFileAtomic from "write-file-atomic";
import { withProgress } from "../progress.ts";

/** One step of `init` or `uninstall`. Making a plan writes nothing; `apply` does. */
export interface Change {
  action: "create" | "update" | "remove";
  path: string;
  /** What the step brings, a line for each thing. */
  details: string[];
  apply(): Promise<unknown>;
}

export interface Plan {
  changes: Change[];
  /** What the user should know, or do next. */
  notes: string[];
}

/** Saves as UTF-8, which every host reads. Nothing, if the file already has this text. */
export function writing(path: string, text: string, details: string[]): Change[] {
  const before = existsSync(path) ? readTextToEdit(path) : undefined;
  // Git may have checked the file out with other line ends.
  if (before?.replaceAll("\r\n", "\n") === text.replaceAll("\r\n", "\n")) return [];
  async function apply() {
    await mkdir(dirname(path), { recursive: true });
    await writeFileAtomic(path, text);
  }
  return [{ action: before === undefined ? "create" : "update", path, details, apply }];
}

/** A link in a cloned project must not steer a write to the user's other files. */
export function refuseLinksOut({ changes }: Plan, root: string): void {
  const target = (path: string): string =>
    existsSync(path) ? realpathSync.native(path) : target(dirname(path));
  for (const { path } of changes)
    if (isWithin(path, root) && !isWithin(target(path), root))
      throw new UserError(
        `${path} leads out of the project, to ${target(path)}. Replace the link with a copy.`,
      );
}

export const applyPlan = ({ changes }: Plan): Promise<void> =>
  withProgress("Writing", async (show) => {
    for (const { action, path, apply } of changes) {
      show(`${action} ${path}`);
      await apply().catch((cause) => {
        if (UserError.is(cause)) throw cause;
        const fault = `${path} cannot be ${action === "remove" ? "removed" : "written"}`;
        throw new UserError(
          `${fault} (${messageOf(cause)}). Mend that and run the command again.`,
          { cause },
        );
      });
    }
  });
