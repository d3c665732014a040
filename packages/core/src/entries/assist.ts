export { openLibraries } from "../guard/libraries.ts";
export { Markers } from "../workspace/markers/markers.ts";
