import { readFileSync } from "node:fs";
import { join } from "node:path";
import { entryAt } from "../../../base/files/paths.ts";
import { diff, entries, git } from "../../../base/git/query.ts";
import { decodeLoosely } from "../../../base/text/decode.ts";
import type { Project } from "../evidence/project.ts";

export interface Change {
  readonly path: string;
  readonly kind: "added" | "edited" | "deleted";
}

/** What every guard is given. */
export interface Work extends Project {
  readonly base: string;
  readonly changes: readonly Change[];
}

/** The working tree against `base`: committed, staged, unstaged and untracked alike. */
export async function listChanges(root: string, base: string): Promise<Change[]> {
  const kinds = new Map<string, Change["kind"]>();
  const tracked = await diff(root, ["--name-status", "-z", base, "--"]);
  for (const [, status, path = ""] of tracked.matchAll(/([A-Z])\0([^\0]+)\0/g))
    kinds.set(path, status === "A" ? "added" : status === "D" ? "deleted" : "edited");
  for (const path of entries(await git(root, ["ls-files", "-z", "-o", "--exclude-standard"])))
    kinds.set(path, kinds.has(path) ? "edited" : "added");
  return [...kinds].sort(([a], [b]) => (a < b ? -1 : 1)).map(([path, kind]) => ({ path, kind }));
}

export const textBefore = async ({ path, kind }: Change, { root, base }: Work): Promise<string> =>
  kind === "added" ? "" : (await git(root, ["show", `${base}:./${path}`])).replace(/^\uFEFF/, "");

/** Zero for whatever is not a regular file: a link, a submodule, or nothing. */
export function sizeNow({ path, kind }: Change, { root }: Work): number {
  const stats = kind === "deleted" ? undefined : entryAt(join(root, path));
  return stats?.isFile() ? stats.size : 0;
}

export const textNow = (change: Change, work: Work): string =>
  sizeNow(change, work) > 0 ? decodeLoosely(readFileSync(join(work.root, change.path))) : "";

export const linesOf = (text: string): string[] => text.split("\n").map((line) => line.trim());
