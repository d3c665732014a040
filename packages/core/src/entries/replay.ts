export { isWithin, realPath } from "../boundary/paths.ts";
export { compare, type Pair, summarize } from "../replay/bill.ts";
export { readRecording } from "../replay/read-recording.ts";
export { type Replayed, replay } from "../replay/replay.ts";
export { withScratch } from "../scratch.ts";
