import { lstatSync } from "node:fs";
import { rm, rmdir } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname } from "node:path";
import { isWithin } from "@cleardesk/core/paths";
import type { Change } from "./plan.ts";

/** Removes a file or folder, and each folder that this leaves empty. Nothing if it is not there. */
export function removing(path: string, root: string, details: string[] = []): Change[] {
  const top = [root, homedir()].find((each) => isWithin(path, each)) ?? dirname(dirname(path));
  async function apply() {
    await rm(path, { recursive: true, force: true });
    for (
      let folder = dirname(path);
      folder !== top && isWithin(folder, top);
      folder = dirname(folder)
    )
      // It fails on the first folder that holds something else.
      if (
        await rmdir(folder).then(
          () => false,
          () => true,
        )
      )
        return;
  }
  return lstatSync(path, { throwIfNoEntry: false })
    ? [{ action: "remove", path, details, apply }]
    : [];
}
