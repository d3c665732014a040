// Given a directory, OpenCode 2.1.2 ignores its `exports`, and runs unprotected without this
// file. With it, the plugin loads, and can say that the host is too old.
export { default } from "./dist/index.js";
