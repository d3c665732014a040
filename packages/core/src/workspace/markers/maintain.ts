import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { entryAt, isWithin, nameOf, realPath } from "../../base/files/paths.ts";
import { messageOf, UserError } from "../../base/user-error.ts";
import { CONFIG_FILE } from "../../config/defaults.ts";
import type { MarkerEntry } from "../../config/schema.ts";
import { announceBuild, buildsIn, wasKilled } from "./builds.ts";
import { MARKER } from "./exclusion.ts";
import { hasMarker, readGuidance, readMarker, tidyGuidance } from "./marker-file.ts";
import type { Markers } from "./markers.ts";

/** A larger marker is not held in memory, and comes back cut to this size. */
const KEPT_BYTES = 2 ** 20;

export interface MarkerState {
  /** As the config names it. */
  readonly directory: string;
  readonly status: "unchanged" | "missing" | "outdated";
}

/** Globs have no file on disk to keep. */
const directoriesIn = (configured: readonly MarkerEntry[]) =>
  configured.flatMap(({ directory, guidance }) => (directory ? { directory, guidance } : []));

/** Compares the config's markers with the disk. One that cannot be kept throws a UserError. */
export function checkMarkers(root: string, configured: readonly MarkerEntry[]): MarkerState[] {
  const seen = new Set<string>();
  return directoriesIn(configured).map(({ directory, guidance }) => {
    const path = realPath(join(root, directory));
    const fault = seen.has(path) ? "is listed twice" : faultOf(path, root, guidance);
    if (fault)
      throw new UserError(
        `${CONFIG_FILE}: the marker directory "${directory}" ${fault}. Mend the entry or the path.`,
      );
    seen.add(path);
    if (!hasMarker(path)) return { directory, status: "missing" };
    const isCurrent =
      guidance === undefined || readGuidance(path, Infinity) === tidyGuidance(guidance);
    return { directory, status: isCurrent ? "unchanged" : "outdated" };
  });
}

function faultOf(path: string, root: string, guidance: string | undefined): string | undefined {
  if (!isWithin(path, root)) return "is a link out of the project";
  if (entryAt(path)?.isDirectory() === false) return "is not a directory";
  if (guidance !== undefined && entryAt(join(path, MARKER))?.isDirectory())
    return `holds a directory named ${MARKER}, which cannot hold a text`;
  return undefined;
}

/** Writes what `checkMarkers` finds wanting, and returns its findings. Nothing is ever removed. */
export async function applyMarkers(
  root: string,
  configured: readonly MarkerEntry[],
): Promise<MarkerState[]> {
  const states = checkMarkers(root, configured);
  for (const [index, { directory, guidance }] of directoriesIn(configured).entries())
    if (states[index]?.status !== "unchanged")
      await writeMarker(root, join(root, directory), bodyOf(guidance));
  return states;
}

/**
 * Runs `work`, then puts back every marker that it removed or changed, and writes configured ones
 * that are missing. A marker that cannot be restored throws a UserError, whatever `work` gave.
 */
export async function keepMarkers<Result>(
  markers: Markers,
  configured: readonly MarkerEntry[],
  work: () => Promise<Result>,
): Promise<Result> {
  const { root } = markers;
  const kept = new Map<string, Buffer | undefined>();
  for (const { directory, guidance } of directoriesIn(configured)) {
    const path = realPath(join(root, directory));
    if (isWithin(path, root)) kept.set(path, bodyOf(guidance));
  }
  for (const path of await markers.present()) kept.set(path, readMarker(path, KEPT_BYTES));
  const end = announceBuild(
    root,
    // Latin-1 keeps every byte, whatever the marker's encoding.
    Array.from(kept, ([path, body]) => [path, body?.toString("latin1") ?? ""]),
  );
  try {
    return await work();
  } finally {
    await restore(root, kept).finally(end);
  }
}

/** Puts back the markers that a build removed before its host was killed. */
export async function finishKilledBuilds(root: string): Promise<void> {
  for (const { markers, end } of buildsIn(root).filter(wasKilled)) {
    for (const [path, text] of markers)
      if (entryAt(path)?.isDirectory() && !hasMarker(path))
        await writeMarker(root, path, Buffer.from(text, "latin1"));
    end();
  }
}

/** A body is undefined where the marker was no readable file. Then any marker will do. */
async function restore(root: string, kept: ReadonlyMap<string, Buffer | undefined>): Promise<void> {
  const faults: string[] = [];
  for (const [path, body] of kept) {
    if (body ? readMarker(path, KEPT_BYTES)?.equals(body) : hasMarker(path)) continue;
    await writeMarker(root, path, body ?? bodyOf()).catch((error) => faults.push(messageOf(error)));
  }
  if (faults.length > 0) throw new UserError(faults.join("\n"));
}

function bodyOf(guidance = ""): Buffer {
  const text = tidyGuidance(guidance);
  return Buffer.from(text && `${text}\n`);
}

async function writeMarker(root: string, directory: string, body: Buffer): Promise<void> {
  const { default: writeFileAtomic } = await import("write-file-atomic");
  const path = realPath(directory);
  const file = join(path, MARKER);
  try {
    if (!isWithin(path, root)) throw new Error("a link leads out of the project");
    await mkdir(path, { recursive: true });
    // The library would write through a link.
    if (entryAt(file)?.isSymbolicLink()) await rm(file);
    await writeFileAtomic(file, body);
  } catch (cause) {
    const name = nameOf(join(directory, MARKER), root);
    throw new UserError(
      `${name} cannot be written (${messageOf(cause)}). Mend the directory and put the marker back.`,
      { cause },
    );
  }
}
