export { isWithin, realPath } from "../base/files/paths.ts";
export { withScratch } from "../base/files/scratch.ts";
export { readRecording } from "../offline/replay/read-recording.ts";
export { type Replayed, replay } from "../offline/replay/replay.ts";
export { compare, type Pair, summarize } from "../offline/replay/totals.ts";
