export { applyMarkers, checkMarkers, type MarkerState } from "../workspace/markers/maintain.ts";
export { runGenerator } from "../workspace/markers/run-generator.ts";
