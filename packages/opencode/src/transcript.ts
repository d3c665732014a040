export { v1Export } from "./v1/transcript.ts";
export { v2Export } from "./v2/transcript.ts";
