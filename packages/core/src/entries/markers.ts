export { applyMarkers, checkMarkers, type MarkerState } from "../workspace/markers/maintain.ts";
export { Markers } from "../workspace/markers/markers.ts";
export { runGenerator } from "../workspace/markers/run-generator.ts";
