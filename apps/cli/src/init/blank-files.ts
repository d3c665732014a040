import { existsSync, lstatSync, readFileSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { readTextToEdit } from "@cleardesk/core/config";
import { digest, stateDirectory } from "@cleardesk/core/report";
import { type Change, writing } from "./plan.ts";
import { removing } from "./removing.ts";

/*
 * Without Cleardesk's entries, a file that `init` created looks like one that the user had as `{}`.
 * So `init` keeps a copy of the second kind with the stored data, and `uninstall` puts it back.
 */

const isBlank = (text: string) => /^\s*(\{\s*\}\s*)?$/.test(text);
const copyOf = (file: string) => join(stateDirectory(), "blank-files", digest(file));

/** As `writing`, for a file that `takingOut` may later have to restore. */
export function addingTo(file: string, text: string, details: string[]): Change[] {
  const before = existsSync(file) ? readTextToEdit(file) : undefined;
  const copy = copyOf(file);
  return writing(file, text, details).map((change) => ({
    ...change,
    async apply() {
      if (before === undefined) await rm(copy, { force: true });
      else if (isBlank(before)) {
        await mkdir(dirname(copy), { recursive: true, mode: 0o700 });
        await writeFile(copy, before);
      }
      await change.apply();
    },
  }));
}

/** Leaves `rest` in a file. If that is nothing, the file is left as `init` found it, or removed. */
export function takingOut(file: string, rest: string, root: string, what: string[]): Change[] {
  const copy = copyOf(file);
  const wasBlank = existsSync(copy);
  // `init` makes no links, so one that is here is the user's.
  if (isBlank(rest) && !wasBlank && !lstatSync(file).isSymbolicLink())
    return removing(file, root, what);
  const text = isBlank(rest) && wasBlank ? readFileSync(copy, "utf8") : rest;
  const details = what.map((one) => `remove ${one}`);
  return writing(file, text, details).map((change) => ({
    ...change,
    async apply() {
      await change.apply();
      for (const { apply } of removing(copy, root)) await apply();
    },
  }));
}
