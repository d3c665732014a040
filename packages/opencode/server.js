// Given a directory, OpenCode 2.1.2 ignores its `exports`, and skips it in silence without this file.
export { default } from "./dist/index.js";
