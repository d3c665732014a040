export { PRESETS, type PresetName, readPreset } from "../phases/presets.ts";
export { runUnattended } from "../phases/run-unattended.ts";
