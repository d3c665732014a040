export { applyMarkers, checkMarkers, type MarkerState } from "../boundary/maintain.ts";
export { runGenerator } from "../boundary/run-generator.ts";
