export { PRESETS, type PresetName, readPreset } from "../offline/gate/presets.ts";
export { runUnattended } from "../offline/gate/run-unattended.ts";
