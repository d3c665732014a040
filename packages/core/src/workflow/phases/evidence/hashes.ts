import { createHash } from "node:crypto";
import { createReadStream, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import picomatch from "picomatch";
import { statOf } from "../../../base/files/source-file.ts";
import { stampOf } from "../../../base/files/version.ts";
import { ignoredPaths } from "../../../base/git/query.ts";
import { messageOf, UserError } from "../../../base/user-error.ts";
import type { Phase } from "../../../config/phases.ts";
import { matcher, normalGlob } from "./globs.ts";
import { isBookkeeping, type Project, shown } from "./project.ts";

/** By path. The paths may lie in closed directories, so this is not for the model's eyes. */
export type Hashes = Readonly<Record<string, string>>;

interface Scan {
  readonly hashes: Hashes;
  /** Every file and directory that the answer depends on. A new file changes its directory. */
  readonly stamps: Map<string, string>;
}

/** A second write within one tick of the file system's clock (2 s on FAT) leaves no trace. */
const TICK_MS = 2000;
const TOO_FRESH = "too fresh to trust";
const NEVER_WALKED = new Set([".git", "node_modules"]);

const lastScans = new WeakMap<Phase, Map<string, Scan>>();

/** Hashes a phase's record and watched files. While nothing changes, it costs one stat a path. */
export async function hashPhase(phase: Phase, project: Project): Promise<Hashes> {
  const { root } = project;
  const byRoot = lastScans.get(phase) ?? new Map<string, Scan>();
  const last = byRoot.get(root);
  if (last && [...last.stamps].every(([path, was]) => stampOf(statOf(join(root, path))) === was))
    return last.hashes;
  const scan = await rescan(phase, project, last);
  lastScans.set(phase, byRoot.set(root, scan));
  return scan.hashes;
}

/** What differs from `hashes` now, as in "model/order.xml was edited". Empty if nothing does. */
export async function changedSince(
  hashes: Hashes,
  phase: Phase,
  project: Project,
): Promise<string[]> {
  const was = new Map(Object.entries(hashes));
  const now = new Map(Object.entries(await hashPhase(phase, project)));
  const changes = [...new Set([...was.keys(), ...now.keys()])]
    .filter((path) => was.get(path) !== now.get(path))
    .map((path) => {
      const verb = !was.has(path) ? "added" : now.has(path) ? "edited" : "deleted";
      return `${shown(path, project)} was ${verb}`;
    });
  return [...new Set(changes)].sort();
}

async function rescan(phase: Phase, project: Project, last: Scan | undefined): Promise<Scan> {
  const { root, config } = project;
  const settledBefore = Date.now() - TICK_MS;
  const stamps = new Map<string, string>();
  const files = new Set<string>();
  const note = (path: string) => {
    const stats = statOf(join(root, path));
    stamps.set(path, stats && stats.ctimeMs > settledBefore ? TOO_FRESH : stampOf(stats));
    return stats;
  };
  // Ignored files differ between clones, and would reopen a phase on a colleague's machine.
  const ignored = new Set(phase.watch.length > 0 ? await ignoredPaths(root) : []);
  const watched = matcher(phase.watch);
  const take = (path: string) => {
    if (watched(path) && !isBookkeeping(path, config) && note(path)?.isFile()) files.add(path);
  };
  const walk = (directory: string) => {
    if (!note(directory)?.isDirectory()) return take(directory);
    for (const entry of readdirSync(join(root, directory), { withFileTypes: true })) {
      const path = posix.join(directory, entry.name);
      if (entry.name === ".gitignore") note(path);
      if (NEVER_WALKED.has(entry.name) || ignored.has(path)) continue;
      if (entry.isDirectory()) walk(path);
      else take(path);
    }
  };
  try {
    const globs = phase.watch.filter((glob) => !glob.startsWith("!"));
    for (const base of new Set(globs.map((glob) => picomatch.scan(normalGlob(glob)).base || ".")))
      walk(base);
    if (phase.record && note(phase.record.file)?.isFile()) files.add(phase.record.file);
    const hashes: [string, string][] = [];
    for (const path of [...files].sort()) {
      const stamp = stamps.get(path);
      const known = stamp !== TOO_FRESH && stamp === last?.stamps.get(path) && last?.hashes[path];
      hashes.push([path, known || (await hashFile(join(root, path)))]);
    }
    return { hashes: Object.fromEntries(hashes), stamps };
  } catch (cause) {
    // The system's message ends in the path, which may be closed.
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
