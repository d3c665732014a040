import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { join } from "node:path";
import { cached } from "../../../base/cache/cached.ts";
import { nameOf } from "../../../base/files/paths.ts";
import { statOf } from "../../../base/files/source-file.ts";
import { stampOf, versionOf } from "../../../base/files/version.ts";
import { listDirectory, walk } from "../../../base/files/walk.ts";
import { ignoredPaths } from "../../../base/git/list-files.ts";
import { messageOf, UserError } from "../../../base/user-error.ts";
import { globBases, pathMatcher } from "../../../config/globs.ts";
import type { Phase } from "../../../config/phases.ts";
import { type Checkout, gitIn, isBookkeeping, shown } from "./checkout.ts";

/** By path. The paths may lie in excluded directories, so this is not for the model's eyes. */
export type Hashes = Readonly<Record<string, string>>;

interface Scan {
  readonly hashes: Hashes;
  /** Every file and directory that the answer depends on. A new file changes its directory. */
  readonly versions: Map<string, string | undefined>;
}

const NEVER_WALKED = new Set([".git", "node_modules"]);

/** By the root of the checkout. */
const lastScans = cached((_phase: Phase) => new Map<string, Scan>());

/** Hashes a phase's record and watched files. While nothing changes, it costs one stat a path. */
export async function hashPhase(phase: Phase, checkout: Checkout): Promise<Hashes> {
  const { root } = checkout;
  const last = lastScans(phase).get(root);
  if (last && [...last.versions].every(([path, was]) => stampOf(statOf(join(root, path))) === was))
    return last.hashes;
  const scan = await rescan(phase, checkout, last);
  lastScans(phase).set(root, scan);
  return scan.hashes;
}

/** What differs from `hashes` now, as in "model/order.xml was edited". Empty if nothing does. */
export async function changedSince(
  hashes: Hashes,
  phase: Phase,
  checkout: Checkout,
): Promise<string[]> {
  const was = new Map(Object.entries(hashes));
  const now = new Map(Object.entries(await hashPhase(phase, checkout)));
  const changes = [...new Set([...was.keys(), ...now.keys()])]
    .filter((path) => was.get(path) !== now.get(path))
    .map((path) => {
      const verb = !was.has(path) ? "added" : now.has(path) ? "edited" : "deleted";
      return `${shown(path, checkout)} was ${verb}`;
    });
  return [...new Set(changes)].sort();
}

async function rescan(phase: Phase, checkout: Checkout, last: Scan | undefined): Promise<Scan> {
  const { root, config } = checkout;
  const versions = new Map<string, string | undefined>();
  const files = new Set<string>();
  const note = (path: string) => {
    const stats = statOf(join(root, path));
    versions.set(path, versionOf(stats));
    return stats;
  };
  // Ignored files differ between clones, and would reopen a phase on a colleague's machine.
  const ignored = new Set(phase.watch.length > 0 ? await ignoredPaths(gitIn(checkout)) : []);
  const watched = pathMatcher(phase.watch);
  const take = (path: string) => {
    if (watched(path) && !isBookkeeping(path, config) && note(path)?.isFile()) files.add(path);
  };
  const list = (directory: string) =>
    listDirectory(directory).filter(
      ({ name, path }) =>
        name === ".gitignore" || !(NEVER_WALKED.has(name) || ignored.has(nameOf(path, root))),
    );
  const takeAll = (base: string) => {
    if (!note(base)?.isDirectory()) return take(base);
    for (const { name, kind, path: absolute } of walk(join(root, base), { list })) {
      const path = nameOf(absolute, root);
      if (kind === "directory" || name === ".gitignore") note(path);
      if (kind !== "directory" && !ignored.has(path)) take(path);
    }
  };
  try {
    for (const base of globBases(phase.watch)) takeAll(base);
    if (phase.record && note(phase.record.file)?.isFile()) files.add(phase.record.file);
    const hashes: [string, string][] = [];
    for (const path of [...files].sort()) {
      const version = versions.get(path);
      const known = version && version === last?.versions.get(path) && last.hashes[path];
      hashes.push([path, known || (await hashFile(join(root, path)))]);
    }
    return { hashes: Object.fromEntries(hashes), versions };
  } catch (cause) {
    // The system's message ends in the path, which may be excluded.
    const [why] = messageOf(cause).split(",");
    const problem = `A file that phase "${phase.name}" watches cannot be read (${why})`;
    throw new UserError(`${problem}. Make it readable, or narrow "watch".`, { cause });
  }
}

/** Leaves out carriage returns and a byte order mark, which differ between checkouts. */
async function hashFile(path: string): Promise<string> {
  const hash = createHash("sha256");
  let first = true;
  for await (const chunk of createReadStream(path, "latin1") as AsyncIterable<string>) {
    const bytes = first ? chunk.replace(/^\xEF\xBB\xBF/, "") : chunk;
    hash.update(bytes.replaceAll("\r", ""), "latin1");
    first = false;
  }
  return hash.digest("hex");
}
