import { existsSync, readFileSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join, resolve } from "node:path";
import { entryAt } from "../../../base/files/paths.ts";
import { withScratch } from "../../../base/files/scratch.ts";
import { decodeLoosely } from "../../../base/text/decode.ts";
import { type Checkout, gitIn } from "../evidence/checkout.ts";
import { blobTexts } from "./versions.ts";

export interface Change {
  readonly path: string;
  readonly kind: "added" | "edited" | "deleted";
}

/** What every guard is given. */
export interface Work extends Checkout {
  readonly base: string;
  readonly changes: readonly Change[];
}

/** The working tree against `base`: committed, staged, unstaged and untracked alike. */
export async function listChanges(checkout: Checkout, base: string): Promise<Change[]> {
  const kinds = new Map<string, Change["kind"]>();
  const tracked = await diffTracked(checkout, base);
  for (const [, status, path = ""] of tracked.matchAll(/([A-Z])\0([^\0]+)\0/g))
    kinds.set(path, status === "A" ? "added" : status === "D" ? "deleted" : "edited");
  for (const path of await gitIn(checkout).entries("ls-files", "-z", "-o", "--exclude-standard"))
    kinds.set(path, kinds.has(path) ? "edited" : "added");
  return [...kinds].sort(([a], [b]) => (a < b ? -1 : 1)).map(([path, kind]) => ({ path, kind }));
}

/** Unless it may refresh the index, `diff` lists files that were only touched. It gets a copy. */
function diffTracked(checkout: Checkout, base: string): Promise<string> {
  const git = gitIn(checkout);
  return withScratch(async (scratch) => {
    const name = (await git.text("rev-parse", "--git-path", "index")).trimEnd();
    const [index, copy] = [resolve(checkout.root, name), join(scratch, "index")];
    if (existsSync(index)) await cp(index, copy, { preserveTimestamps: true });
    const plain = ["--no-renames", "--no-ext-diff", "--no-textconv", "--no-color", "--relative"];
    return git
      .with({ env: { GIT_INDEX_FILE: copy }, settings: { "diff.autoRefreshIndex": "true" } })
      .text("diff", ...plain, "--name-status", "-z", base, "--");
  });
}

/** Empty if the base has no such file. */
export const textBefore = async (path: string, work: Work): Promise<string> =>
  (await blobTexts(gitIn(work), [`${work.base}:./${path}`]))[0] ?? "";

/** Zero for whatever is not a regular file: a link, a submodule, or nothing. */
export function sizeNow({ path, kind }: Change, { root }: Work): number {
  const stats = kind === "deleted" ? undefined : entryAt(join(root, path));
  return stats?.isFile() ? stats.size : 0;
}

export const textNow = (change: Change, work: Work): string =>
  sizeNow(change, work) > 0 ? decodeLoosely(readFileSync(join(work.root, change.path))) : "";

export const linesOf = (text: string): string[] => text.split("\n").map((line) => line.trim());
