import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readText } from "../../base/files/read-text.ts";
import { stateDirectory } from "../../base/files/state-directory.ts";
import { digest } from "../../base/text/digest.ts";

/*
 * A build may wipe a marker. It says so in the state folder while it runs, so that the directory
 * stays excluded for other sessions and other hosts, and after the build's own host is killed.
 */

export interface Build {
  readonly pid: number;
  /** The text of each marker that it must put back, by directory. */
  readonly markers: readonly (readonly [directory: string, text: string])[];
  end(): void;
}

const folder = () => join(stateDirectory(), "builds");

/** Returns what to call once the markers are back. */
export function announceBuild(root: string, markers: Build["markers"]): () => void {
  if (markers.length === 0) return () => {};
  const file = join(folder(), `${digest(root)}-${randomUUID()}`);
  try {
    mkdirSync(folder(), { recursive: true, mode: 0o700 });
    writeFileSync(file, JSON.stringify({ pid: process.pid, markers }));
    renameSync(file, `${file}.json`);
  } catch {
    // No session can make a request without its state folder, so there is nobody to tell.
    return () => {};
  }
  return () => rmSync(`${file}.json`, { force: true });
}

function announcements(): string[] {
  try {
    return existsSync(folder()) ? readdirSync(folder()) : [];
  } catch {
    // The journal reports a state folder that is out of reach.
    return [];
  }
}

export function buildsIn(root: string): Build[] {
  return announcements()
    .filter((name) => name.startsWith(digest(root)) && name.endsWith(".json"))
    .flatMap((name) => {
      const file = join(folder(), name);
      try {
        return { ...JSON.parse(readText(file)), end: () => rmSync(file, { force: true }) };
      } catch {
        // It has just ended.
        return [];
      }
    });
}

export function wasKilled({ pid }: Build): boolean {
  try {
    return !process.kill(pid, 0);
  } catch {
    return true;
  }
}
