import { existsSync, realpathSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { readTextToEdit } from "@cleardesk/core/config";
import { messageOf, UserError } from "@cleardesk/core/errors";
import { isWithin } from "@cleardesk/core/paths";
import writeFileAtomic from "write-file-atomic";

/** One step of `init`. Making a plan writes nothing; `apply` does. */
export interface Change {
  action: "create" | "update";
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

export async function applyPlan({ changes }: Plan): Promise<void> {
  for (const { path, apply } of changes)
    await apply().catch((cause) => {
      if (UserError.is(cause)) throw cause;
      throw new UserError(
        `${path} cannot be written (${messageOf(cause)}). Mend that and run \`cleardesk init\` again.`,
        { cause },
      );
    });
}
