export { openLibraries } from "../assist/libraries.ts";
export { Markers } from "../boundary/markers.ts";
