import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { SourceFiles } from "../../base/files/source-file.ts";
import type { Host } from "../../contract/host.ts";
import { Desk } from "../../planner/desk.ts";
import { Markers, type MarkerView } from "../../workspace/markers/markers.ts";
import type { Recording } from "./read-recording.ts";

/* A recording names paths as they once were. Whatever lies there today must not count. */

class NoMarkers extends Markers {
  override view(): MarkerView {
    return {
      root: this.root,
      partial: false,
      nearMisses: [],
      known: () => [],
      over: () => undefined,
      all: async () => [],
      below: async () => [],
    };
  }
}

class NoFiles extends SourceFiles {
  override read(): undefined {}
}

/** A desk with the recording's dialect and clock, which keeps to the folder `scratch`. */
export function replayDesk(recording: Recording, scratch: string, now: () => number): Desk {
  const root = join(scratch, "project");
  mkdirSync(root);
  const host: Host = {
    id: recording.host,
    dialect: { ...recording.dialect, spill: /(?!)/ },
    lineage: async () => ({}),
    notify() {},
    trusted: () => false,
    now,
    sessionsDirectory: scratch,
  };
  const disk = { root, markers: new NoMarkers(root), files: new NoFiles() };
  return new Desk(host, resolve(recording.directory), {}, disk);
}
